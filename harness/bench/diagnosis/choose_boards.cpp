#include "harness/bench/diagnosis/choose_boards.h"

#include <algorithm>
#include <cmath>
#include <queue>
#include <set>

#include "harness/problems/puzzle/diagnosis/mistake_matcher.h"
#include "harness/problems/puzzle/diagnosis/telling_boards.h"
#include "harness/problems/puzzle/generate/portfolio.h"
#include "harness/problems/puzzle/generate/simpler_boards.h"
#include "harness/problems/puzzle/search/edits.h"
#include "harness/problems/puzzle/search/search.h"

namespace tiltjudge {
namespace {

constexpr std::size_t kBoardsChosen = 500;
constexpr int kWitnessesPerSolver = 48;
constexpr int kRandomBoards = 1500;

/// Roughly the work of a search with no visited set that copies the board.
double cost_of(const Board& board) {
  return std::sqrt(1 + Search(board).sequences_tried() / 2000.0) *
         (1 + board.interior_area() / 16.0);
}

template <typename Test>
Case shrunk_while(Case item, Test test) {
  for (auto shrinks = shrinkable(item).shrinks(); const auto next = shrinks.next();) {
    if (test(next->value())) return shrunk_while(next->value(), test);
  }
  return item;
}

/// Small boards that `solver` fails, every other one with a wrong count if it ever gives one.
void add_witnesses(const Solver& solver, std::span<const Case> stream, RandomSource& random,
                   std::set<Board>& boards) {
  const Variant variant = solver.serves(Variant::kCount) ? Variant::kCount : solver.variants[0];
  const std::vector<TiltOrder> orders = solver.distinct_orders();
  for (int turn = 0; turn < kWitnessesPerSolver; ++turn) {
    const Hypothesis hypothesis(solver, orders[turn / 2 % orders.size()], variant);
    const auto shows = [&](const Case& item) {
      return hypothesis.fails(item) && (turn % 2 == 0 || hypothesis.outcome(item).number > 0);
    };
    const auto rest = stream.subspan(random.below(stream.size() / 2));
    const auto found = std::ranges::find_if(rest, shows);
    if (found != rest.end()) boards.insert(shrunk_while(*found, shows).board);
  }
}

std::set<Board> candidate_boards() {
  RandomSource random(1);
  std::vector<Case> stream;
  for (const std::uint64_t block : {0, 1}) {
    std::ranges::copy(aimed_block(1, Variant::kCount, block), std::back_inserter(stream));
  }
  std::set<Board> boards;
  for (const Solver& solver : faulty_solvers()) add_witnesses(solver, stream, random, boards);
  for (int count = 0; count < kRandomBoards; ++count) {
    const Shape shape{random.between(4, 7), random.between(4, 7)};
    boards.insert(random_board(shape, random.between(2, 6), random));
  }
  return boards;
}

/// What a board is good for: to expose a hypothesis, by a wrong count or a wrong yes or no, and to
/// tell two solvers apart.
struct Purpose {
  double weight;
  int served = 0;
};

struct Offer {
  Board board;
  double cost;
  std::vector<int> purposes = {};
};

class Chooser {
 public:
  void offer(const Board& board) {
    const Case item = quickly_solved(board);
    const int expected = expected_number(item.fewest, Variant::kCount);
    Offer& offer = offers_.emplace_back(Offer{board, cost_of(board)});
    std::size_t next = 0;
    const auto note = [&](bool serves, double weight) {
      if (next == purposes_.size()) purposes_.push_back({weight});
      if (serves) offer.purposes.push_back(static_cast<int>(next));
      ++next;
    };
    std::vector<int> firsts;
    for (const Hypothesis& hypothesis : hypotheses_) {
      const int number = hypothesis.solve(board).tilts;
      const double weight = hypothesis.solver().order_matters == OrderMatters::kWhole ? 0.125 : 1;
      note(number != expected, weight);
      note(number != expected && number > 0, weight / 4);
      note((number > 0) != (expected > 0), weight / 4);
      if (hypothesis.order() == kDirections) firsts.push_back(number);
    }
    for (std::size_t one = 0; one < firsts.size(); ++one) {
      for (std::size_t other = 0; other < one; ++other) note(firsts[one] != firsts[other], 0.05);
    }
  }

  /// Greedily. As a worth can only fall, a stale one is a bound.
  std::vector<Offer> choose(std::size_t count) {
    std::priority_queue<std::pair<double, std::size_t>> queue;
    for (std::size_t index = 0; index < offers_.size(); ++index) queue.emplace(HUGE_VAL, index);
    std::vector<Offer> chosen;
    while (chosen.size() < count) {
      const std::size_t index = queue.top().second;
      queue.pop();
      if (const double worth = worth_of(offers_[index]); worth < queue.top().first) {
        queue.emplace(worth, index);
        continue;
      }
      for (const int purpose : offers_[index].purposes) ++purposes_[purpose].served;
      chosen.push_back(offers_[index]);
    }
    return chosen;
  }

 private:
  double worth_of(const Offer& offer) const {
    double worth = 0;
    for (const int index : offer.purposes) {
      const auto [weight, served] = purposes_[index];
      worth += served == 0 ? 8 * weight : weight / (served * served);
    }
    return worth / offer.cost;
  }

  std::vector<Hypothesis> hypotheses_ = hypotheses_among(faulty_solvers(), Variant::kCount);
  std::vector<Purpose> purposes_;
  std::vector<Offer> offers_;
};

std::string line_of(const Board& board) {
  std::string rows = to_text(board);
  rows.erase(0, rows.find('\n') + 1);
  std::replace(rows.begin(), rows.end() - 1, '\n', ' ');
  return rows;
}

}  // namespace

std::string choose_telling_boards() {
  Chooser chooser;
  for (const Board& board : candidate_boards()) chooser.offer(board);
  std::vector<Offer> chosen = chooser.choose(kBoardsChosen);
  std::ranges::stable_sort(std::span(chosen).first(kPanelSize), {}, &Offer::cost);
  std::ranges::stable_sort(std::span(chosen).subspan(kPanelSize), {}, &Offer::cost);
  std::string text;
  for (const Offer& offer : chosen) text += line_of(offer.board);
  return text;
}

}  // namespace tiltjudge
