// Everything that judging one solution finds out. "Board" is the released word for an input.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "harness/support/message.h"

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
};

/// One picture of a replay. Its rows are equally long.
struct Frame {
  Message title;
  std::vector<std::string> rows;
  Message event = {};
};

struct Replay {
  std::string moves;  ///< A letter each.
  Message caption;
  std::vector<Frame> frames = {};  ///< The start, and one after each move.
};

struct Illustration {
  std::optional<Replay> replay = {};      ///< Explains the right answer.
  std::optional<Replay> own_replay = {};  ///< Of the moves that the solution printed.
  std::vector<std::pair<std::string, std::int64_t>> facts = {};  ///< By their keys in JSON.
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

  bool is_flaky() const { return fresh_failures < fresh_runs; }
};

/// A further mistake of the same solution, with an input of its own.
struct OtherMistake {
  std::string id;  ///< Empty if it has no name.
  Message what;
  std::string input;
  std::string expected;
  std::string actual;
};

struct Diagnosis {
  /// The id of the mistake that the counterexample shows, or of two that behave alike. Empty if
  /// none fits.
  std::vector<std::string> mistake = {};
  Messages findings = {};  ///< What is wrong, and what to look for.
  Messages evidence = {};  ///< The counts behind that.
  std::vector<OtherMistake> others = {};
  /// Where the solution parts from the rules. It is shown in place of the illustration's replay.
  std::optional<Replay> parting = {};
  bool is_other_program = false;  ///< It is for another problem, so no line of it is at fault.
};

/// The kind of the warning that a pass says less than it seems to.
inline constexpr std::string_view kWeakEvidence = "weak-evidence";

struct Warning {
  std::string kind;
  Message message;
  std::optional<std::string> input = {};
  int line = 0;  ///< Of the source, if it is about one.
};

/// A line of the source that may well be where the bug is.
struct Suspect {
  int line = 0;
  /// "certain" for what was seen to happen there, "likely" if an edit of it fixes all and holds on
  /// `kConvincingInputs`, "possible" if one does less, and "hint" for a line that failing runs
  /// reach.
  std::string certainty;
  Message reason;
  int first_line = 0;                  ///< Of `code`,
  std::vector<std::string> code = {};  ///< which is the line and a few around it.

  const std::string& source() const { return code.at(line - first_line); }
};

/// The input on which an accepted program came close to a limit.
struct NearLimit {
  std::string kind;  ///< "time" or "memory".
  double share = 0;  ///< Of the limit.
  Message message;
  std::string input;
};

/// The worst over all fresh processes.
struct Usage {
  double cpu_seconds = 0;
  long peak_kb = 0;
};

/// The CPU time of an accepted program and of the reference, over the same inputs.
struct Comparison {
  std::uint64_t boards = 0;
  double cpu_seconds = 0;
  double reference_cpu_seconds = 0;
  bool is_warm = false;  ///< Otherwise both times include the start of a process.
  std::string worst_input = {};
  double worst_ratio = 0;

  double ratio() const { return cpu_seconds / reference_cpu_seconds; }
};

/// What the inputs of a run were like.
struct Coverage {
  struct Group {
    Message name;
    std::size_t covered = 0;
    std::size_t total = 0;
  };

  struct Answers {
    std::string label;
    std::uint64_t boards = 0;
  };

  std::uint64_t sampled = 0;       ///< The inputs whose features were looked at.
  std::vector<Group> groups = {};  ///< Of features.
  std::vector<Answers> answers = {};
};

/// What is the matter with a file that the user gave.
struct FileNote {
  std::string file;
  Message message;
  bool may_hide_solutions = false;
};

inline FileNote unlisted_folder(const std::string& path, const std::string& reason) {
  return {path, Message("skipped.folder", {{"reason", reason}}), true};
}

/// What `grade` adds to the result of the attempt that counts.
struct Grade {
  struct Group {
    std::string id;
    int points = 0;
    int most = 0;
    std::size_t passed = 0;
    std::size_t cases = 0;
  };

  struct Listing {
    std::string file;
    std::string text;
  };

  std::string student;
  int score = 0;
  std::vector<Group> groups = {};
  std::size_t attempts = 0;
  std::size_t folders = 0;  ///< That hold attempts. Several may mean that this is no one student.
  std::vector<FileNote> left_out = {};      ///< The student's other files.
  std::vector<std::string> identical = {};  ///< Students whose code is the same.
  std::vector<Listing> code = {};           ///< Only for the student's own page.
};

/// An edit is believed once it is right on so many inputs that the search for it never saw.
/// docs/fixing.md has the measurement.
inline constexpr std::uint64_t kConvincingInputs = 100;

/// What a verdict rests on.
struct Evidence {
  bool is_fuzzed = false;      ///< Otherwise only given tests, which includes the stored cases.
  std::uint64_t distinct = 0;  ///< Of the inputs run,
  bool has_more = false;       ///< unless there were too many to count.
  std::uint64_t unseen = 0;    ///< Of those, the ones that `Plan::is_known` does not know.
  bool ran_all_cases = false;  ///< Of all shards.
};

/// Why a verdict is `kError`.
enum class Obstacle : std::uint8_t { kNone, kInput, kHarness, kInterrupt };

struct Result {
  std::string name;
  Verdict verdict = Verdict::kError;
  Obstacle obstacle = Obstacle::kNone;
  Message message = {};
  std::string language = {};
  std::string mode = {};
  std::uint64_t boards = 0;  ///< Up to the first failure; shrinking and diagnosis are not counted.
  std::uint64_t cold_boards = 0;  ///< Runs of those in a fresh process.
  double seconds = 0;
  std::uint64_t fuzzed_boards = 0;
  double fuzzing_seconds = 0;
  double fuzzing_cpu_seconds = 0;  ///< That the program's own processes took.
  Evidence evidence = {};
  std::optional<Usage> worst = {};
  std::vector<NearLimit> near_limits = {};
  std::optional<Comparison> comparison = {};
  Coverage coverage = {};
  std::optional<Counterexample> counterexample = {};
  Diagnosis diagnosis = {};
  std::vector<Suspect> suspects = {};  ///< Likeliest first.
  std::vector<Warning> warnings = {};
  std::string same_as = {};  ///< The identical file that was judged in its place.
  Messages notes = {};       ///< On how it was judged. They are not held against it.

  std::string file = {};     ///< If `name` is not its path.
  std::string variant = {};  ///< If it is not the run's.
  /// For each of `Plan::scored`, whether it is right on each input. Empty if it was not run on
  /// them.
  std::vector<std::vector<bool>> passed = {};
  std::optional<Grade> grade = {};

  const std::string& path() const { return file.empty() ? name : file; }

  /// Whether the solution is at fault.
  bool fails(bool strict) const {
    if (verdict == Verdict::kAccepted) return strict && !warnings.empty();
    return verdict != Verdict::kError;
  }
};

}  // namespace tiltjudge
