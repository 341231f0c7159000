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

Search::Search(const Inspection& inspection, const Result& result)
    : inspection_(inspection),
      corpus_(inspection.problem, inspection.plan),
      experience_{marked_lines(result)} {
  const Counterexample& example = result.counterexample.value();
  corpus_.add_counterexample(example.failure.input);
  for (const OtherMistake& other : result.diagnosis.others) corpus_.add_input(other.input);
  if (example.found.size() <= kLargestSmallInput) corpus_.add_input(example.found);
  start(nodes_.emplace_back(Node{{inspection.program.text()}}));
}

void Search::start(Node& node) {
  node.is_started = true;
  keep_awake(node);
  node.round = Round::start(inspection_, corpus_, experience_, node.attempt.text);
}

void Search::keep_awake(Node& node) {
  std::erase(awake_, &node);
  awake_.push_back(&node);
  if (awake_.size() <= kMostAwake) return;
  if (awake_.front()->round) awake_.front()->round->trials().rest();
  awake_.pop_front();
}

/// Lower is sooner. What may be a fix comes before all else.
std::optional<double> Search::rank_of(const Node& node) {
  if (node.parent != nullptr && node.gain.score.is_perfect() && !node.is_claimed)
    return node.attempt.cost - 100;
  const double penalty = node.penalty + (node.is_outdone ? kOutdoneCost : 0);
  if (!node.is_started) return penalty + 1;
  const std::optional<double> cost = node.round ? node.round->next_cost() : std::nullopt;
  return cost ? std::optional(*cost + penalty +
                              std::min(kCostPerSecond * node.seconds, kMostTimeCost) -
                              (node.parent == nullptr ? 0 : kHeadStart))
              : std::nullopt;
}

Search::Node* Search::most_promising(std::size_t most_steps) {
  Node* best = nullptr;
  double least = 0;
  for (Node& node : nodes_) {
    const std::optional<double> rank = rank_of(node);
    if (!rank || (best != nullptr && *rank >= least)) continue;
    const bool is_spent = node.attempt.proof.right > 0;
    if (is_spent || node.attempt.steps.size() + (*rank < -1 ? 0 : 1) > most_steps) continue;
    best = &node;
    least = *rank;
  }
  return best;
}

void Search::weigh(Node& node) {
  const Score& score = node.attempt.steps.back().score = node.gain.score;
  const double harm =
      score.broken == 0
          ? 0
          : 0.5 + 2.0 * score.broken / std::max<double>(static_cast<double>(score.fixed.size()), 1);
  node.penalty = std::max(node.parent->penalty - kHeadStart, 0.0) + 0.2 +
                 0.4 * node.gain.edit.cost + (1 - score.fixed_share()) + harm;
  for (Node& other : nodes_) {
    if (other.parent != node.parent || &other == &node ||
        (other.gain.score.is_perfect() && !other.is_claimed))
      continue;
    if (outdoes(other.gain.score, score)) {
      node.is_outdone = true;
    } else if (outdoes(score, other.gain.score)) {
      other.is_outdone = true;
    }
  }
}

void Search::add_child(Node& parent, Gain gain) {
  Attempt attempt{patched(parent.attempt.text, gain.edit.patches), parent.attempt.steps,
                  parent.attempt.cost + gain.edit.cost};
  if (std::ranges::any_of(nodes_,
                          [&](const Node& node) { return node.attempt.text == attempt.text; }))
    return;
  const std::vector<Hunk> hunks = hunks_between(nodes_.front().attempt.text, parent.attempt.text);
  Step step{{line_before(hunks, gain.edit.line)}, renumbered(gain.edit.what, hunks), gain.score};
  for (const int line : gain.edit.more_lines) step.lines.push_back(line_before(hunks, line));
  attempt.steps.push_back(std::move(step));
  weigh(nodes_.emplace_back(Node{std::move(attempt), &parent, std::move(gain)}));
}

/// If it fails, it stays as an edit that fixes part of the failures.
bool Search::confirm(Node& node) {
  node.is_claimed = true;
  const bool is_switched = node.parent->round->still_holds(node.gain);
  if (!is_switched) start(node);
  Round* round = is_switched ? node.parent->round.get() : node.round.get();
  if (round == nullptr) return false;
  keep_awake(is_switched ? *node.parent : node);
  node.attempt.proof = round->trials().confirm(is_switched ? node.gain.index : -1);
  if (node.attempt.proof.right > 0) return true;
  const auto score = is_switched ? round->trials().score(node.gain.index, 0) : std::nullopt;
  node.gain.score = score.value_or(Score{.failing = 1, .broken = is_switched ? 1 : 0});
  weigh(node);
  return false;
}

std::optional<Attempt> Search::next_fix(const Budget& budget, std::size_t most_steps) {
  for (Node* node = most_promising(most_steps); node != nullptr;
       node = most_promising(most_steps)) {
    if (node->parent != nullptr && node->gain.score.is_perfect() && !node->is_claimed) {
      if (confirm(*node)) return node->attempt;
    } else if (budget.is_spent()) {
      break;
    } else if (!node->is_started) {
      start(*node);
      if (node->round && !node->round->has_failures() && !std::exchange(node->is_claimed, true)) {
        node->attempt.proof = node->round->trials().confirm(-1);
        if (node->attempt.proof.right > 0) return node->attempt;
      }
    } else {
      keep_awake(*node);
      const Stopwatch watch;
      for (Gain& gain : node->round->advance(budget)) add_child(*node, std::move(gain));
      node->seconds += watch.seconds();
    }
  }
  return std::nullopt;
}

void Search::refute(const Attempt& fix, const Result& result) {
  if (result.counterexample) corpus_.add_counterexample(result.counterexample->failure.input);
  std::ranges::copy(marked_lines(result), std::back_inserter(experience_.marked));
  for (Node& node : nodes_) {
    if (node.attempt.text != fix.text) continue;
    node.is_started = false;
    confirm(node);
    node.attempt.proof = {};
  }
}

bool Search::passes(const std::string& text) {
  const auto code = outline_of(text, syntax_of(inspection_.program.language_id()).value());
  const Sites sites = code ? sites_of(*code) : Sites();
  const auto lab = code ? Lab::build(inspection_.program, *code, sites, {}) : nullptr;
  if (!lab) return false;
  Trials trials(inspection_, corpus_, *lab, code->syntax);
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
  for (const Node& node : nodes_) {
    const bool is_tried = node.is_claimed || !node.gain.score.is_perfect();
    if (node.parent != nullptr && !node.is_outdone && is_tried &&
        std::ranges::all_of(node.attempt.steps, is_clean))
      attempts.push_back(node.attempt);
  }
  std::ranges::stable_sort(attempts, {}, badness);
  return attempts;
}

}  // namespace tiltjudge::debugger
