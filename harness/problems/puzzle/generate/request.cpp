#include "harness/problems/puzzle/generate/request.h"

#include <fmt/format.h>

#include <algorithm>
#include <unordered_set>

#include "harness/problems/puzzle/features/features.h"
#include "harness/problems/puzzle/generate/enumerate.h"
#include "harness/problems/puzzle/generate/hard_boards.h"
#include "harness/problems/puzzle/generate/portfolio.h"
#include "harness/problems/puzzle/generate/reach.h"
#include "harness/problems/puzzle/search/search.h"
#include "harness/support/errors.h"
#include "harness/support/interrupt.h"
#include "harness/support/text.h"

namespace tiltjudge {
namespace {

using Take = std::function<void(const Case&)>;

/// Shapes of at most this interior are searched whole, so that a refusal is certain.
constexpr int kEnumeratedArea = 10;
/// Boards looked at without finding a new one, before giving up: about a second's worth.
constexpr int kPatience = 60'000;
/// Finds are held back until there are so many, so that a refusal comes before any output.
constexpr std::size_t kHeldBack = 2'000;
constexpr int kClimbSteps = 150;

Shape valid_shape(std::pair<int, int> size) {
  const Shape shape{size.first, size.second};
  if (std::ranges::count(all_shapes(), shape) != 0) return shape;
  throw InputError("error.no-such-size", {{"rows", shape.rows}, {"columns", shape.cols}});
}

void require_reachable(Shape shape, int answer) {
  if (can_reach(shape, answer)) return;
  if (answer < 1) {
    throw InputError("error.no-such-answer", {{"answer", answer}});
  }
  throw InputError("error.answer-too-long", {{"rows", shape.rows},
                                             {"columns", shape.cols},
                                             {"answer", answer},
                                             {"longest", hard_boards().longest_answer(shape)}});
}

/// Passes on the boards that meet a request, each once.
class Order {
 public:
  Order(const BoardRequest& request, const Take& take)
      : request_(request),
        take_(take),
        random_(request.seed),
        wanted_(features_named(request.features)) {
    if (request.size) shape_ = valid_shape(*request.size);
    if (request.answer) require_reachable(shape_.value_or(kLargestShape), *request.answer);
  }

  void fill() {
    const bool enumerated = shape_ && shape_->interior_area() <= kEnumeratedArea;
    enumerated ? enumerate(*shape_) : explore();
    if (!is_filled()) throw InputError(shortfall(enumerated));
    release();
  }

 private:
  bool is_filled() const { return found_.size() >= request_.count; }

  void enumerate(Shape shape) {
    std::vector<std::uint32_t> numbers(count_boards(shape));
    for (std::uint32_t number = 0; number < numbers.size(); ++number) numbers[number] = number;
    random_.shuffle(numbers);
    for (std::size_t index = 0; index < numbers.size() && !is_filled(); ++index) {
      offer(quickly_solved(numbered_board(shape, numbers[index])));
    }
  }

  /// Goes through the aimed stream, bending each board to the size and answer. Now and then it
  /// also climbs from the closest miss.
  void explore() {
    constexpr int kBoardsPerClimb = 64;
    std::pair<std::size_t, Case> closest;
    for (std::uint64_t number = 1; !is_filled() && misses_ < kPatience; ++number) {
      const Case item = fitted(next_aimed());
      const std::size_t met = offer(item);
      if (met >= closest.first) closest = {met, item};
      if (number % kBoardsPerClimb != 0 || wanted_.none()) continue;
      if (misses_ >= kBoardsPerClimb) climb(closest.second, closest.first);
      closest = {};
    }
  }

  Case next_aimed() {
    throw_if_interrupted();
    if (drawn_ % kBlockSize == 0) {
      block_ = aimed_block(request_.seed, request_.variant, drawn_ / kBlockSize);
    }
    return block_[drawn_++ % kBlockSize];
  }

  Case fitted(const Case& item) {
    const Shape shape = shape_.value_or(shape_of(item.board));
    const int answer = request_.answer.value_or(item.fewest);
    if (shape == shape_of(item.board) && answer == item.fewest) return item;
    if (!request_.answer && random_.one_in(4)) {
      return quickly_solved(
          turned_to(random_.pick(hard_boards().records_of(shape)).board, shape, random_));
    }
    return can_reach(shape, answer) ? fresh(shape, answer)
           : shape_                 ? fresh(shape, hard_boards().longest_answer(shape))
                                    : fresh(kLargestShape, answer);
  }

  /// Long answers come from few mazes, so one more nudge keeps the boards apart.
  Case fresh(Shape shape, int answer) {
    const Case item = maze_reaching(shape, answer, random_).pick(answer, random_);
    const Case other = quickly_solved(nudged(item.board, random_));
    misses_ += answer / kTiltLimit;
    return other.fewest == answer ? other : item;
  }

  void climb(Case item, std::size_t met) {
    for (int step = 0; step < kClimbSteps && !is_filled() && misses_ > 0; ++step) {
      const Board board = random_.one_in(8) ? turned_to(item.board, shape_of(item.board), random_)
                                            : nudged(item.board, random_.between(1, 2), random_);
      Case next = quickly_solved(board);
      if (request_.answer && next.fewest != request_.answer) {
        next = placed_for(board, *request_.answer, random_).value_or(next);
      }
      const std::size_t next_met = offer(next);
      if (next_met >= met) std::tie(item, met) = std::pair(next, next_met);
    }
  }

  /// Takes `item` if it is wanted. Returns how much of the request it meets.
  std::size_t offer(const Case& item) {
    ++misses_;
    if (request_.answer && item.fewest != request_.answer) return 0;
    const std::size_t met = wanted_.any() ? (features_of(item.board) & wanted_).count() : 0;
    if (met == wanted_.count() && found_.insert(BoardHash{}(item.board)).second) {
      misses_ = 0;
      held_.push_back(item);
      if (held_.size() >= kHeldBack) release();
    }
    return met + 1;
  }

  void release() {
    for (const Case& item : held_) take_(item);
    held_.clear();
  }

  Message shortfall(bool certain) const {
    if (found_.empty())
      return certain ? Message("error.no-board-exists") : Message("error.no-board-found");
    const std::vector<Message::Argument> counts{{"found", found_.size()},
                                                {"asked", request_.count}};
    return certain ? Message("error.few-boards-exist", counts)
                   : Message("error.few-boards-found", counts);
  }

  const BoardRequest& request_;
  const Take& take_;
  RandomSource random_;
  FeatureSet wanted_;
  std::optional<Shape> shape_;
  std::vector<Case> block_;
  std::uint64_t drawn_ = 0;
  std::unordered_set<std::size_t> found_;  ///< Hashes: a clash only skips a board.
  std::vector<Case> held_;
  int misses_ = 0;
};

}  // namespace

void generate(const BoardRequest& request, const Take& take) { Order(request, take).fill(); }

}  // namespace tiltjudge
