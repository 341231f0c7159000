// How far the judging of a solution has come.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace tiltjudge {

enum class Phase : std::uint8_t {
  kBuilding,
  kCases,
  kExhaustive,
  kMeasuring,
  kComparing,
  kFuzzing,
  kSpotChecking,
  kShrinking,
  kDiagnosing,
  kSanitizing,
  kSearching,
  kConfirming,
  kScoring,
  kPrecompiling,
};

/// How much of a failure is known.
enum class Stage : std::uint8_t { kVerdict, kCounterexample, kDiagnosis, kAll };

struct Progress {
  std::string_view name = {};
  Phase phase = Phase::kBuilding;
  std::uint64_t boards = 0;
  std::optional<double> fraction = {};  ///< Of the phase, where its end is known.
  std::string smallest = {};            ///< While shrinking: the size reached.
  /// An estimate: until the verdict, or after that until the end of the phase.
  std::optional<double> seconds_left = {};
};

}  // namespace tiltjudge
