#include "harness/run/sandbox/metered_input.h"

#include <fcntl.h>
#include <sys/ioctl.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cerrno>

namespace tiltjudge::run {

MeteredInput::MeteredInput(std::string_view text) {
  // A pipe holds 16 packets, or 2 for a user who has very many pipes.
  constexpr std::size_t kPacketBytes = 512;
  std::array<int, 2> ends{};
  checked(pipe2(ends.data(), O_CLOEXEC | O_DIRECT), "pipe2");
  pipe_ = Descriptor(ends[0]);
  const Descriptor writer(ends[1]);
  checked(fcntl(writer.get(), F_SETFL, O_DIRECT | O_NONBLOCK), "fcntl");
  const std::size_t last = text.find_last_of(" \n", text.find_last_not_of(" \n")) + 1;
  for (std::string_view part : {text.substr(0, last), text.substr(last), std::string_view("\n")}) {
    while (!part.empty()) {
      const ssize_t written = write(writer.get(), part.data(), std::min(part.size(), kPacketBytes));
      if (written < 0 && errno == EAGAIN) return;
      part.remove_prefix(checked(written, "write"));
    }
  }
}

int MeteredInput::unread_bytes() const {
  int bytes = 0;
  checked(ioctl(pipe_.get(), FIONREAD, &bytes), "ioctl");
  return bytes - 1;
}

}  // namespace tiltjudge::run
