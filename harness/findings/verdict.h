// How a solution did, in a word.
#pragma once

#include <array>
#include <cstdint>
#include <string_view>

namespace tiltjudge {

enum class Verdict : std::uint8_t {
  kAccepted,
  kWrongAnswer,
  kTimeLimit,
  kMemoryLimit,
  kOutputLimit,
  kRuntimeError,
  kCompileError,
  kError,  ///< Not judged. Says nothing about the solution.
};

constexpr std::string_view code_of(Verdict verdict) {
  constexpr std::array kCodes{"AC", "WA", "TLE", "MLE", "OLE", "RE", "CE", "ERROR"};
  return kCodes[static_cast<int>(verdict)];
}

/// Whether one run that ends with `verdict` takes seconds, so that it should be repeated sparingly.
constexpr bool is_costly(Verdict verdict) {
  return verdict == Verdict::kTimeLimit || verdict == Verdict::kMemoryLimit;
}

/// Whether a run that ends with `verdict` may well have gone on for ever.
constexpr bool is_runaway(Verdict verdict) {
  return is_costly(verdict) || verdict == Verdict::kOutputLimit;
}

/// Why a verdict is `kError`.
enum class Obstacle : std::uint8_t { kNone, kInput, kHarness, kInterrupt };

}  // namespace tiltjudge
