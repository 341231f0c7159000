// What a visitor may ask of the server. docs/serving.md states the same.
#pragma once

#include <cstddef>

namespace tiltjudge::serve {

inline constexpr std::size_t kMostBodyBytes = 1 << 20;
inline constexpr std::size_t kMostSamples = 10;
/// Of one result, and of all that are kept.
inline constexpr std::size_t kMostResultBytes = 8 << 20;
inline constexpr std::size_t kMostKeptBytes = 64 << 20;
inline constexpr double kKeptSeconds = 3600;
/// A page asks about its job every second. One that is silent for so long has been closed.
inline constexpr double kMostSilentSeconds = 5;

struct Limits {
  int running = 1;
  std::size_t waiting = 64;
  std::size_t kept = 200;
  double seconds = 120;  ///< Of one job, from its start.
};

}  // namespace tiltjudge::serve
