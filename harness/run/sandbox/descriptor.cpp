#include "harness/run/sandbox/descriptor.h"

#include <fcntl.h>
#include <sys/mman.h>
#include <unistd.h>

#include <array>

#include "harness/support/errors.h"

namespace tiltjudge::run {

void Descriptor::close() {
  if (number_ >= 0) ::close(std::exchange(number_, -1));
}

Pipe make_pipe() {
  std::array<int, 2> ends{};
  checked(pipe2(ends.data(), O_CLOEXEC), "pipe2");
  return {Descriptor(ends[0]), Descriptor(ends[1])};
}

Descriptor sealed_file(std::string_view bytes, bool is_program) {
  // Under vm.memfd_noexec=1 a program must say that it is one. Linux before 6.3 knows no such flag.
  constexpr unsigned kExecutable = 0x10;
  constexpr unsigned kFlags = MFD_CLOEXEC | MFD_ALLOW_SEALING;
  int number = memfd_create("file", is_program ? kFlags | kExecutable : kFlags);
  if (number < 0 && errno == EINVAL) number = memfd_create("file", kFlags);
  Descriptor file(
      checked(number, is_program ? "memfd_create (is vm.memfd_noexec 2?)" : "memfd_create"));
  for (std::size_t done = 0; done < bytes.size();) {
    done += checked(pwrite(file.get(), &bytes[done], bytes.size() - done, done), "pwrite");
  }
  checked(fcntl(file.get(), F_ADD_SEALS, F_SEAL_WRITE | F_SEAL_GROW | F_SEAL_SHRINK), "sealing");
  return file;
}

int checked(long result, const char* call) {
  if (result < 0) throw HarnessError(with_errno(call));
  return static_cast<int>(result);
}

}  // namespace tiltjudge::run
