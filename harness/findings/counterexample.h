// An input on which a solution fails.
#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "harness/findings/replay.h"
#include "harness/findings/verdict.h"
#include "harness/support/difference.h"
#include "harness/support/message.h"

namespace tiltjudge {

/// A failure keeps this much of the output; one that was `OLE` would otherwise hold megabytes.
inline constexpr std::size_t kKeptOutput = 64 << 10;
/// A finished result keeps this much of an input.
inline constexpr std::size_t kKeptInput = 1 << 20;

/// How a solution failed on one input. The output and errors are its own, and untrusted.
struct Failure {
  std::string input;
  Verdict verdict = Verdict::kWrongAnswer;
  std::string output = {};
  std::string errors = {};
  Message cause = {};
  bool reads_a_file = false;   ///< Instead of standard input, as `cause` explains.
  bool writes_a_file = false;  ///< Instead of standard output, likewise.
  int line = 0;                ///< Of the source, where its runtime says that it crashed.
  /// The index of the warm mode that showed it, in which case it is only a suspicion.
  std::optional<std::size_t> warm_mode = {};
  /// Whether it was stopped well before the time limit, in which case it is only a suspicion too.
  bool was_cut_off = false;
  /// Of a wrong answer, where there is one right answer to compare it with.
  std::optional<Difference> difference = {};
};

/// Where an input stands in a whole run, so that the failures of its shards can be put in order.
struct PlaceInRun {
  enum class Step : std::uint8_t { kCases, kMeasuring, kExhaustive, kFuzzing, kLater };

  Step step = Step::kLater;
  std::uint64_t position = 0;  ///< Within the step, from 0.
  std::uint64_t cases = 0;     ///< Of the whole run.
};

struct Counterexample {
  Failure failure;
  std::string expected = {};
  std::string found = {};       ///< The input as it was before shrinking,
  std::string found_size = {};  ///< and its size.
  std::string origin = {};      ///< The stored or given case it came from; empty if it was fuzzed.
  std::uint64_t boards_to_repeat = 0;  ///< A `--boards` that finds it again with the same seed.
  bool minimal = false;
  int fresh_runs = 0;
  int fresh_failures = 0;
  std::string saved_as = {};
  Illustration illustration = {};
  std::string maker = {};  ///< The generator and argument that made `found`, if a program did.
  bool is_shrunk = false;
  std::size_t input_bytes = 0;  ///< More than the failure holds, if that has been cut.
  bool is_inferred = false;     ///< Nothing but samples says that the input is allowed.
  bool is_answered = true;      ///< Otherwise `expected` is not known.
  PlaceInRun place = {};

  bool is_flaky() const { return fresh_failures < fresh_runs; }
};

}  // namespace tiltjudge
