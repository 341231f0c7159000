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

/// What the rounds of one search learn from each other.
struct Experience {
  const Instrumenter& instrumenter;
  std::stop_token stop;
  std::vector<std::string> answers;  ///< Some right outputs.
  std::vector<int> marked =
      {};  ///< Lines that are known to be involved. Edits near them come first.
  bool has_large_numbers = false;  ///< In the counterexample, so that an overflow is likely.
  bool is_unsafe = false;          ///< It crashes, or a check of memory objects.
  Steps spent = 0;
  Refused refused = {};
  /// What the edits that helped replace, and by what. A slip is often copied.
  std::set<std::string> helpful = {};
};

class Round {
 public:
  /// Builds `text` and surveys it. Null if it cannot be instrumented.
  static std::unique_ptr<Round> of(const Inspection& inspection, Corpus& corpus,
                                   Experience& experience, std::string text);
  /// Takes in the counterexample and the marked lines. It comes before all that follows.
  void begin();

  const Tree& tree() const { return *tree_; }
  const Sites& sites() const { return sites_; }
  /// Those of the present build, probes among them, and whether one can be switched on.
  const std::vector<Edit>& edits() const { return edits_; }
  bool holds(int edit) const { return build_->held.contains(edit); }
  Trials& trials() const { return *trials_; }
  bool has_failures() const { return !trials_->probes().empty(); }

  /// Of what `advance` would try next, on the scale of `Edit::cost`. Nothing if all has been tried.
  std::optional<double> next_cost() const;
  std::vector<Gain> advance(const Allowance& allowance);
  /// Tries edits near these lines sooner. Only before the first `advance`.
  void mark(std::span<const int> lines);
  /// Gives up the edits that need a further build, if trying and proving one takes more `steps`.
  void forgo_builds_over(Steps steps);
  /// Whether `gain.index` still means what it did.
  bool still_holds(const Gain& gain) const;

  /// The lines that hold a word which the problem links to this failure.
  std::set<int> lines_with_clues(const Baseline& failure) const;
  /// The line of the loop or the function in which a counterexample never ends, or 0.
  std::pair<int, Kind> endless_part() const;

  /// What is known of a line, as sums of the likelihoods of edits.
  struct Likelihood {
    double offered = 0;  ///< All those of the first build that a failing input reaches.
    double helping = 0;  ///< Those that made one pass, whatever they broke.
  };
  const std::map<int, Likelihood>& likelihoods() const { return likelihoods_; }

 private:
  struct Task {
    double cost;
    int edit;
    int probe;  ///< A baseline; negative for an edit that takes a build of its own.
    bool is_patient = false;
  };

  /// What came of a task.
  struct Tried {
    Trials::Answer answer = Trials::Answer::kWrong;
    std::optional<Gain> gain = {};
    std::vector<int> broken = {};
  };

  Round(const Inspection& inspection, Corpus& corpus, Experience& experience,
        std::unique_ptr<Tree> tree);

  bool load();
  void take_up_build();
  void plan_tasks();
  bool may_change_probes() const;
  std::vector<double> suspicion_of_sites() const;
  std::set<const Node*> ifs_with_an_idle_branch() const;
  Edit without_idle_prints(const Edit& edit) const;
  double cost_of_build(const Edit& edit) const;
  Tried try_switch(const Task& task, Job& job);
  Tried try_build(const Task& task, Job& job) const;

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
  std::set<int> scored_;  ///< Edits, before the slice under way.
  std::map<int, Likelihood> likelihoods_;
};

}  // namespace tiltjudge::debugger
