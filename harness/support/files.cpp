#include "harness/support/files.h"

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <atomic>
#include <cstdio>
#include <cstdlib>
#include <memory>
#include <utility>

#include "harness/support/environment.h"
#include "harness/support/errors.h"

namespace tiltjudge {
namespace {

constexpr int kMostDepth = 64;

struct CloseFile {
  void operator()(std::FILE* file) const { std::fclose(file); }
};
using File = std::unique_ptr<std::FILE, CloseFile>;

bool write_directly(const fs::path& path, std::string_view bytes, const char* mode) {
  File file(std::fopen(path.c_str(), mode));
  return file && std::fwrite(bytes.data(), 1, bytes.size(), file.get()) == bytes.size() &&
         std::fclose(file.release()) == 0;
}

bool is_device_or_pipe(const fs::path& path) {
  std::error_code ignored;
  return fs::is_other(path, ignored);
}

fs::path behind_links(const fs::path& path) {
  std::error_code error;
  fs::path real = fs::weakly_canonical(path, error);
  return error ? path : real;
}

fs::path draft_beside(const fs::path& path) {
  static std::atomic<unsigned> drafts;
  return path.parent_path() /
         (".tiltjudge-" + std::to_string(getpid()) + "-" + std::to_string(drafts++));
}

bool can_create_beside(const fs::path& path) {
  const fs::path draft = draft_beside(path);
  return write_directly(draft, "", "wxe") && unlink(draft.c_str()) == 0;
}

[[noreturn]] void cannot_write(const fs::path& path) {
  const std::string cause = last_error().message();
  throw InputError("error.cannot-write", {{"file", path.native()}, {"cause", cause}});
}

InputError cannot_list(const fs::path& folder, const std::string& cause) {
  return InputError("error.cannot-list", {{"folder", folder.native()}, {"cause", cause}});
}

fs::path temporary_root() {
  const std::string chosen = environment("TMPDIR");
  return chosen.empty() ? "/tmp" : fs::absolute(chosen);
}

}  // namespace

std::string read_file(const fs::path& path) {
  const File file(std::fopen(path.c_str(), "re"));
  std::string bytes;
  std::array<char, 16384> buffer{};
  while (file && std::feof(file.get()) == 0 && std::ferror(file.get()) == 0) {
    bytes.append(buffer.data(), std::fread(buffer.data(), 1, buffer.size(), file.get()));
  }
  if (!file || std::ferror(file.get()) != 0) {
    throw cannot_read(path);
  }
  return bytes;
}

std::string read_small_file(const fs::path& path, std::size_t most_bytes) {
  const int descriptor = open(path.c_str(), O_RDONLY | O_NONBLOCK | O_NOCTTY | O_CLOEXEC);
  const File file(descriptor < 0 ? nullptr : fdopen(descriptor, "r"));
  struct stat status {};
  if (!file || fstat(descriptor, &status) != 0) throw cannot_read(path);
  if (!S_ISREG(status.st_mode)) throw InputError("error.read-special", {{"file", path.native()}});
  // Files under /proc claim to be empty, so the size is only a first guess.
  std::string bytes(std::min<std::size_t>(status.st_size, most_bytes) + 1, '\0');
  const bool is_small = std::cmp_less_equal(status.st_size, most_bytes);
  if (is_small) bytes.resize(std::fread(bytes.data(), 1, bytes.size(), file.get()));
  if (std::ferror(file.get()) != 0) throw cannot_read(path);
  if (!is_small || std::cmp_greater(bytes.size(), status.st_size)) {
    throw InputError("error.read-large",
                     {{"file", path.native()}, {"megabytes", most_bytes >> 20}});
  }
  return bytes;
}

void write_file(const fs::path& path, std::string_view bytes) {
  if (is_device_or_pipe(path)) {
    if (!write_directly(path, bytes, "we")) cannot_write(path);
    return;
  }
  const fs::path target = behind_links(path);
  const fs::path draft = draft_beside(target);
  if (write_directly(draft, bytes, "wxe") && std::rename(draft.c_str(), target.c_str()) == 0)
    return;
  const int cause = errno;
  unlink(draft.c_str());
  errno = cause;
  cannot_write(path);
}

void require_writable(const fs::path& path) {
  std::error_code ignored;
  if (fs::is_directory(path, ignored)) {
    throw InputError("error.write-folder", {{"file", path.native()}});
  }
  if (fs::exists(path, ignored) && access(path.c_str(), W_OK) != 0) cannot_write(path);
  if (!is_device_or_pipe(path) && !can_create_beside(behind_links(path))) cannot_write(path);
}

void require_folder(const fs::path& path) {
  std::error_code error;
  fs::create_directories(path, error);
  if (error)
    throw InputError("error.cannot-create",
                     {{"folder", path.native()}, {"cause", error.message()}});
  if (!can_create_beside(path / "file")) cannot_write(path);
}

Listing list_below(const fs::path& folder) {
  Listing listing;
  for (std::vector<std::pair<fs::path, int>> waiting{{folder, 0}}; !waiting.empty();) {
    const auto [next, depth] = waiting.back();
    waiting.pop_back();
    std::error_code error;
    for (fs::directory_iterator it(next, error), end; depth < kMostDepth && !error && it != end;
         it.increment(error)) {
      std::error_code ignored;
      if (it->path().filename().native().starts_with('.')) {
        listing.hidden.push_back(it->path());
      } else if (!it->is_directory(ignored)) {
        listing.files.push_back(it->path());
      } else if (it->is_symlink(ignored)) {
        listing.linked_folders.push_back(it->path());
      } else {
        waiting.emplace_back(it->path(), depth + 1);
      }
    }
    if (error && depth == 0) throw cannot_list(folder, error.message());
    if (depth == kMostDepth) error = std::make_error_code(std::errc::filename_too_long);
    if (error) listing.unlisted.emplace_back(next, error.message());
  }
  for (auto* paths : {&listing.files, &listing.hidden, &listing.linked_folders})
    std::ranges::sort(*paths);
  std::sort(listing.unlisted.begin(), listing.unlisted.end());
  return listing;
}

std::vector<fs::path> files_below(const fs::path& folder) {
  Listing listing = list_below(folder);
  for (const auto& [path, reason] : listing.unlisted) {
    throw cannot_list(path, reason);
  }
  std::error_code ignored;
  std::erase_if(listing.files,
                [&](const fs::path& file) { return !fs::is_regular_file(file, ignored); });
  return listing.files;
}

TempFolder::TempFolder() : TempFolder(temporary_root()) {}

TempFolder::TempFolder(const fs::path& parent) {
  std::string name = (parent / "tiltjudge-XXXXXX").string();
  if (mkdtemp(name.data()) == nullptr) {
    const std::string cause = last_error().message();
    throw HarnessError(
        Message("error.no-temporary-folder", {{"folder", parent.native()}, {"cause", cause}}));
  }
  path_ = name;
}

}  // namespace tiltjudge
