#include "harness/judge/diagnosis/lookalike.h"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

#include "harness/judge/answers.h"
#include "harness/support/interrupt.h"
#include "harness/support/text.h"

namespace tiltjudge {
namespace {

constexpr std::size_t kLeastFailing = 6;
/// A suspect must give the subject's wrong answer on this share of the failing boards.
constexpr double kLeastExplained = 0.95;
/// The subject must show this share of the suspect's failures. Far less will do where the wrong
/// answers are telling: nearly any mistake prints -1, but few print the same wrong count.
constexpr double kLeastShared = 0.9;
constexpr double kLeastSharedIfTelling = 0.1;
constexpr double kTellingShare = 0.5;
constexpr std::size_t kMostAlternatives = 2;

struct Match {
  const Solver* suspect = nullptr;
  TiltOrder order = kDirections;
  std::size_t explained = 0;     ///< Failing boards with the same wrong answer.
  std::size_t contradicted = 0;  ///< Passing boards that the suspect fails.
};

class Lineup {
 public:
  explicit Lineup(const Evidence& evidence) : sample_(evidence.all), variant_(evidence.variant) {
    // Small boards are quick to solve and rule most suspects out.
    for (const Failure& failure : sample_.failing) failing_.push_back(&failure);
    std::stable_sort(failing_.begin(), failing_.end(), [](const Failure* a, const Failure* b) {
      return a->item.board.interior_area() < b->item.board.interior_area();
    });
  }

  /// `suspect` in the order of tilts that fits best, if any fits.
  std::optional<Match> match(const Solver& suspect) const {
    std::optional<Match> best;
    Match next{&suspect};
    std::size_t least = static_cast<std::size_t>(std::ceil(kLeastExplained * failing_.size()));
    do {
      if (!explains(next, least)) continue;
      best = next;
      least = next.explained + 1;
    } while (least <= failing_.size() &&
             std::next_permutation(next.order.begin(), next.order.end()));
    if (best && !count_contradictions(*best)) return std::nullopt;
    return best;
  }

  /// Of the boards that the suspect fails, the share that the subject fails in the same way.
  double shared(const Match& match) const {
    const double both = match.explained * static_cast<double>(sample_.failed) / failing_.size();
    const double suspect_only = match.contradicted * static_cast<double>(sample_.passed) /
                                std::max<std::size_t>(sample_.passing.size(), 1);
    return both / (both + suspect_only);
  }

  double fit(const Match& match) const { return shared(match) * match.explained / failing_.size(); }

 private:
  std::string output_of(const Match& match, const Board& board) const {
    return to_text(match.suspect->solve_in_order(board, limit_of(variant_), match.order), variant_);
  }

  bool agrees(const Match& match, const Failure& failure) const {
    const std::string output = output_of(match, failure.item.board);
    const auto number = leading_number(output);
    if (number != expected_number(failure.item.fewest, variant_)) {
      return number == leading_number(failure.output);
    }
    return split_tokens(output) == split_tokens(failure.output);
  }

  bool explains(Match& match, std::size_t least) const {
    match.explained = failing_.size();
    std::size_t seen = 0;
    for (const Failure* failure : failing_) {
      if (!agrees(match, *failure)) --match.explained;
      const bool hopeless = ++seen <= 8 && failing_.size() - match.explained > 2;
      if (hopeless || match.explained < least) return false;
    }
    return true;
  }

  /// Returns false as soon as the suspect fails too much that the subject passes.
  bool count_contradictions(Match& match) const {
    const double least = are_telling() ? kLeastSharedIfTelling : kLeastShared;
    return std::all_of(sample_.passing.begin(), sample_.passing.end(), [&](const Case& item) {
      if (!is_right(output_of(match, item.board), item, variant_)) ++match.contradicted;
      return shared(match) >= least;
    });
  }

  /// Whether the subject claims wins that are not there, rather than missing ones that are.
  bool are_telling() const {
    const auto claims_too_much = [&](const Failure* failure) {
      const int expected = expected_number(failure->item.fewest, variant_);
      const int printed = leading_number(failure->output).value_or(kImpossible);
      return printed > 0 && (expected <= 0 || printed < expected);
    };
    return std::count_if(failing_.begin(), failing_.end(), claims_too_much) >=
           kTellingShare * failing_.size();
  }

  const Sample& sample_;
  Variant variant_;
  std::vector<const Failure*> failing_;
};

std::string grounds(const Match& match, const Sample& sample) {
  const std::size_t failing = sample.failing.size();
  const std::string same =
      fmt::format("The built-in mistake {} gives the same wrong answer on {} failing boards",
                  match.suspect->name,
                  match.explained == failing ? fmt::format("all {}", failing)
                                             : fmt::format("{} of {}", match.explained, failing));
  if (sample.passing.empty()) return same + '.';
  const std::string passing = counted(sample.passing.size(), "board");
  if (match.contradicted == 0) return fmt::format("{}, and passes the same {}.", same, passing);
  return fmt::format("{}, but also fails {} of {} that this passes.", same, match.contradicted,
                     passing);
}

}  // namespace

std::optional<Diagnosis> diagnose_lookalike(const Evidence& evidence,
                                            std::span<const Solver> suspects) {
  const Sample& sample = evidence.all;
  if (sample.failing.size() < kLeastFailing) return std::nullopt;
  const Lineup lineup(evidence);
  std::vector<Match> matches;
  for (const Solver& suspect : suspects) {
    throw_if_interrupted();
    if (!suspect.serves(evidence.variant)) continue;
    if (const auto match = lineup.match(suspect)) matches.push_back(*match);
  }
  if (matches.empty()) return std::nullopt;
  std::stable_sort(matches.begin(), matches.end(),
                   [&](const Match& a, const Match& b) { return lineup.fit(a) > lineup.fit(b); });
  const Match& best = matches.front();
  const bool exact = best.explained == sample.failing.size() && best.contradicted == 0;
  Diagnosis diagnosis{
      std::string(best.suspect->name),
      {fmt::format("{}{} Look for {}. {}", exact ? "" : "Closest known mistake: ",
                   best.suspect->description, best.suspect->look_for, grounds(best, sample))}};
  for (const Match& other : std::span(matches).subspan(1)) {
    if (lineup.fit(other) < lineup.fit(best) || diagnosis.sentences.size() > kMostAlternatives)
      break;
    diagnosis.sentences.push_back(fmt::format("The mistake {} fits as well: {} Look for {}.",
                                              other.suspect->name, other.suspect->description,
                                              other.suspect->look_for));
  }
  return diagnosis;
}

}  // namespace tiltjudge
