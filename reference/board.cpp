#include "tiltjudge/board.h"

#include <ostream>

namespace tiltjudge {
namespace {

bool side_in_range(int side) { return side >= kMinSide && side <= kMaxSide; }

std::uint64_t interior_bits(const Board& board) {
  const std::uint64_t one_row = (std::uint64_t{1} << (board.cols - 2)) - 1;
  std::uint64_t bits = 0;
  for (int row = 1; row <= board.rows - 2; ++row) bits |= one_row << interior_index({row, 1});
  return bits;
}

}  // namespace

bool is_valid(const Board& board) {
  return side_in_range(board.rows) && side_in_range(board.cols) &&
         (board.walls & ~interior_bits(board)) == 0 && !board.is_wall(board.hole) &&
         !board.is_wall(board.red) && !board.is_wall(board.blue) && board.red != board.blue &&
         board.red != board.hole && board.blue != board.hole;
}

std::string to_text(const Board& board) {
  std::string text = std::to_string(board.rows) + ' ' + std::to_string(board.cols) + '\n';
  const std::size_t header = text.size();
  const int line = board.cols + 1;
  text.append(board.rows * line, '#');
  const auto at = [&](Cell cell) -> char& { return text[header + cell.row * line + cell.col]; };
  for (int row = 0; row < board.rows; ++row) {
    for (int col = 1; col < board.cols - 1; ++col) at({row, col}) = ".#"[board.is_wall({row, col})];
    at({row, board.cols}) = '\n';
  }
  if (board.is_interior(board.hole)) at(board.hole) = 'O';
  if (board.is_interior(board.red)) at(board.red) = 'R';
  if (board.is_interior(board.blue)) at(board.blue) = 'B';
  return text;
}

std::ostream& operator<<(std::ostream& out, const Board& board) { return out << to_text(board); }

}  // namespace tiltjudge
