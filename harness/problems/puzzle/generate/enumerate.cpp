#include "harness/problems/puzzle/generate/enumerate.h"

#include <algorithm>
#include <string>

#include "harness/problems/puzzle/search/maze.h"
#include "harness/support/errors.h"

namespace tiltjudge {
namespace {

constexpr std::uint64_t kPartSize = 4096;

std::uint64_t count_parts(Shape shape) { return (count_boards(shape) + kPartSize - 1) / kPartSize; }

/// Removes from `vacant` the spot that has `rank` others before it.
Cell take_spot(Spots& vacant, std::uint32_t rank) {
  Spots rest = vacant;
  for (; rank > 0; --rank) rest &= rest - 1;
  const int spot = std::countr_zero(rest);
  vacant ^= only(spot);
  return cell_at(spot);
}

}  // namespace

std::uint64_t count_boards(Shape shape) {
  const std::uint64_t cells = shape.interior_area();
  return cells * (cells - 1) * (cells - 2) << (cells - 3);
}

Board numbered_board(Shape shape, std::uint64_t number) {
  const std::uint32_t cells = shape.interior_area();
  const auto pieces = static_cast<std::uint32_t>(number >> (cells - 3));
  Board board{shape.rows, shape.cols, 0, {}, {}, {}};
  Spots vacant = interior_of(board);
  board.hole = take_spot(vacant, pieces % cells);
  board.red = take_spot(vacant, pieces / cells % (cells - 1));
  board.blue = take_spot(vacant, pieces / cells / (cells - 1));
  for_each_spot(vacant, [&](int spot) {
    board.walls |= (number & 1) << spot;
    number >>= 1;
  });
  return board;
}

Enumeration::Enumeration(int most_cells) {
  if (most_cells > kMostEnumeratedCells) {
    throw InputError("error.too-many-cells", {{"cells", kMostEnumeratedCells}});
  }
  for (const Shape shape : all_shapes()) {
    if (shape.interior_area() <= most_cells) shapes_.push_back(shape);
  }
}

std::uint64_t Enumeration::boards() const {
  std::uint64_t total = 0;
  for (const Shape shape : shapes_) total += count_boards(shape);
  return total;
}

std::uint64_t Enumeration::parts() const {
  std::uint64_t total = 0;
  for (const Shape shape : shapes_) total += count_parts(shape);
  return total;
}

std::vector<Board> Enumeration::part(std::uint64_t index) const {
  auto shape = shapes_.begin();
  for (; shape != shapes_.end() && index >= count_parts(*shape); ++shape) {
    index -= count_parts(*shape);
  }
  std::vector<Board> boards;
  if (shape == shapes_.end()) return boards;
  boards.reserve(kPartSize);
  const std::uint64_t end = std::min(count_boards(*shape), (index + 1) * kPartSize);
  for (std::uint64_t number = index * kPartSize; number < end; ++number) {
    boards.push_back(numbered_board(*shape, number));
  }
  return boards;
}

}  // namespace tiltjudge
