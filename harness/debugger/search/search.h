// Looks for a few edits that together make a source right on a corpus. An edit that fixes part of
// the failures becomes the start of a further round.
#pragma once

#include <list>

#include "harness/debugger/search/round.h"

namespace tiltjudge::debugger {

/// One edit, with the line numbers of the original source.
struct Step {
  std::vector<int> lines;
  Message cause;  ///< The bug that it mends, if that has a name.
  Message edit;
  Score score;
  bool removes_prints = false;

  Message what() const { return paragraph({cause, edit}); }
};

struct Attempt {
  std::string text;
  std::vector<Step> steps = {};
  double cost = 0;
  Proof proof = {};      ///< Of a fix, as are the next two.
  double slowdown = 1;   ///< Its ticks over those of the source, on inputs that passed before,
  double disturbed = 0;  ///< and the share of those that now reach other code.
};

class Search {
 public:
  /// Builds and surveys the source, which needs no more than some input that it fails. The first
  /// two arguments must outlive it. It throws `OutOfTime` once `stop` is requested.
  Search(const Inspection& inspection, const Instrumenter& instrumenter, const std::string& found,
         std::stop_token stop);
  /// Comes next, and once. `result` must have a counterexample.
  void aim(const Result& result);
  /// Both at once.
  Search(const Inspection& inspection, const Instrumenter& instrumenter, const Result& result);

  /// Ends the processes, which start again when they are needed.
  void rest();

  /// The round on the source as it is. Null if the source cannot be instrumented.
  Round* first_round() const { return candidates_.front().round.get(); }
  /// That on the text of an attempt, which is started if need be. May be null.
  Round* round_on(const Attempt& attempt);

  /// So many more steps, or the share of them that the plan affords.
  Allowance allow(Steps steps, const Deadline& deadline) const {
    const auto share = inspection_.plan.search_effort * static_cast<double>(steps);
    return {experience_.spent, experience_.spent + static_cast<Steps>(share), deadline};
  }
  Steps& spent() { return experience_.spent; }

  const Corpus& corpus() const { return corpus_; }

  /// The next source on which no input of the corpus fails, within `most_steps` edits. It gives up
  /// once the edits to try cost more than `dearest`.
  std::optional<Attempt> next_fix(const Allowance& allowance, std::size_t most_steps = kMostSteps,
                                  double dearest = INFINITY);
  /// Tells it that a fix has failed, or drawn a new warning.
  void refute(const Attempt& fix, const Result& result);
  /// Whether some other text, too, is right on the corpus.
  bool passes(const std::string& text);

  /// Attempts whose every step fixed a good part of the failures and broke next to nothing, best
  /// first.
  std::vector<Attempt> partial_fixes() const;

  /// Those that pass the given tests but not all of the inferred inputs, best first.
  std::vector<Attempt> fits_of_given_tests() const;

  static constexpr std::size_t kMostSteps = 4;

 private:
  struct Candidate {
    Attempt attempt;
    Candidate* parent = nullptr;
    Gain gain = {};
    double penalty = 0;       ///< Added to the cost of its edits.
    bool is_outdone = false;  ///< By a sibling that fixes all that it does.
    Steps spent = 0;          ///< On its round.
    bool is_started = false;
    bool is_claimed = false;  ///< As a fix.
    std::unique_ptr<Round> round = {};
  };

  static std::optional<double> rank_of(const Candidate& candidate);
  Candidate* most_promising(std::size_t most_steps);
  void add_child(Candidate& parent, Gain gain);
  void weigh(Candidate& candidate);
  bool confirm(Candidate& candidate);
  void compare(Attempt& fix, Round& round, int edit);
  void survey(Candidate& candidate);
  void start(Candidate& candidate);
  void keep_awake(Candidate& candidate);

  const Inspection& inspection_;
  Corpus corpus_;
  Experience experience_;
  std::list<Candidate> candidates_;
  std::deque<Candidate*> awake_;
};

}  // namespace tiltjudge::debugger
