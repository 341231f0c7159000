// Runs one instrumented build on a corpus: first as it is, and then with one edit at a time.
#pragma once

#include "harness/debug/lab/lab.h"
#include "harness/debug/search/corpus.h"
#include "harness/judge/inspector.h"

namespace tiltjudge::debug {

/// What the source does on one input of the corpus.
struct Baseline {
  int number = 0;
  bool fails = false;
  Observation seen = {};  ///< Its `reached` is sorted.

  bool reaches(int site) const { return std::ranges::binary_search(seen.reached, site); }
};

/// What an edit does to the inputs that were tried.
struct Score {
  std::vector<int> cured = {};  ///< Sorted numbers of the corpus.
  int failing = 0;              ///< Before the edit.
  int broken = 0;
  int passing = 0;

  bool is_perfect() const { return broken == 0 && std::ssize(cured) == failing; }
  double cured_share() const {
    return failing == 0 ? 1 : static_cast<double>(cured.size()) / failing;
  }
};

class Trials {
 public:
  /// Observes the source for a moment. The arguments must outlive it.
  Trials(const Inspection& inspection, Corpus& corpus, const Lab& lab, Syntax syntax);

  const std::vector<Baseline>& baselines() const { return baselines_; }
  /// A few failures that differ in the code they reach: indexes into `baselines()`.
  const std::vector<int>& probes() const { return probes_; }

  /// Takes in what has been pinned since, and what past trials have shown. Not during trials.
  void refresh();
  /// Ends the processes, which start again when they are needed.
  void rest();

  /// These two may be called at once with different values of `job`.
  bool cures(int edit, int baseline, int job);
  /// Nothing if it does more harm than good.
  std::optional<Score> score(int edit, int job);

  /// Runs the rest of the corpus too, as far as a moment allows, and pins what fails. `edit` may be
  /// negative. Returns how many inputs were right, or nothing if one was not.
  std::optional<int> confirm(int edit);

 private:
  std::vector<Observation> observe(Experiment experiment, std::span<const int> numbers, int job);
  bool is_right(int number, const Observation& seen) const;
  void survey(std::span<const int> numbers, const Budget* budget);
  void choose_probes();
  std::int64_t ticks_for(const Baseline& baseline) const;
  /// The members of `baselines` on which `edit` is wrong; it stops once they are more than `most`.
  std::vector<int> misses(int edit, std::span<const int> baselines, std::size_t most, int job);

  const Inspection& inspection_;
  Corpus& corpus_;
  const Lab& lab_;
  std::int64_t most_ticks_;
  std::int64_t usual_ticks_ = 0;
  std::vector<std::unique_ptr<Lab::Bench>> benches_;
  std::set<int> surveyed_;
  std::vector<Baseline> baselines_;
  std::vector<int> probes_;
  std::vector<int> failing_;  ///< A sample of each kind, as indexes into `baselines_`.
  std::vector<int> passing_;
  std::mutex mutex_;
  std::map<int, int> breakages_;  ///< By baseline. Those that break often are tried first.
};

}  // namespace tiltjudge::debug
