#include "harness/judge/diagnosis/lookalike.h"

#include <fmt/core.h>

#include <algorithm>

#include "harness/judge/answers.h"
#include "harness/judge/diagnosis/lineup.h"
#include "harness/support/interrupt.h"
#include "harness/support/text.h"

namespace tiltjudge {
namespace {

constexpr std::size_t kLeastFailing = 8;
/// A suspect is named if it is this near, and another mistake is not nearly as near.
constexpr double kNear = 0.15;
/// A suspect that fails far more often can still be named if it gives every wrong answer of the
/// subject and these are telling: nearly any mistake prints -1, but few claim the same false win.
constexpr double kFarthestIfTelling = 0.9;
constexpr std::size_t kMostNamed = 2;

double nearly_as_near(double distance) { return distance == 0 ? 0 : 2 * distance + 0.03; }

bool answers_are_telling(const Evidence& evidence) {
  const std::vector<Failure>& failing = evidence.all.failing;
  const auto claims_false_win = [&](const Failure& failure) {
    const int expected = expected_number(failure.item.fewest, evidence.variant);
    const int printed = leading_number(failure.output).value_or(kImpossible);
    return printed > 0 && (expected <= 0 || printed < expected);
  };
  return 2 * std::count_if(failing.begin(), failing.end(), claims_false_win) > std::ssize(failing);
}

/// Nearest first, one for each mistake, and only those that the nearest does not rule out.
std::vector<Match> nearest_mistakes(const Evidence& evidence, std::span<const Solver> suspects,
                                    double farthest) {
  const Lineup lineup(evidence);
  std::vector<Match> matches;
  for (const Solver& suspect : suspects) {
    throw_if_interrupted();
    const auto match =
        suspect.serves(evidence.variant) ? lineup.match(suspect, farthest) : std::nullopt;
    if (!match) continue;
    matches.push_back(*match);
    farthest = std::min(farthest, nearly_as_near(match->distance));
  }
  std::stable_sort(matches.begin(), matches.end(),
                   [](const Match& a, const Match& b) { return a.distance < b.distance; });
  std::vector<Match> distinct;
  for (const Match& match : matches) {
    const auto is_form_of = [&](const Match& other) {
      return other.suspect->look_for == match.suspect->look_for;
    };
    if (match.distance <= farthest && std::none_of(distinct.begin(), distinct.end(), is_form_of))
      distinct.push_back(match);
  }
  return distinct;
}

std::vector<Match> named_mistakes(const Evidence& evidence, std::span<const Solver> suspects) {
  // Looking for a twin first is far quicker, as one difference rules a suspect out.
  std::vector<Match> matches = nearest_mistakes(evidence, suspects, 0);
  if (matches.empty()) matches = nearest_mistakes(evidence, suspects, nearly_as_near(kNear));
  if (!matches.empty() && matches.front().distance <= kNear) return matches;
  if (!answers_are_telling(evidence)) return {};
  matches = nearest_mistakes(evidence, suspects, kFarthestIfTelling);
  std::erase_if(
      matches, [&](const Match& match) { return match.same_answer < evidence.all.failing.size(); });
  matches.resize(std::min<std::size_t>(matches.size(), 1));
  return matches;
}

std::string grounds(const Match& match, const Sample& sample) {
  const std::size_t failing = sample.failing.size();
  std::string text = fmt::format(
      "The built-in {} gives the same wrong answer on {} {} failing boards", match.suspect->name,
      match.same_answer == failing ? "all" : fmt::format("{} of", match.same_answer), failing);
  if (match.other_answer > 0) text += fmt::format(" and another on {}", match.other_answer);
  if (sample.passing.empty()) return text + '.';
  const std::string passing = counted(sample.passing.size(), "board");
  if (match.contradicted == 0) return fmt::format("{}, and passes the same {}.", text, passing);
  return fmt::format("{}, but also fails {} of {} that this passes.", text, match.contradicted,
                     passing);
}

std::string explanation(const Match& match) {
  const Solver& suspect = *match.suspect;
  const std::string which =
      suspect.is_one_way ? fmt::format(" That direction is {}.", name_of(match.order[0])) : "";
  return fmt::format("{}{} Look for {}.", suspect.description, which, suspect.look_for);
}

}  // namespace

std::optional<Diagnosis> diagnose_lookalike(const Evidence& evidence,
                                            std::span<const Solver> suspects) {
  if (evidence.all.failing.size() < kLeastFailing) return std::nullopt;
  const std::vector<Match> matches = named_mistakes(evidence, suspects);
  if (matches.empty() || matches.size() > kMostNamed) return std::nullopt;
  const Match& best = matches.front();
  if (matches.size() == 1) {
    return {{std::string(best.suspect->name),
             {fmt::format("{}{} {}", best.distance == 0 ? "" : "Closest known mistake: ",
                          explanation(best), grounds(best, evidence.all))}}};
  }
  return {{fmt::format("{} or {}", best.suspect->name, matches[1].suspect->name),
           {fmt::format("Two mistakes behave like this. One: {} The other: {} {}",
                        explanation(best), explanation(matches[1]), grounds(best, evidence.all))}}};
}

}  // namespace tiltjudge
