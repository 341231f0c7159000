// A board of the two-marble puzzle, and its canonical text.
#pragma once

#include <array>
#include <compare>
#include <cstdint>
#include <iosfwd>
#include <string>

namespace tiltjudge {

inline constexpr int kMinSide = 3;
inline constexpr int kMaxSide = 10;

/// Counted from 0 at the top left corner of the border.
struct Cell {
  int row = 0;
  int col = 0;

  friend auto operator<=>(const Cell&, const Cell&) = default;
};

enum class Direction : std::uint8_t { kLeft, kRight, kUp, kDown };

inline constexpr std::array kDirections{Direction::kLeft, Direction::kRight, Direction::kUp,
                                        Direction::kDown};

/// `L`, `R`, `U` or `D`.
constexpr char letter(Direction direction) { return "LRUD"[static_cast<int>(direction)]; }

/// The bit of `Board::walls` that stands for an interior cell.
constexpr int interior_index(Cell cell) { return (cell.row - 1) * 8 + (cell.col - 1); }

struct Board {
  int rows = 0;  ///< The border included, as in the header line.
  int cols = 0;
  std::uint64_t walls = 0;  ///< Interior walls, by `interior_index`. Bits off the board are 0.
  Cell hole;
  Cell red;
  Cell blue;

  constexpr bool is_interior(Cell cell) const {
    return cell.row >= 1 && cell.row <= rows - 2 && cell.col >= 1 && cell.col <= cols - 2;
  }
  constexpr bool is_wall(Cell cell) const {
    return !is_interior(cell) || (walls >> interior_index(cell) & 1) != 0;
  }
  /// `cell` must be interior.
  constexpr void set_wall(Cell cell, bool wall = true) {
    const std::uint64_t bit = std::uint64_t{1} << interior_index(cell);
    walls = wall ? walls | bit : walls & ~bit;
  }
  /// The character that stands for `cell`: one of `#.ORB`.
  constexpr char at(Cell cell) const {
    if (is_wall(cell)) return '#';
    return cell == hole ? 'O' : cell == red ? 'R' : cell == blue ? 'B' : '.';
  }
  constexpr int interior_area() const { return (rows - 2) * (cols - 2); }

  friend auto operator<=>(const Board&, const Board&) = default;
};

/// Whether the size is in range and the three pieces stand on three different floor cells.
bool is_valid(const Board& board);

/// The exact bytes a judge feeds: the header, the rows, and LF after every line.
std::string to_text(const Board& board);

std::ostream& operator<<(std::ostream& out, const Board& board);

}  // namespace tiltjudge
