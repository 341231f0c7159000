#include "harness/debugger/search/search.h"

#include "harness/debugger/line_changes.h"
#include "harness/support/text.h"

namespace tiltjudge::debugger {
namespace {

/// Rounds whose workers stay alive.
constexpr std::size_t kMostAwake = 2;
/// A round that has been paid for goes on for this much longer before another is begun.
constexpr double kHeadStart = 0.9;
constexpr double kOutdoneCost = 1.6;
/// A slow round gives way to those that its gains have opened.
constexpr double kCostPerStep = 0.15 / steps_in(1);
constexpr double kMostTimeCost = 1.1;
/// An edit that fixes less, or has had fewer chances to break something, is too often an accident.
constexpr std::size_t kLeastFixed = 3;
constexpr double kLeastShare = 0.25;
constexpr int kLeastPassing = 12;
/// Two slips can cancel out, so a true fix of most failures may break a few inputs.
constexpr int kPassesPerLuckyOne = 20;
constexpr std::size_t kMostCompared = 12;
/// A sum or a product of a few numbers of so many digits overflows 32 bits.
constexpr std::size_t kDigitsOfALargeNumber = 8;

Message renumbered(const Message& message, const std::vector<Hunk>& hunks) {
  std::vector<Message::Argument> arguments = message.arguments();
  for (Message::Argument& argument : arguments) {
    auto* line = std::get_if<std::int64_t>(&argument.value);
    if (line != nullptr && argument.name == "line")
      *line = line_before(hunks, static_cast<int>(*line));
    if (auto* inner = std::get_if<Messages>(&argument.value)) {
      for (Message& each : *inner) each = renumbered(each, hunks);
    }
  }
  return {message.id(), std::move(arguments)};
}

std::vector<int> marked_lines(const Result& result) {
  std::vector<int> lines{result.counterexample ? result.counterexample->failure.line : 0};
  for (const Warning& warning : result.warnings) lines.push_back(warning.line);
  std::erase(lines, 0);
  return lines;
}

bool has_large_numbers(const Result& result) {
  const Counterexample& example = result.counterexample.value();
  const auto is_large = [](std::string_view word) {
    return word.size() >= kDigitsOfALargeNumber &&
           word.find_first_not_of("-.0123456789") == std::string_view::npos;
  };
  return std::ranges::any_of(
             std::array{&example.failure.input, &example.failure.output, &example.expected},
             [&](const std::string* text) {
               return std::ranges::any_of(split_tokens(*text), is_large);
             }) ||
         std::ranges::count(result.warnings, "undefined-behaviour", &Warning::kind) > 0;
}

bool outdoes(const Score& one, const Score& other) {
  return one.broken <= other.broken && std::ranges::includes(one.fixed, other.fixed);
}

}  // namespace

Search::Search(const Inspection& inspection, const Instrumenter& instrumenter,
               const std::string& found, std::stop_token stop)
    : inspection_(inspection),
      corpus_(inspection.problem, inspection.plan),
      experience_{instrumenter, std::move(stop),
                  some_answers(inspection.problem, inspection.plan)} {
  if (found.size() <= kLargestSmallInput) corpus_.add_input(found);
  survey(candidates_.emplace_back(Candidate{{inspection.program.text()}}));
}

Search::Search(const Inspection& inspection, const Instrumenter& instrumenter, const Result& result)
    : Search(inspection, instrumenter, result.counterexample.value().found, {}) {
  aim(result);
}

void Search::aim(const Result& result) {
  experience_.marked = marked_lines(result);
  experience_.has_large_numbers = has_large_numbers(result);
  experience_.is_unsafe = result.verdict == Verdict::kRuntimeError || !experience_.marked.empty();
  const std::vector<std::string_view> lines = split_lines(candidates_.front().attempt.text);
  for (int line = 1; line <= std::ssize(lines); ++line) {
    if (std::ranges::count(inspection_.plan.former_suspects, trimmed(lines[line - 1])) > 0)
      experience_.marked.push_back(line);
  }
  corpus_.add_counterexample(result.counterexample.value().failure.input);
  if (first_round() != nullptr) first_round()->begin();
}

void Search::survey(Candidate& candidate) {
  candidate.is_started = true;
  keep_awake(candidate);
  candidate.round = Round::of(inspection_, corpus_, experience_, candidate.attempt.text);
}

void Search::start(Candidate& candidate) {
  survey(candidate);
  if (candidate.round) candidate.round->begin();
}

void Search::rest() {
  for (Candidate* candidate : std::exchange(awake_, {})) {
    if (candidate->round) candidate->round->trials().rest();
  }
}

Round* Search::round_on(const Attempt& attempt) {
  for (Candidate& candidate : candidates_) {
    if (candidate.attempt.text != attempt.text) continue;
    candidate.is_started ? keep_awake(candidate) : start(candidate);
    return candidate.round.get();
  }
  return nullptr;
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
  return cost ? std::optional(
                    *cost + penalty +
                    std::min(kCostPerStep * static_cast<double>(candidate.spent), kMostTimeCost) -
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
  Step step{{line_before(hunks, gain.edit.line)},
            renumbered(gain.edit.cause, hunks),
            renumbered(gain.edit.what, hunks),
            gain.score,
            removes_prints(gain.edit.what)};
  for (const int line : gain.edit.more_lines) step.lines.push_back(line_before(hunks, line));
  attempt.steps.push_back(std::move(step));
  weigh(candidates_.emplace_back(Candidate{std::move(attempt), &parent, std::move(gain)}));
}

/// `edit` is negative if `round` is on the fix's own text.
void Search::compare(Attempt& fix, Round& round, int edit) {
  constexpr double kLeastTicks = 64;
  const Trials& original = first_round()->trials();
  const std::vector<int>& passing = original.passing();
  const std::size_t count = std::min(kMostCompared, passing.size());
  const std::vector<int> own = edit < 0 ? std::vector<int>() : round.edits()[edit].sites();
  double before = kLeastTicks;
  double after = kLeastTicks;
  Job job;
  for (std::size_t index = 0; index < count; ++index) {
    const Baseline& baseline = original.baselines()[passing[index * passing.size() / count]];
    const std::int64_t most = 16 * baseline.seen.ticks + 1024;
    Observation seen =
        round.trials().observe({edit, most, Tracing::kFirstVisits}, baseline.number, job);
    before += static_cast<double>(baseline.seen.ticks);
    after += static_cast<double>(seen.was_stopped() ? most : seen.ticks);
    std::ranges::sort(seen.reached);
    std::vector<int> apart;
    std::ranges::set_symmetric_difference(seen.reached, baseline.seen.reached,
                                          std::back_inserter(apart));
    std::erase_if(apart, [&](int site) { return std::ranges::count(own, site) > 0; });
    if (&round == first_round() && (!apart.empty() || seen.ticks != baseline.seen.ticks))
      fix.disturbed += 1 / static_cast<double>(count);
  }
  experience_.spent += job.spent;
  fix.slowdown = after / before;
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
  if (candidate.attempt.proof.right > 0) {
    compare(candidate.attempt, *round, is_switched ? candidate.gain.index : -1);
    return true;
  }
  Job job;
  std::vector<int> broken;
  const auto score =
      is_switched ? round->trials().score(candidate.gain.index, -1, broken, job) : std::nullopt;
  experience_.spent += job.spent;
  candidate.gain.score = score.value_or(Score{.failing = 1, .broken = is_switched ? 1 : 0});
  weigh(candidate);
  return false;
}

std::optional<Attempt> Search::next_fix(const Allowance& allowance, std::size_t most_steps,
                                        double dearest) {
  for (Candidate* candidate = most_promising(most_steps); candidate != nullptr;
       candidate = most_promising(most_steps)) {
    if (candidate->parent != nullptr && candidate->gain.score.is_perfect() &&
        !candidate->is_claimed) {
      const bool needs_build = !candidate->parent->round->still_holds(candidate->gain);
      if (candidate->attempt.cost > dearest || allowance.deadline.has_passed() ||
          (needs_build && std::isfinite(dearest) && allowance.is_spent()))
        break;
      if (confirm(*candidate)) return candidate->attempt;
    } else if (allowance.is_spent() || rank_of(*candidate) > dearest + kHeadStart) {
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
      const Steps before = experience_.spent;
      for (Gain& gain : candidate->round->advance(allowance))
        add_child(*candidate, std::move(gain));
      candidate->spent += experience_.spent - before;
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
  Trials trials(inspection_, corpus_, *build, tree->syntax, experience_.spent, experience_.stop);
  trials.refresh();
  return trials.probes().empty() && trials.confirm(-1).right > 0;
}

std::vector<Attempt> Search::fits_of_given_tests() const {
  std::vector<int> failing;
  for (const Baseline& each : first_round()->trials().baselines()) {
    if (each.fails && std::ranges::count(corpus_.given(), each.number) > 0)
      failing.push_back(each.number);
  }
  std::ranges::sort(failing);
  std::vector<Attempt> attempts;
  for (const Candidate& candidate : candidates_) {
    if (candidate.parent == &candidates_.front() && !failing.empty() &&
        std::ranges::includes(candidate.gain.score.fixed, failing))
      attempts.push_back(candidate.attempt);
  }
  std::ranges::stable_sort(attempts, {}, [](const Attempt& attempt) {
    const Score& score = attempt.steps[0].score;
    return attempt.cost - 2 * score.fixed_share() + 4.0 * score.broken / std::max(score.passing, 1);
  });
  return attempts;
}

std::vector<Attempt> Search::partial_fixes() const {
  const auto is_clean = [](const Step& step) {
    const Score& score = step.score;
    if (step.removes_prints) return score.broken == 0 && !score.fixed.empty();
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
