#include "harness/puzzle/diagnosis/mistake_matcher.h"

#include <algorithm>

#include "harness/puzzle/answers.h"
#include "harness/support/text.h"

namespace tiltjudge {
namespace {

/// Being wrong on the same board, but with another answer, counts as this much of a difference.
constexpr double kOtherAnswerWeight = 0.3;
/// A suspect must account for most failures, however much more it may fail itself.
constexpr double kMostUnexplained = 0.35;
/// So that a bad start alone rules nobody out.
constexpr double kBoardsOfGrace = 6;
constexpr std::size_t kBoardsGlancedAt = 48;
constexpr std::size_t kDifferencesKept = 8;

void note_difference(Match& match, const Case& item) {
  if (match.differences.size() < kDifferencesKept) match.differences.push_back(&item);
}

/// Letters tell two wrong outputs apart only where the count is right.
bool is_same_answer(const std::string& output, const FailingCase& failure, Variant variant) {
  const auto number = leading_number(output);
  if (number != expected_number(failure.item.fewest, variant))
    return number == leading_number(failure.output);
  return split_tokens(output) == split_tokens(failure.output);
}

}  // namespace

MistakeMatcher::MistakeMatcher(const Evidence& evidence)
    : sample_(evidence.all), variant_(evidence.variant) {
  for (const FailingCase& failure : sample_.failing) failing_.push_back(&failure);
  std::stable_sort(failing_.begin(), failing_.end(),
                   [](const FailingCase* a, const FailingCase* b) {
                     return a->item.board.interior_area() < b->item.board.interior_area();
                   });
}

std::optional<Match> MistakeMatcher::match(const Solver& suspect, double farthest) const {
  std::optional<Match> best;
  std::optional<Match> last_tried;
  TiltOrder order = kDirections;
  do {
    Match next{&suspect, order};
    if (last_tried && !is_new_order(next, *last_tried)) continue;
    if (compare_failing(next, farthest) && compare_passing(next, farthest) &&
        (!best || next.distance < best->distance)) {
      best = next;
      farthest = next.distance;
    }
    last_tried = std::move(next);
  } while (!(best && best->distance == 0) && std::next_permutation(order.begin(), order.end()));
  return best;
}

std::string MistakeMatcher::output_of(const Match& match, const Board& board) const {
  return to_text(match.suspect->solve_in_order(board, limit_of(variant_), match.order), variant_);
}

/// Most mistakes do not depend on the order, and this spares them 23 comparisons.
bool MistakeMatcher::is_new_order(const Match& next, const Match& tried) const {
  return std::any_of(tried.differences.begin(), tried.differences.end(), [&](const Case* item) {
    return output_of(next, item->board) != output_of(tried, item->board);
  });
}

/// A glance at the passing boards, which spares a suspect that fails nearly everywhere the rest.
bool MistakeMatcher::fails_far_more(Match& match, double farthest) const {
  const std::size_t glanced = std::min(sample_.passing.size(), kBoardsGlancedAt);
  if (glanced == 0) return false;
  const double allowed_rate = farthest / (1 - farthest) * sample_.failed / sample_.passed;
  double allowed = 2 * allowed_rate * (glanced + kBoardsOfGrace) + (farthest > 0 ? 3 : 0);
  return std::any_of(sample_.passing.begin(), sample_.passing.begin() + glanced,
                     [&](const Case& item) {
                       if (is_right(output_of(match, item.board), item, variant_)) return false;
                       note_difference(match, item);
                       return --allowed < 0;
                     });
}

bool MistakeMatcher::compare_failing(Match& match, double farthest) const {
  const double most_unexplained = std::min(farthest, kMostUnexplained);
  double unexplained = 0;
  double seen = 0;
  for (const FailingCase* failure : failing_) {
    const std::string output = output_of(match, failure->item.board);
    if (++seen == kBoardsOfGrace && fails_far_more(match, farthest)) return false;
    if (is_same_answer(output, *failure, variant_)) {
      ++match.same_answer;
      continue;
    }
    const bool passes = is_right(output, failure->item, variant_);
    if (!passes) ++match.other_answer;
    unexplained += passes ? 1 : kOtherAnswerWeight;
    note_difference(match, failure->item);
    if (unexplained > most_unexplained * (seen + kBoardsOfGrace)) return false;
  }
  match.distance = unexplained / seen;
  return match.distance <= most_unexplained;
}

bool MistakeMatcher::compare_passing(Match& match, double farthest) const {
  const auto failed = static_cast<double>(sample_.failed);
  const double unexplained = match.distance * failed;
  for (const Case& item : sample_.passing) {
    if (is_right(output_of(match, item.board), item, variant_)) continue;
    note_difference(match, item);
    const double suspect_only =
        static_cast<double>(++match.contradicted * sample_.passed) / sample_.passing.size();
    match.distance = (unexplained + suspect_only) / (failed + suspect_only);
    if (match.distance > farthest) return false;
  }
  return true;
}

}  // namespace tiltjudge
