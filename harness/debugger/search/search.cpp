#include "harness/debugger/search/search.h"

#include "harness/debugger/line_changes.h"
namespace tiltjudge::debugger {
namespace {

/// Rounds whose workers stay alive.
constexpr std::size_t kMostAwake = 2;
/// A round that has been paid for goes on for this much longer before another is begun.
constexpr double kHeadStart = 0.9;
constexpr double kOutdoneCost = 1.6;
/// A slow round gives way to those that its gains have opened.
constexpr double kCostPerSecond = 0.3;
constexpr double kMostTimeCost = 1.1;
/// An edit that fixes less, or has had fewer chances to break something, is too often an accident.
constexpr std::size_t kLeastFixed = 3;
constexpr double kLeastShare = 0.25;
constexpr int kLeastPassing = 12;
/// Two slips can cancel out, so a true fix of most failures may break a few inputs.
constexpr int kPassesPerLuckyOne = 20;

Message renumbered(const Message& message, const std::vector<Hunk>& hunks) {
  std::vector<Message::Argument> arguments = message.arguments();
  for (Message::Argument& argument : arguments) {
    auto* line = std::get_if<std::int64_t>(&argument.value);
    if (line != nullptr) *line = line_before(hunks, static_cast<int>(*line));
  }
  return {message.id(), std::move(arguments)};
}

std::vector<int> marked_lines(const Result& result) {
  std::vector<int> lines{result.counterexample ? result.counterexample->failure.line : 0};
  for (const Warning& warning : result.warnings) lines.push_back(warning.line);
  std::erase(lines, 0);
  return lines;
}

bool outdoes(const Score& one, const Score& other) {
  return one.broken <= other.broken && std::ranges::includes(one.fixed, other.fixed);
}

}  // namespace

Search::Search(const Inspection& inspection, const Instrumenter& instrumenter, const Result& result)
    : inspection_(inspection),
      corpus_(inspection.problem, inspection.plan),
      experience_{instrumenter, marked_lines(result)} {
  const Counterexample& example = result.counterexample.value();
  corpus_.add_counterexample(example.failure.input);
  for (const OtherMistake& other : result.diagnosis.others) corpus_.add_input(other.input);
  if (example.found.size() <= kLargestSmallInput) corpus_.add_input(example.found);
  start(candidates_.emplace_back(Candidate{{inspection.program.text()}}));
}

void Search::start(Candidate& candidate) {
  candidate.is_started = true;
  keep_awake(candidate);
  candidate.round = Round::start(inspection_, corpus_, experience_, candidate.attempt.text);
}

void Search::keep_awake(Candidate& candidate) {
  std::erase(awake_, &candidate);
  awake_.push_back(&candidate);
  if (awake_.size() <= kMostAwake) return;
  if (awake_.front()->round) awake_.front()->round->trials().rest();
  awake_.pop_front();
}

/// Lower is sooner. What may be a fix comes before all else.
std::optional<double> Search::rank_of(const Candidate& candidate) {
  if (candidate.parent != nullptr && candidate.gain.score.is_perfect() && !candidate.is_claimed)
    return candidate.attempt.cost - 100;
  const double penalty = candidate.penalty + (candidate.is_outdone ? kOutdoneCost : 0);
  if (!candidate.is_started) return penalty + 1;
  const std::optional<double> cost = candidate.round ? candidate.round->next_cost() : std::nullopt;
  return cost ? std::optional(*cost + penalty +
                              std::min(kCostPerSecond * candidate.seconds, kMostTimeCost) -
                              (candidate.parent == nullptr ? 0 : kHeadStart))
              : std::nullopt;
}

Search::Candidate* Search::most_promising(std::size_t most_steps) {
  Candidate* best = nullptr;
  double least = 0;
  for (Candidate& candidate : candidates_) {
    const std::optional<double> rank = rank_of(candidate);
    if (!rank || (best != nullptr && *rank >= least)) continue;
    const bool is_spent = candidate.attempt.proof.right > 0;
    if (is_spent || candidate.attempt.steps.size() + (*rank < -1 ? 0 : 1) > most_steps) continue;
    best = &candidate;
    least = *rank;
  }
  return best;
}

void Search::weigh(Candidate& candidate) {
  const Score& score = candidate.attempt.steps.back().score = candidate.gain.score;
  const double harm =
      score.broken == 0
          ? 0
          : 0.5 + 2.0 * score.broken / std::max<double>(static_cast<double>(score.fixed.size()), 1);
  candidate.penalty = std::max(candidate.parent->penalty - kHeadStart, 0.0) + 0.2 +
                      0.4 * candidate.gain.edit.cost + (1 - score.fixed_share()) + harm;
  for (Candidate& other : candidates_) {
    if (other.parent != candidate.parent || &other == &candidate ||
        (other.gain.score.is_perfect() && !other.is_claimed))
      continue;
    if (outdoes(other.gain.score, score)) {
      candidate.is_outdone = true;
    } else if (outdoes(score, other.gain.score)) {
      other.is_outdone = true;
    }
  }
}

void Search::add_child(Candidate& parent, Gain gain) {
  Attempt attempt{patched(parent.attempt.text, gain.edit.patches), parent.attempt.steps,
                  parent.attempt.cost + gain.edit.cost};
  if (std::ranges::any_of(candidates_, [&](const Candidate& candidate) {
        return candidate.attempt.text == attempt.text;
      }))
    return;
  const std::vector<Hunk> hunks =
      hunks_between(candidates_.front().attempt.text, parent.attempt.text);
  Step step{{line_before(hunks, gain.edit.line)}, renumbered(gain.edit.what, hunks), gain.score};
  for (const int line : gain.edit.more_lines) step.lines.push_back(line_before(hunks, line));
  attempt.steps.push_back(std::move(step));
  weigh(candidates_.emplace_back(Candidate{std::move(attempt), &parent, std::move(gain)}));
}

/// If it fails, it stays as an edit that fixes part of the failures.
bool Search::confirm(Candidate& candidate) {
  candidate.is_claimed = true;
  const bool is_switched = candidate.parent->round->still_holds(candidate.gain);
  if (!is_switched) start(candidate);
  Round* round = is_switched ? candidate.parent->round.get() : candidate.round.get();
  if (round == nullptr) return false;
  keep_awake(is_switched ? *candidate.parent : candidate);
  candidate.attempt.proof = round->trials().confirm(is_switched ? candidate.gain.index : -1);
  if (candidate.attempt.proof.right > 0) return true;
  const auto score = is_switched ? round->trials().score(candidate.gain.index, 0) : std::nullopt;
  candidate.gain.score = score.value_or(Score{.failing = 1, .broken = is_switched ? 1 : 0});
  weigh(candidate);
  return false;
}

std::optional<Attempt> Search::next_fix(const Budget& budget, std::size_t most_steps) {
  for (Candidate* candidate = most_promising(most_steps); candidate != nullptr;
       candidate = most_promising(most_steps)) {
    if (candidate->parent != nullptr && candidate->gain.score.is_perfect() &&
        !candidate->is_claimed) {
      if (confirm(*candidate)) return candidate->attempt;
    } else if (budget.is_spent()) {
      break;
    } else if (!candidate->is_started) {
      start(*candidate);
      if (candidate->round && !candidate->round->has_failures() &&
          !std::exchange(candidate->is_claimed, true)) {
        candidate->attempt.proof = candidate->round->trials().confirm(-1);
        if (candidate->attempt.proof.right > 0) return candidate->attempt;
      }
    } else {
      keep_awake(*candidate);
      const Stopwatch watch;
      for (Gain& gain : candidate->round->advance(budget)) add_child(*candidate, std::move(gain));
      candidate->seconds += watch.seconds();
    }
  }
  return std::nullopt;
}

void Search::refute(const Attempt& fix, const Result& result) {
  if (result.counterexample) corpus_.add_counterexample(result.counterexample->failure.input);
  std::ranges::copy(marked_lines(result), std::back_inserter(experience_.marked));
  for (Candidate& candidate : candidates_) {
    if (candidate.attempt.text != fix.text) continue;
    candidate.is_started = false;
    confirm(candidate);
    candidate.attempt.proof = {};
  }
}

bool Search::passes(const std::string& text) {
  const Instrumenter& instrumenter = experience_.instrumenter;
  const std::unique_ptr<Tree> tree = instrumenter.parse(text);
  if (!tree) return false;
  const Sites sites(*tree);
  const auto build = instrumenter.build(*tree, sites, {}, experience_.refused);
  if (!build) return false;
  Trials trials(inspection_, corpus_, *build, tree->syntax);
  return trials.probes().empty() && trials.confirm(-1).right > 0;
}

std::vector<Attempt> Search::partial_fixes() const {
  const auto is_clean = [](const Step& step) {
    const Score& score = step.score;
    if (removes_prints(step.what)) return score.broken == 0 && !score.fixed.empty();
    if (score.fixed_share() >= 2 * kLeastShare && score.fixed.size() >= 4 * kLeastFixed &&
        kPassesPerLuckyOne * score.broken <= score.passing)
      return true;
    return score.broken == 0 && score.fixed.size() >= kLeastFixed &&
           score.fixed_share() >= kLeastShare && score.passing >= kLeastPassing;
  };
  const auto badness = [](const Attempt& attempt) {
    double left = 1;
    for (const Step& step : attempt.steps) left *= 1 - step.score.fixed_share();
    return left + 0.1 * attempt.cost;
  };
  std::vector<Attempt> attempts;
  for (const Candidate& candidate : candidates_) {
    const bool is_tried = candidate.is_claimed || !candidate.gain.score.is_perfect();
    if (candidate.parent != nullptr && !candidate.is_outdone && is_tried &&
        std::ranges::all_of(candidate.attempt.steps, is_clean))
      attempts.push_back(candidate.attempt);
  }
  std::ranges::stable_sort(attempts, {}, badness);
  return attempts;
}

}  // namespace tiltjudge::debugger
