#include "harness/problems/puzzle/search/edits.h"

#include <algorithm>
#include <vector>

#include "harness/problems/puzzle/search/placements.h"

namespace tiltjudge {
namespace {

std::array<Cell*, 3> pieces_of(Board& board) { return {&board.hole, &board.red, &board.blue}; }

Spots occupied(const Board& board) {
  return only(interior_index(board.hole)) | only(interior_index(board.red)) |
         only(interior_index(board.blue));
}

/// Exchanges each bit of `mask` with the bit `distance` above it.
Spots exchanged(Spots bits, Spots mask, int distance) {
  const Spots differing = (bits ^ bits >> distance) & mask;
  return bits ^ differing ^ differing << distance;
}

Board transposed(Board board) {
  board.walls = exchanged(board.walls, 0x00AA00AA00AA00AA, 7);
  board.walls = exchanged(board.walls, 0x0000CCCC0000CCCC, 14);
  board.walls = exchanged(board.walls, 0x00000000F0F0F0F0, 28);
  std::swap(board.rows, board.cols);
  for (Cell* piece : pieces_of(board)) std::swap(piece->row, piece->col);
  return board;
}

Board upside_down(Board board) {
  board.walls = __builtin_bswap64(board.walls) >> 8 * (kMaxSide - board.rows);
  for (Cell* piece : pieces_of(board)) piece->row = board.rows - 1 - piece->row;
  return board;
}

Cell random_cell(const Board& board, RandomSource& random) {
  return {random.between(1, board.rows - 2), random.between(1, board.cols - 2)};
}

bool holds_piece(const Board& board, Cell cell) {
  return cell == board.hole || cell == board.red || cell == board.blue;
}

/// Moves `piece`, a member of `board`, to one of `spots`, clearing any wall there.
void relocate(Board& board, Cell& piece, Spots spots, RandomSource& random) {
  piece = cell_at(pick_spot(spots, random));
  board.set_wall(piece, false);
}

void slide_wall(Board& board, RandomSource& random) {
  const Cell from = cell_at(pick_spot(board.walls, random));
  const Cell to{from.row + random.between(-1, 1), from.col + random.between(-1, 1)};
  board.set_wall(from, false);
  if (board.is_interior(to) && !holds_piece(board, to)) board.set_wall(to);
}

/// `board` must have room for its pieces with a row less.
Board without_any_row(Board board, RandomSource& random) {
  const int row = random.between(1, board.rows - 2);
  const Spots others = interior_of(board) & ~(Spots{0xFF} << interior_index({row, 1}));
  for (Cell* piece : pieces_of(board)) {
    if (piece->row != row) continue;
    const Spots vacant = others & ~occupied(board);
    const Spots floor = vacant & ~board.walls;
    relocate(board, *piece, floor != 0 ? floor : vacant, random);
  }
  return *without_row(board, row);
}

}  // namespace

std::span<const Shape> all_shapes() {
  static const std::vector<Shape> shapes = [] {
    std::vector<Shape> found;
    for (int rows = kMinSide; rows <= kMaxSide; ++rows) {
      for (int cols = kMinSide; cols <= kMaxSide; ++cols) {
        if (Shape{rows, cols}.interior_area() >= 3) found.push_back({rows, cols});
      }
    }
    std::ranges::stable_sort(found, {}, &Shape::interior_area);
    return found;
  }();
  return shapes;
}

Board random_board(Shape shape, int wall_sixteenths, RandomSource& random) {
  Board board{shape.rows, shape.cols, 0, {}, {}, {}};
  for (Cell* piece : pieces_of(board)) {
    Cell cell = random_cell(board, random);
    while (holds_piece(board, cell)) cell = random_cell(board, random);
    *piece = cell;
  }
  // Each binary digit of the chance, the lowest first, halves it or halves its complement.
  for (int digit = 0; digit < 4; ++digit) {
    const Spots coins = random.next();
    board.walls = (wall_sixteenths >> digit & 1) != 0 ? board.walls | coins : board.walls & coins;
  }
  board.walls &= interior_of(board) & ~occupied(board);
  return board;
}

Board turned(const Board& board, int symmetry) {
  Board result = symmetry >= 4 ? transposed(board) : board;
  for (int turn = 0; turn < symmetry % 4; ++turn) result = upside_down(transposed(result));
  return result;
}

Board turned_to(const Board& board, Shape shape, RandomSource& random) {
  const Board result = turned(board, random.below(kSymmetries));
  return shape_of(result) == shape ? result : transposed(result);
}

Board padded(const Board& board, Shape shape, RandomSource& random) {
  const int down = random.between(0, shape.rows - board.rows);
  const int right = random.between(0, shape.cols - board.cols);
  Board result = board;
  result.rows = shape.rows;
  result.cols = shape.cols;
  result.walls = interior_of(result) & ~((interior_of(board) & ~board.walls) << (down * 8 + right));
  for (Cell* piece : pieces_of(result)) *piece = {piece->row + down, piece->col + right};
  return result;
}

Board nudged(Board board, RandomSource& random) {
  const Spots vacant = interior_of(board) & ~occupied(board);
  if (vacant == 0) return random_board(shape_of(board), 0, random);
  const int choice = random.below(8);
  if (choice < 2) {
    relocate(board, *random.pick(pieces_of(board)), vacant, random);
  } else if (choice < 4 && board.walls != 0) {
    slide_wall(board, random);
  } else if (choice < 5 && board.walls != 0) {  // Walls are the fewer, so they would only grow.
    board.walls ^= only(pick_spot(board.walls, random));
  } else {
    board.walls ^= only(pick_spot(vacant, random));
  }
  return board;
}

Board nudged(Board board, int times, RandomSource& random) {
  for (; times > 0; --times) board = nudged(board, random);
  return board;
}

std::optional<Board> without_row(const Board& board, int row) {
  Board result = board;
  for (Cell* piece : pieces_of(result)) {
    if (piece->row == row) return std::nullopt;
    if (piece->row > row) --piece->row;
  }
  const Spots above = only(interior_index({row, 1})) - 1;
  result.walls = (board.walls & above) | (board.walls >> 8 & ~above);
  --result.rows;
  return result;
}

std::optional<Board> without_column(const Board& board, int col) {
  const std::optional<Board> result = without_row(transposed(board), col);
  return result ? std::optional(transposed(*result)) : std::nullopt;
}

Board cut_to(Board board, Shape shape, RandomSource& random) {
  while (board.rows > shape.rows) board = without_any_row(board, random);
  while (board.cols > shape.cols) board = transposed(without_any_row(transposed(board), random));
  return board;
}

}  // namespace tiltjudge
