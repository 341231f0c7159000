// Runs one instrumented build on a corpus: first as it is, and then with one edit at a time.
#pragma once

#include "harness/debugger/instrument/instrumented_build.h"
#include "harness/debugger/search/corpus.h"
#include "harness/debugger/search/work.h"
#include "harness/judge/inspector.h"

namespace tiltjudge::debugger {

/// What the source does on one input of the corpus.
struct Baseline {
  int number = 0;
  bool fails = false;
  Observation seen = {};  ///< Its `reached` is sorted.

  /// Of a failure: what a right run may take, going by other inputs with its answer.
  std::int64_t ticks_if_right = 0;

  bool reaches(int site) const { return std::ranges::binary_search(seen.reached, site); }
};

/// What an edit does to the inputs that were tried.
struct Score {
  std::vector<int> fixed = {};  ///< Sorted numbers of the corpus.
  int failing = 0;              ///< Before the edit.
  int broken = 0;
  int passing = 0;
  int stopped = 0;  ///< Runs that count as not fixed or as broken only because they took too long.

  bool is_perfect() const { return broken == 0 && std::ssize(fixed) == failing; }
  double fixed_share() const {
    return failing == 0 ? 1 : static_cast<double>(fixed.size()) / failing;
  }
};

/// The inputs on which an edit was tried, none of which failed.
struct Proof {
  int right = 0;
  int unseen = 0;      ///< Of those, the ones that were held out.
  int unfinished = 0;  ///< They were stopped, and show nothing.
};

class Trials {
 public:
  /// Observes the source for a moment; `refresh` comes next. The arguments must outlive it. What
  /// takes no `Job` adds its work to `spent`. It throws `OutOfTime` once `stop` is requested.
  Trials(const Inspection& inspection, Corpus& corpus, const InstrumentedBuild& build,
         Syntax syntax, Steps& spent, const std::stop_token& stop);

  const std::vector<Baseline>& baselines() const { return baselines_; }
  /// A few failures that differ in the code they reach: indexes into `baselines()`.
  const std::vector<int>& probes() const { return probes_; }

  /// A sample of the failures and of the passes, those that are pinned first.
  const std::vector<int>& failing() const { return failing_; }
  const std::vector<int>& passing() const { return passing_; }

  /// Whether there are failures that have not been probes, and making some of them the probes.
  bool has_other_probes() const { return probed_.size() + probes_.size() < failing_.size(); }
  void take_other_probes();

  /// Takes in what has been pinned since, and what past trials have shown. Not during trials.
  void refresh();
  /// Ends the processes, which start again when they are needed.
  void rest();

  /// By how many doublings a run of a probe may take longer than one of the quickest.
  double slowness_of(int baseline, bool is_patient) const;

  enum class Answer : std::uint8_t { kRight, kWrong, kUnfinished };

  /// What takes a `Job` may be called on several threads at once. A run that was stopped is
  /// `kUnfinished` only if patience would let it run much longer.
  Answer probe(int edit, int baseline, bool is_patient, Job& job);
  /// Nothing if it does more harm than good. Adds the baselines that it breaks to `broken`.
  std::optional<Score> score(int edit, int fixed_probe, std::vector<int>& broken, Job& job);
  /// Those that break often are tried first, from the next `refresh` on.
  void count_breakages(std::span<const int> baselines);

  Observation observe(const Experiment& experiment, int number, Job& job);
  bool is_right(int number, const Observation& seen) const;
  std::int64_t ticks_for(const Baseline& baseline, bool is_patient) const;

  /// Runs the rest of the corpus too, as far as a moment allows, and pins what fails. `edit` may be
  /// negative. No input is right in the proof if one was wrong.
  Proof confirm(int edit);

 private:
  /// Indexes into `baselines_`, by what an edit made of them.
  struct Tally {
    std::vector<int> right;
    std::vector<int> wrong;
    std::size_t unfinished = 0;  ///< Were stopped, and are in neither list.
    int stopped = 0;             ///< Of the wrong ones.

    int size() const { return static_cast<int>(right.size() + wrong.size()); }
  };

  struct Probed {
    bool is_right;
    bool was_stopped;
    Steps steps;
  };

  using Observations = std::vector<std::pair<int, Observation>>;

  std::vector<Observation> observe(const Experiment& experiment, std::span<const int> numbers,
                                   Job& job);
  /// All of the `chunk`th few of `numbers`. A counterexample is given more ticks.
  Observations observe_chunk(Experiment experiment, std::span<const int> numbers, std::size_t chunk,
                             std::int64_t counterexample_ticks, Job& job);
  Probed run_probe(int edit, int number, std::int64_t ticks, int thread);
  void survey(std::span<const int> numbers, bool is_pinned);
  void estimate_right_runs();
  void choose_probes();
  bool is_slow() const { return 10 * too_slow_.size() > baselines_.size(); }
  std::vector<int> affordable(std::vector<int> baselines) const;
  /// Runs the first `least` of `numbers`, and more for some steps. Gives the numbers themselves.
  Tally run_through(int edit, const std::vector<int>& numbers, std::size_t least, Steps steps);
  /// Stops once more than `most_wrong` are wrong, and, if they are many, after a moment.
  void tally(int edit, std::span<const int> baselines, std::size_t most_wrong, Tally& tally,
             Job& job);

  const Inspection& inspection_;
  Corpus& corpus_;
  const InstrumentedBuild& build_;
  Prices prices_;
  Steps& spent_;
  const std::stop_token& stop_;
  std::int64_t most_ticks_;
  std::int64_t usual_ticks_ = 0;
  /// Inputs that the survey left out for their cost. With many, a long run is no sign of a bad
  /// edit.
  std::vector<int> too_slow_;
  std::vector<std::unique_ptr<Experimenter>> experimenters_;
  std::set<int> surveyed_;
  std::vector<Baseline> baselines_;
  std::vector<int> probes_;
  std::set<int> probed_;      ///< Earlier probes.
  std::vector<int> failing_;  ///< A sample of each kind, as indexes into `baselines_`.
  std::vector<int> passing_;
  std::map<int, int> breakages_;  ///< By baseline.
  std::mutex mutex_;
  /// By edit, input and ticks. Threads probe past the end of a slice, and the next slice asks
  /// again.
  std::map<std::tuple<int, int, std::int64_t>, Probed> probed_runs_;
};

}  // namespace tiltjudge::debugger
