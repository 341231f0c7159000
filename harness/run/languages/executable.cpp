#include "harness/run/languages/executable.h"

#include <elf.h>
#include <fcntl.h>
#include <unistd.h>

#include <algorithm>
#include <cstring>

#include "harness/run/sandbox/descriptor.h"
#include "harness/source/encoding.h"
#include "harness/support/errors.h"
#include "harness/support/text.h"

namespace tiltjudge::run {
namespace {

constexpr std::uintmax_t kMostBytes = 64 << 20;

Elf64_Ehdr elf_header(std::string_view bytes) {
  Elf64_Ehdr header{};
  std::memcpy(&header, bytes.data(), std::min(sizeof header, bytes.size()));
  return header;
}

bool is_native_program(std::string_view bytes) {
  const Elf64_Ehdr header = elf_header(bytes);
  return bytes.starts_with(kElfMagic) && header.e_entry != 0 &&
         header.e_machine == elf_header(first_bytes("/proc/self/exe")).e_machine &&
         header.e_phoff + header.e_phnum * sizeof(Elf64_Phdr) <= bytes.size();
}

fs::path interpreter_of(const fs::path& path, std::string_view script) {
  const auto words = split_tokens(script.substr(0, script.find('\n')).substr(2));
  fs::path interpreter = words.empty() ? "" : words[0];
  if (!interpreter.is_absolute() || access(interpreter.c_str(), X_OK) != 0) {
    throw InputError("error.no-interpreter",
                     {{"file", path.native()}, {"interpreter", interpreter.native()}});
  }
  return interpreter;
}

}  // namespace

Executable read_executable(const fs::path& path) {
  if (fs::file_size(path) > kMostBytes) {
    throw InputError("error.large-executable",
                     {{"file", path.native()}, {"megabytes", kMostBytes >> 20}});
  }
  std::string bytes = read_file(path);
  if (bytes.starts_with("#!")) {
    const std::string script = source::decode(bytes);
    return {script, interpreter_of(path, script)};
  }
  if (is_native_program(bytes)) return {std::move(bytes), {}};
  throw InputError("error.not-executable", {{"file", path.native()}});
}

std::string first_bytes(const fs::path& file) {
  const Descriptor opened(open(file.c_str(), O_RDONLY | O_NONBLOCK | O_CLOEXEC));
  std::string bytes(128, '\0');
  const ssize_t size = opened.get() < 0 ? 0 : pread(opened.get(), bytes.data(), bytes.size(), 0);
  bytes.resize(std::max<ssize_t>(size, 0));
  return bytes;
}

}  // namespace tiltjudge::run
