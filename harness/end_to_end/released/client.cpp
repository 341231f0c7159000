// A user's program that names everything in the public headers of commit 7785d37.
#include <tiltjudge/board.h>
#include <tiltjudge/board_reader.h>
#include <tiltjudge/compare.h>
#include <tiltjudge/gtest.h>
#include <tiltjudge/rapidcheck.h>
#include <tiltjudge/reference.h>

#include <iostream>
#include <sstream>

namespace {

using namespace tiltjudge;

static_assert(kMinSide == 3 && kMaxSide == 10 && kTiltLimit == 10 && kImpossible == -1);
static_assert(kDirections[3] == Direction::kDown && interior_index(Cell{2, 1}) == 8);
static_assert(expected_number(11, Variant::kUnbounded) == 11);
static_assert(expected_number(11, Variant::kPath) == -1);

void use_the_reference() {
  Board board{4, 6, 0, Cell{2, 1}, Cell{1, 3}, Cell{1, 4}};
  for (int col = 2; board.is_interior({2, col}); ++col) board.set_wall({2, col});
  std::stringstream text;
  text << board;
  if (!is_valid(board) || BoardReader(text, "text").next() != parse_board(to_text(board)) ||
      !board.is_wall({2, 2}) || board.at(board.hole) != 'O' || board.interior_area() != 8) {
    throw std::logic_error("the board has changed");
  }
  std::cout << fewest_tilts(board) << ' ';
  const auto sequence = shortest_sequence(board).value_or(std::vector<Direction>{});
  for (const Direction direction : sequence) std::cout << letter(direction);
  const Tilt left = tilt(board, Marbles{board.red, board.blue}, Direction::kLeft);
  std::cout << ' ' << expected_number(2, Variant::kPossible);
  if (left.collided && !left.wins() && !left.loses() && !left.red_dropped && !left.blue_dropped &&
      left.marbles.red.col == 1) {
    std::cout << " collided";
  }
  try {
    parse_board("3 5", "file");
  } catch (const BoardError&) {
    std::cout << " refused";
  }
}

void use_the_fuzzer() {
  const SolverFunction lenient = [](const Board& board) {
    return fewest_tilts(board) <= 11 ? fewest_tilts(board) : -1;
  };
  const CompareOptions options{.variant = Variant::kCount, .boards = 100, .seed = 2};
  const Disagreement found = find_disagreement(lenient, options).value_or(Disagreement{});
  std::cout << ' ' << found.expected << ' ' << found.actual << '\n';
  showValue(found.board, std::cerr);
  if (!agrees_with_reference(fewest_tilts, {Variant::kUnbounded, 100}) ||
      !is_valid(aimed_boards(Variant::kPath)(rc::Random(1)).value()) ||
      !is_valid(rc::gen::arbitrary<Board>()(rc::Random(1)).value())) {
    throw std::logic_error("the fuzzer has changed");
  }
}

}  // namespace

int main() try {
  use_the_reference();
  use_the_fuzzer();
} catch (const std::exception& error) {
  std::cerr << error.what() << '\n';
  return 1;
}
