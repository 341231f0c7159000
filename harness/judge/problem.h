// All that the judge needs of a problem: it makes inputs, checks outputs, offers smaller inputs and
// explains a failure. An input that stands alone is its text.
#pragma once

#include <filesystem>
#include <optional>
#include <span>

#include "harness/findings/result.h"
#include "harness/judge/inputs.h"

namespace tiltjudge {

class Executor;
class Subject;

/// Which generated inputs are wanted.
struct Generation {
  std::uint64_t seed = 0;
  std::optional<std::uint64_t> count = {};  ///< Of all shards together. Endless if there is none.
  Shard shard = {};
  /// Otherwise the answers may come from a quicker solver, and can acquit but never convict.
  bool answered_by_reference = false;
};

/// Counts what the inputs of a run were like. Serves one thread.
class CoverageCounter {
 public:
  virtual ~CoverageCounter() = default;

  /// Looks at more than the answers only if `in_detail`.
  virtual void count(Batch batch, bool in_detail) = 0;
  /// `other` is a counter of the same problem.
  virtual void merge(const CoverageCounter& other) = 0;
  virtual Coverage total() const = 0;
};

/// How a problem's shrinker reaches the subject and the clock.
struct ShrinkTrial {
  /// The index of the first input that still fails. Gives up once `should_stop`.
  std::function<std::optional<std::size_t>(Batch)> first_failure;
  std::function<bool()> should_stop;
  std::function<void(const std::string& smallest, std::size_t tried)> on_progress;
  /// Of the subject's CPU time, which other work on the machine hardly changes.
  std::function<double()> seconds_since_gain = [] { return 0.0; };
};

/// The numbers that a program queued, marked or passed down in one run.
struct WatchedRun {
  struct State {
    int statement = 0;  ///< Any number that tells the statements apart.
    std::int64_t time = 0;
    std::vector<int> values = {};
  };

  std::string input;
  bool fails = false;
  std::vector<State> states = {};  ///< In the order of time.
};

/// The first state of a run that the rules cannot give.
struct WrongStep {
  Replay replay;             ///< Its caption says what is wrong.
  Message brief;             ///< Likewise, with no picture at hand.
  std::size_t state = 0;     ///< Of the run.
  std::vector<int> columns;  ///< Those of its values that are wrong.
};

/// Whether the generated inputs are inferred from samples. Unasked, they can only warn.
enum class Guessing : std::uint8_t { kNone, kAsked, kUnasked };

/// Safe to use from several threads.
class Problem {
 public:
  virtual ~Problem() = default;

  /// Valid inputs, with the reference's answers. That of a single input can convict.
  virtual std::unique_ptr<Inputs> answered(std::span<const std::string> inputs) const = 0;
  /// In parts of `kPartSize` before they are shared out. The same for the same request.
  virtual Source generated(const Generation& request) const = 0;
  /// For when that has no parts.
  virtual Message why_nothing_is_generated() const { return Message("note.no-generator"); }
  /// A few inputs at the problem's limits, one to a part, if those are known.
  virtual Source largest(const Generation& /*request*/) const { return {}; }
  /// Stored inputs, if any; first those that cost a solution the most time and memory.
  virtual std::vector<std::string> hardest() const = 0;
  /// The reference's output.
  virtual std::string expected(const std::string& input) const = 0;
  /// False if the reference is too slow for it, or fails.
  virtual bool has_answer(const std::string& /*input*/) const { return true; }
  virtual Guessing guessing() const { return Guessing::kNone; }
  /// Whether nothing but samples says that it is allowed.
  virtual bool is_guess(const std::string& /*input*/) const { return false; }
  /// Whether a solution may be blamed for how it ends on an input of our making, or for its output.
  virtual bool is_credible(const std::string& /*input*/, bool /*needs_answer*/) const {
    return true;
  }
  /// What makes a pass on its inputs weak evidence, as far as is known by now.
  virtual Messages doubts() const { return {}; }
  /// By default it counts nothing.
  virtual std::unique_ptr<CoverageCounter> coverage_counter() const;
  /// A program with whose time that of an accepted one is compared, if there is one.
  virtual std::unique_ptr<Subject> yardstick() const;

  /// Offers inputs that are simpler than the failing `input`, until it has no more or must stop.
  /// Returns whether it ended on an input of which no single edit fails.
  virtual bool shrink(const std::string& input, const ShrinkTrial& trial) const = 0;
  virtual bool is_simpler(const std::string& one, const std::string& other) const = 0;
  /// Why `shrink` does less than it might. May be empty.
  virtual Message limits_of_shrinking() const { return {}; }
  /// Such as "3x5".
  virtual std::string size_of(const std::string& input) const = 0;

  /// Shows why the input of `failure` has the answer it has.
  virtual Illustration illustrate(const Failure& failure) const = 0;
  /// Tokens that the line at fault is likely to hold, if a program fails on `input`.
  virtual std::vector<std::string> clues(const std::string& /*input*/) const { return {}; }
  /// Whether it knows every state that a right program may go through, and the first step of the
  /// first of `runs` to any other. The other runs show which numbers mean what.
  virtual bool knows_states() const { return false; }
  virtual std::optional<WrongStep> first_wrong_step(std::span<const WatchedRun> /*runs*/) const {
    return std::nullopt;
  }
  /// Says why the subject fails. It may run more inputs, chosen by `seed`, for some `seconds`.
  virtual Diagnosis diagnose(const Counterexample& example, Executor& executor, std::uint64_t seed,
                             double seconds) const = 0;
  /// Writes `input` and its answer into `folder`, and returns the path of the input.
  virtual std::filesystem::path save(const std::filesystem::path& folder,
                                     const std::string& input) const = 0;
};

/// The first `count` inputs of `seed`, less repeats. Where programs make them, only the small ones
/// among those that are made within `seconds`.
std::vector<std::string> first_generated(const Problem& problem, std::uint64_t seed,
                                         std::size_t count = kPartSize, Shard shard = {},
                                         double seconds = 0.5);

/// Larger inputs are too slow for the searches that run one many times.
inline constexpr std::size_t kLargestSmallInput = 64 << 10;

}  // namespace tiltjudge
