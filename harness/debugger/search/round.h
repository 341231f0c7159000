// Tries the single edits of one source, likeliest first, a slice at a time.
#pragma once

#include <deque>

#include "harness/debugger/search/trials.h"

namespace tiltjudge::debugger {

struct Gain {
  Edit edit;
  Score score;
  int index =
      -1;  ///< Among the edits of the instrumented build; negative if it took a build of its own.
};

/// A line that failing inputs reach and passing ones seldom do.
struct Hint {
  int line = 0;
  int failing = 0;
  int passing = 0;  ///< Of those that pass, how many reach it,
  int all_passing = 0;
};

/// What the rounds of one search learn from each other.
struct Experience {
  const Instrumenter& instrumenter;
  std::vector<int> marked;  ///< Lines that are known to be involved. Edits near them come first.
  Refused refused = {};
  /// What the edits that helped replace, and by what. A slip is often copied.
  std::set<std::string> helpful = {};
};

class Round {
 public:
  /// Null if `text` cannot be instrumented.
  static std::unique_ptr<Round> start(const Inspection& inspection, Corpus& corpus,
                                      Experience& experience, std::string text);

  /// Leaves in the cache what the first round of a search builds.
  static void build_first(const Inspection& inspection);

  Trials& trials() { return *trials_; }
  bool has_failures() const { return !trials_->probes().empty(); }

  /// Of what `advance` would try next, on the scale of `Edit::cost`. Nothing if all has been tried.
  std::optional<double> next_cost() const;
  std::vector<Gain> advance(const Budget& budget);
  /// Whether `gain.index` still means what it did.
  bool still_holds(const Gain& gain) const;

  /// The line of the loop or the function in which a counterexample never ends, or 0.
  std::pair<int, Kind> endless_part() const;
  std::optional<Hint> hint() const;

 private:
  struct Task {
    double cost;
    int edit;
    int probe;  ///< A baseline; negative for an edit that takes a build of its own.
    bool is_patient = false;
  };

  Round(const Inspection& inspection, Corpus& corpus, Experience& experience,
        std::unique_ptr<Tree> tree);

  bool load();
  void plan_tasks();
  bool may_change_probes() const;
  std::vector<double> suspicion_of_sites() const;
  std::set<const Node*> ifs_with_an_idle_branch() const;
  Edit without_idle_prints(const Edit& edit) const;
  std::set<int> lines_with_clues(const Baseline& failure) const;
  std::optional<Gain> try_switch(const Task& task, int job);
  std::optional<Gain> try_build(const Task& task) const;

  const Inspection& inspection_;
  Corpus& corpus_;
  Experience& experience_;
  std::unique_ptr<Tree> tree_;
  Sites sites_;
  std::vector<int> marked_;
  std::vector<Edit> edits_;
  std::vector<Edit> later_;  ///< For the next build.
  std::unique_ptr<InstrumentedBuild> build_;
  std::unique_ptr<Trials> trials_;
  std::deque<Task> tasks_;
  int changes_of_probes_ = 0;
  bool has_gained_ = false;
  std::vector<std::vector<Task>> retries_;  ///< By job, of the slice under way.
  std::vector<std::atomic<bool>> is_scored_;
};

}  // namespace tiltjudge::debugger
