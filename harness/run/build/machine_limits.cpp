#include "harness/run/build/machine_limits.h"

#include <fmt/format.h>
#include <sys/resource.h>

#include <algorithm>
#include <array>

#include "harness/support/errors.h"

namespace tiltjudge::run {
namespace {

constexpr auto kShortages = std::to_array<std::string_view>(
    {"out of memory", "outofmemory", "memoryerror", "bad_alloc", "memory exhausted",
     "insufficient memory", "cannot allocate", "could not allocate", "could not reserve",
     "failed to reserve", "failed to allocate", "allocation failed", "memory allocation of",
     "native thread", "start new thread", "resource temporarily unavailable"});

}  // namespace

const std::string& inherited_limits() {
  static const std::string limits = [] {
    std::string flags;
    for (const auto& [resource, flag] : {std::pair{RLIMIT_AS, 'v'}, {RLIMIT_DATA, 'd'}}) {
      rlimit limit{};
      if (getrlimit(resource, &limit) != 0 || limit.rlim_max == RLIM_INFINITY) continue;
      flags += fmt::format(" -{} {}", flag, limit.rlim_max >> 10);
    }
    return flags.empty() ? flags : "ulimit" + flags;
  }();
  return limits;
}

void blame_inherited_limits(std::string_view words) {
  if (inherited_limits().empty()) return;
  std::string lower(words);
  for (char& letter : lower) letter = std::tolower(static_cast<unsigned char>(letter));
  const auto is_told = [&](std::string_view text) { return lower.find(text) != std::string::npos; };
  if (std::ranges::none_of(kShortages, is_told)) return;
  throw InputError("error.shell-limits", {{"limits", inherited_limits()}});
}

}  // namespace tiltjudge::run
