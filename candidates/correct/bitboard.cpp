// Breadth-first search on 64-bit words, built for speed: a roll is one bit scan, each position is
// tilted only across the axis it arrived on, and the inner loop has no unpredictable branch.
#include "candidates/solver.h"

namespace tiltjudge::correct {
namespace {

using Bits = std::uint64_t;

constexpr Bits kLeftColumn = 0x0101010101010101;
constexpr Bits kRightColumn = kLeftColumn << 7;

/// Horizontal or vertical. Forward is toward higher bits: right or down.
struct Axis {
  Bits forward_stops;  ///< The cells where a roll ends: before a wall, or in the hole.
  Bits backward_stops;
  Bits forward_lane;  ///< The line through bit 0, and the line through bit 63.
  Bits backward_lane;
  int stride;

  int forward(int cell) const {
    return cell + __builtin_ctzll(forward_stops >> cell & forward_lane);
  }
  int backward(int cell) const {
    return cell - __builtin_clzll(backward_stops << (63 - cell) & backward_lane);
  }
};

std::array<Axis, 2> axes_of(const Board& board) {
  const Bits columns = kLeftColumn * ((1U << (board.cols - 2)) - 1);
  const Bits open = columns >> 8 * (kMaxSide - board.rows) & ~board.walls;
  const Bits hole = Bits{1} << interior_index(board.hole);
  return {
      {{~(open >> 1) | kRightColumn | hole, ~(open << 1) | kLeftColumn | hole, ~Bits{}, ~Bits{}, 1},
       {~(open >> 8) | hole, ~(open << 8) | hole, kLeftColumn, kRightColumn, 8}}};
}

struct Node {
  std::uint8_t red;
  std::uint8_t blue;
  std::uint16_t turn;  ///< Twice the tilts made so far, plus the axis to tilt along next.
};

Answer solve(const Board& board, int limit) {
  const std::array<Axis, 2> axes = axes_of(board);
  const int hole = interior_index(board.hole);
  std::array<Bits, 64> closed;  // For each red cell, the blue cells seen with it or lost in.
  closed.fill(Bits{1} << hole);
  std::array<Node, 64 * 64> queue;
  const auto red = static_cast<std::uint8_t>(interior_index(board.red));
  const auto blue = static_cast<std::uint8_t>(interior_index(board.blue));
  queue[0] = {red, blue, 0};
  queue[1] = {red, blue, 1};
  closed[red] |= Bits{1} << blue;
  for (int head = 0, tail = 2; head < tail && queue[head].turn / 2 < limit; ++head) {
    const Node from = queue[head];
    const Axis& axis = axes[from.turn & 1];
    const auto wins_or_queues = [&](int new_red, int new_blue, int back, bool red_behind) {
      const int shared = new_red == new_blue && new_red != hole ? back : 0;
      const int red_back = shared * static_cast<int>(red_behind);
      new_red += red_back;
      new_blue += shared - red_back;
      const int fresh = static_cast<int>(~closed[new_red] >> new_blue & 1);
      closed[new_red] |= Bits{1} << new_blue;
      queue[tail] = {static_cast<std::uint8_t>(new_red), static_cast<std::uint8_t>(new_blue),
                     static_cast<std::uint16_t>((from.turn ^ 1) + 2)};
      tail += fresh;
      return (fresh & static_cast<int>(new_red == hole)) != 0;
    };
    const bool red_lower = from.red < from.blue;
    if (wins_or_queues(axis.forward(from.red), axis.forward(from.blue), -axis.stride, red_lower) ||
        wins_or_queues(axis.backward(from.red), axis.backward(from.blue), axis.stride,
                       !red_lower)) {
      return {from.turn / 2 + 1};
    }
  }
  return {};
}

}  // namespace

Solver bitboard() {
  return {.name = "bitboard",
          .description = "Breadth-first search in which a roll is one bit scan; the fastest.",
          .variants = {Variant::kCount, Variant::kPossible, Variant::kUnbounded},
          .solve = solve};
}

}  // namespace tiltjudge::correct
