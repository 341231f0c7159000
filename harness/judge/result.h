// Everything that judging one solution finds out.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "harness/boards/case.h"
#include "harness/judge/coverage.h"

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

struct VerdictNames {
  std::string_view code;
  std::string_view words;
};

constexpr VerdictNames names_of(Verdict verdict) {
  constexpr std::array<VerdictNames, 8> kNames{{{"AC", "accepted"},
                                                {"WA", "wrong answer"},
                                                {"TLE", "time limit exceeded"},
                                                {"MLE", "memory limit exceeded"},
                                                {"OLE", "output limit exceeded"},
                                                {"RE", "runtime error"},
                                                {"CE", "compile error"},
                                                {"ERROR", "not judged"}}};
  return kNames[static_cast<int>(verdict)];
}

/// How a solution failed on one board. The text is the solution's own, and untrusted.
struct Failure {
  Case item;
  Verdict verdict = Verdict::kWrongAnswer;
  std::string output = {};
  std::string errors = {};
  std::string cause = {};
  bool reads_a_file = false;  ///< Instead of standard input, as `cause` explains.
};

struct Counterexample {
  Failure failure;
  std::string expected;
  Board found = {};         ///< The board as it was before shrinking.
  std::string origin = {};  ///< The stored or given case it came from; empty for a fuzzed board.
  std::uint64_t boards_to_repeat = 0;  ///< A `--boards` that finds it again with the same seed.
  bool minimal = false;
  int fresh_runs = 0;
  int fresh_failures = 0;
  std::string saved_as = {};

  bool is_flaky() const { return fresh_failures < fresh_runs; }
};

struct Diagnosis {
  std::string mistake = {};  ///< A faulty solver's name or a mistake of form; empty if none fits.
  std::vector<std::string> sentences = {};
};

struct Warning {
  std::string kind;
  std::string message;
  std::optional<Board> board = {};
};

/// The worst over all fresh processes.
struct Usage {
  double cpu_seconds = 0;
  long peak_kb = 0;
};

/// Why a verdict is `kError`.
enum class Obstacle : std::uint8_t { kNone, kInput, kHarness, kInterrupt };

struct Result {
  std::string name;
  Verdict verdict = Verdict::kError;
  Obstacle obstacle = Obstacle::kNone;
  std::string message = {};
  std::string language = {};
  std::string mode = {};
  std::uint64_t boards = 0;  ///< Up to the first failure; shrinking and diagnosis are not counted.
  double seconds = 0;
  std::uint64_t fuzzed_boards = 0;
  double fuzzing_seconds = 0;
  std::optional<Usage> worst = {};
  Coverage coverage = {};
  std::optional<Counterexample> counterexample = {};
  Diagnosis diagnosis = {};
  std::vector<Warning> warnings = {};

  /// Whether the solution is at fault.
  bool fails(bool strict) const {
    if (verdict == Verdict::kAccepted) return strict && !warnings.empty();
    return verdict != Verdict::kError;
  }
};

}  // namespace tiltjudge
