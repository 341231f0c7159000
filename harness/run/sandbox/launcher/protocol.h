// What the harness and its launcher say to each other, over a packet socket.
//
// The harness sends a `Request`, and the launcher answers with a `Report` when the command has
// ended. Any packet in between means "kill it", and end of file means "kill it and go".
#pragma once

#include <linux/filter.h>
#include <sys/socket.h>

#include <array>
#include <cstddef>

#include "harness/run/sandbox/quota.h"

namespace tiltjudge::run::launcher {

/// The launcher's end of the socket.
inline constexpr int kChannel = 0;
inline constexpr std::size_t kMostDescriptors = 16;
inline constexpr std::size_t kMostRequestBytes = 192 << 10;

/// Stands in the filter for the process's own id, which is not known until the fork.
inline constexpr std::uint32_t kOwnProcess = 0x7E57AB1E;

struct Filter {
  std::uint16_t length = 0;
  std::array<sock_filter, 384> code{};
};

/// The packet goes on with NUL-terminated words, each led by its `Word`, and carries descriptors.
struct Request {
  Quota quota;
  Role role = Role::kSolution;
  bool isolated = true;
  Filter filter;
};

enum class Word : char { kArgument = 'a', kVariable = 'v', kReadable = 'r', kListable = 'l' };

/// Room for the descriptors that travel with a request.
struct alignas(cmsghdr) Attachment {
  std::array<char, CMSG_SPACE(kMostDescriptors * sizeof(int))> bytes{};
};

struct Report {
  Exit exit;
  std::array<char, 512> failure{};  ///< Why the command never started; empty if it did.
};

}  // namespace tiltjudge::run::launcher
