#include "harness/problems/puzzle/shrink/shrinker.h"

#include <algorithm>
#include <unordered_set>

#include "harness/problems/puzzle/generate/simpler_boards.h"
#include "harness/problems/puzzle/shrink/shrink_candidates.h"

namespace tiltjudge {
namespace {

/// Once the boards proposed have so many interior cells in all, the search ends with the local
/// minimum it has. Large boards count for more, as they cost more to make and to run.
constexpr std::size_t kMostCellsProposed = 300'000;
/// It also ends after this many cells without a gain, times the square of the interior it has
/// reached. A small board is easy to read already.
constexpr std::size_t kShrinkingPatience = 400;
/// Likewise in a slow subject's seconds: 0.4 for the smallest board that needs eleven tilts.
constexpr double kPatienceSeconds = 0.002;
constexpr double kLeastPatienceSeconds = 0.4;
/// Boards per smaller shape in the first sweep, and at most.
constexpr int kFirstEffort = 2;
constexpr int kMostEffort = 64;

/// Alternates two moves. Descent takes the first RapidCheck shrink that fails, until none does.
/// As that gets stuck where any edit changes the answer, a sweep then tries smaller boards that
/// only resemble the failing one.
class Shrinker {
 public:
  Shrinker(const Case& failing, const FirstFailure& first_failure, const ShrinkOptions& options)
      : first_failure_(first_failure), options_(options), result_{failing}, candidates_(failing) {
    tried_.insert(failing.board);
  }

  Shrunk run() {
    // A shallow fault shows on tiny boards at once, which saves the whole descent.
    sweep(1);
    descend();
    for (int effort = kFirstEffort; has_candidates();) {
      if (sweep(effort)) {
        descend();
      } else if (!has_stalled()) {
        drift(effort);
        effort = std::min(effort * 2, kMostEffort);
      }
    }
    return result_;
  }

 private:
  bool has_stalled() const {
    const int area = result_.smallest.board.interior_area();
    return options_.seconds_since_gain() >
           std::max(kLeastPatienceSeconds, kPatienceSeconds * area * area);
  }

  bool has_candidates() const {
    const std::size_t area = result_.smallest.board.interior_area();
    return cells_proposed_ < kMostCellsProposed &&
           cells_proposed_ - cells_at_last_gain_ < kShrinkingPatience * area * area &&
           !candidates_.exhausted(result_.smallest) && !cut_short_ && !has_stalled();
  }

  void descend() {
    while (!result_.minimal && !cut_short_) {
      std::vector<Case> shrinks;
      rc::Seq<rc::Shrinkable<Case>> sequence = shrinkable(result_.smallest).shrinks();
      while (const auto next = sequence.next()) shrinks.push_back(next->value());
      const bool found = try_all(shrinks);
      result_.minimal = !found && !cut_short_;
    }
  }

  /// Whether it found a failing board of a smaller shape.
  bool sweep(int effort) {
    for (const Shape shape : all_shapes()) {
      if (shape.interior_area() >= result_.smallest.board.interior_area() || cut_short_ ||
          has_stalled())
        break;
      if (try_all(candidates_.of_shape(shape, effort))) return true;
    }
    return false;
  }

  /// Moves on to other failing boards that are no smaller, for the next sweeps to start from.
  void drift(int effort) {
    try_all(candidates_.neighbours(2 * effort));
    descend();
  }

  /// Whether one of `cases` fails. A board counts as tried only once it has run.
  bool try_all(const std::vector<Case>& cases) {
    for (const Case& item : cases) cells_proposed_ += item.board.interior_area();
    const std::vector<Case> fresh = untried(cases);
    if (fresh.empty() || cut_short_) return false;
    const std::span batch(fresh);
    const std::optional<std::size_t> failure = first_failure_(batch);
    cut_short_ = options_.should_stop();
    if (cut_short_ && !failure) return false;
    const auto run = failure ? batch.first(*failure + 1) : batch;
    for (const Case& item : run) tried_.insert(item.board);
    result_.tried += run.size();
    if (failure) learn(run.back());
    if (options_.on_progress) options_.on_progress(result_.smallest.board, result_.tried);
    return failure.has_value();
  }

  void learn(const Case& failing) {
    candidates_.learn(failing);
    if (!is_simpler(failing, result_.smallest)) return;
    const int area = result_.smallest.board.interior_area();
    result_.smallest = failing;
    result_.minimal = false;
    if (failing.board.interior_area() < area) cells_at_last_gain_ = cells_proposed_;
  }

  std::vector<Case> untried(const std::vector<Case>& cases) const {
    std::vector<Case> fresh;
    std::unordered_set<Board, BoardHash> listed;
    for (const Case& item : cases) {
      if (!tried_.contains(item.board) && listed.insert(item.board).second) fresh.push_back(item);
    }
    return fresh;
  }

  const FirstFailure& first_failure_;
  const ShrinkOptions& options_;
  Shrunk result_;
  ShrinkCandidates candidates_;
  std::unordered_set<Board, BoardHash> tried_;
  std::size_t cells_proposed_ = 0;
  std::size_t cells_at_last_gain_ = 0;
  bool cut_short_ = false;
};

}  // namespace

Shrunk shrink_board(const Case& failing, const FirstFailure& first_failure,
                    const ShrinkOptions& options) {
  return Shrinker(failing, first_failure, options).run();
}

}  // namespace tiltjudge
