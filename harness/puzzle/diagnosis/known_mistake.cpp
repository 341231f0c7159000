#include "harness/puzzle/diagnosis/known_mistake.h"

#include <algorithm>

#include "harness/puzzle/answers.h"
#include "harness/puzzle/diagnosis/mistake_matcher.h"
#include "harness/support/interrupt.h"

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
  const std::vector<FailingCase>& failing = evidence.all.failing;
  const auto claims_false_win = [&](const FailingCase& failure) {
    const int expected = expected_number(failure.item.fewest, evidence.variant);
    const int printed = leading_number(failure.output).value_or(kImpossible);
    return printed > 0 && (expected <= 0 || printed < expected);
  };
  return 2 * std::count_if(failing.begin(), failing.end(), claims_false_win) > std::ssize(failing);
}

/// Nearest first, one for each mistake, and only those that the nearest does not rule out.
std::vector<Match> nearest_mistakes(const Evidence& evidence, std::span<const Solver> suspects,
                                    double farthest) {
  const MistakeMatcher matcher(evidence);
  std::vector<Match> matches;
  for (const Solver& suspect : suspects) {
    throw_if_interrupted();
    const auto match =
        suspect.serves(evidence.variant) ? matcher.match(suspect, farthest) : std::nullopt;
    if (!match) continue;
    matches.push_back(*match);
    farthest = std::min(farthest, nearly_as_near(match->distance));
  }
  std::stable_sort(matches.begin(), matches.end(),
                   [](const Match& a, const Match& b) { return a.distance < b.distance; });
  std::vector<Match> distinct;
  for (const Match& match : matches) {
    const auto is_form_of = [&](const Match& other) {
      return other.suspect->family == match.suspect->family;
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

Message grounds(const Match& match, const Sample& sample) {
  const std::string failing = match.same_answer == sample.failing.size() ? "all"
                              : match.other_answer == 0                  ? "some"
                                                                         : "mixed";
  const char* passing = sample.passing.empty()    ? ""
                        : match.contradicted == 0 ? "-agrees"
                                                  : "-differs";
  return {"grounds." + failing + passing,
          {{"solver", match.suspect->name},
           {"same", match.same_answer},
           {"other", match.other_answer},
           {"failing", sample.failing.size()},
           {"contradicted", match.contradicted},
           {"passing", sample.passing.size()}}};
}

Message explanation(const Match& match) {
  const Solver& suspect = *match.suspect;
  const Message direction("diagnosis.direction", {{"direction", name_of(match.order[0])}});
  return paragraph({Message("mistake." + std::string(suspect.name)),
                    suspect.is_one_way ? direction : Message(),
                    Message("look-for." + std::string(suspect.family))});
}

}  // namespace

std::optional<Diagnosis> diagnose_known_mistake(const Evidence& evidence,
                                                std::span<const Solver> suspects) {
  if (evidence.all.failing.size() < kLeastFailing) return std::nullopt;
  const std::vector<Match> matches = named_mistakes(evidence, suspects);
  if (matches.empty() || matches.size() > kMostNamed) return std::nullopt;
  const Match& best = matches.front();
  Message what = explanation(best);
  if (matches.size() > 1) {
    what = Message("diagnosis.either", {{"one", what}, {"other", explanation(matches[1])}});
  } else if (best.distance > 0) {
    what = Message("diagnosis.closest", {{"mistake", what}});
  }
  Diagnosis diagnosis{{}, {paragraph({what, grounds(best, evidence.all)})}};
  for (const Match& match : matches) diagnosis.mistake.emplace_back(match.suspect->name);
  return diagnosis;
}

}  // namespace tiltjudge
