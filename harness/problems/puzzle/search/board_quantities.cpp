// The quantities of a board's pieces, of its maze and of its search.
#include <algorithm>

#include "harness/problems/puzzle/search/edits.h"
#include "harness/problems/puzzle/search/quantities.h"
#include "harness/problems/puzzle/search/walks.h"

namespace tiltjudge {
namespace {

struct Piece {
  const char* name;
  Cell Board::*cell;

  int spot(const Board& board) const { return interior_index(board.*cell); }
};

constexpr std::array kPieces{Piece{"red", &Board::red}, Piece{"blue", &Board::blue},
                             Piece{"hole", &Board::hole}};

template <typename Measure>
Quantity of_layout(std::string name, Measure measure, Images images = kOneImage) {
  return {std::move(name), images, [measure](const Specimen& one) { return measure(one.board); }};
}

void add_distances(Piece from, Piece to, Piece third, std::vector<Quantity>& table) {
  const std::string pair = std::string(" from ") + from.name + " to " + to.name;
  const auto straight = [=](const Board& board) {
    return straight_distance(from.spot(board), to.spot(board));
  };
  const auto walk = [=](const Board& board) {
    return walking_distance(open_spots(board), from.spot(board), to.spot(board));
  };
  const auto walk_around = [=](const Board& board) {
    const Spots open = open_spots(board) & ~only(third.spot(board));
    return walking_distance(open, from.spot(board), to.spot(board));
  };
  const auto detour = [=](const Board& board) { return walk(board) - straight(board); };
  table.push_back(of_layout("distance" + pair, straight, kFourWays));
  table.push_back(of_layout("walk" + pair, walk));
  table.push_back(of_layout("walk" + pair + " around " + third.name, walk_around));
  table.push_back(of_layout("detour" + pair, detour));
}

void add_surroundings(Piece piece, std::vector<Quantity>& table) {
  const std::string name = piece.name;
  const auto region = [=](const Board& board) {
    return region_of(open_spots(board), piece.spot(board));
  };
  table.push_back(of_layout("cells in reach of " + name, [=](const Board& board) {
    return std::popcount(region(board).spots);
  }));
  table.push_back(of_layout("longest walk from " + name,
                            [=](const Board& board) { return region(board).farthest; }));
  table.push_back(of_layout("open sides of " + name, [=](const Board& board) {
    return std::popcount(beside(only(piece.spot(board))) & open_spots(board));
  }));
}

int walk_home(const Board& board, Cell from) {
  return walking_distance(open_spots(board), interior_index(from), interior_index(board.hole));
}

int lead_of_blue(const Board& board) {
  return walk_home(board, board.red) - walk_home(board, board.blue);
}
int both_walks(const Board& board) {
  return walk_home(board, board.red) + walk_home(board, board.blue);
}

template <int kFewest, int kMost>
int cells_with_open_sides(const Board& board) {
  const Spots open = open_spots(board);
  int count = 0;
  for_each_spot(open, [&](int spot) {
    const int sides = std::popcount(beside(only(spot)) & open);
    count += int{sides >= kFewest && sides <= kMost};
  });
  return count;
}

/// The cells that a symmetry changes. All of them, if it changes the shape.
template <int kSymmetry>
int asymmetry(const Board& board) {
  const Board image = turned(board, kSymmetry);
  return shape_of(image) == shape_of(board) ? std::popcount(image.walls ^ board.walls) : kSpots;
}

template <int kWalls>
int rows_with_walls(const Board& board) {
  int count = 0;
  for (int row = 0; row < board.rows - 2; ++row) {
    count += int{std::popcount(board.walls >> 8 * row & 0xFF) == kWalls};
  }
  return count;
}

int wall_count(const Board& board) { return std::popcount(board.walls); }
int open_count(const Board& board) { return std::popcount(open_spots(board)); }
int wall_percentage(const Board& board) { return 100 * wall_count(board) / board.interior_area(); }
int room_count(const Board& board) { return count_regions(open_spots(board)); }
int wall_clusters(const Board& board) { return count_regions(board.walls); }

/// Over the tilts that every search must try.
template <typename Counts>
Quantity of_tried_tilts(const std::string& name, Counts counts) {
  return {name + " in the search", kOneImage, [counts](const Specimen& one) {
            const Maze& maze = one.search.maze();
            int count = 0;
            for (const Position from : one.search.before_win()) {
              for (const Direction way : kDirections) {
                count += int{counts(Geometry(maze, {from, way, maze.tilt(from, way)}))};
              }
            }
            return count;
          }};
}

template <Spot Position::*kMarble>
int resting_places(const Specimen& one) {
  Spots places = 0;
  for (const Position at : one.search.before_win()) places |= only(at.*kMarble);
  return std::popcount(places);
}

int shortest_wins(const Specimen& one) {
  constexpr int kPlenty = 1 << 20;
  std::array<int, kPositions> wins_from{};
  for (const Move& move : one.search.shortest_moves()) {
    const int more = one.search.maze().is_won(move.to) ? 1 : wins_from[move.to.key()];
    wins_from[move.from.key()] = std::min(wins_from[move.from.key()] + more, kPlenty);
  }
  return wins_from[start_of(one.board).key()];
}

}  // namespace

std::vector<Quantity> board_quantities() {
  std::vector<Quantity> table{
      of_layout("lead of blue", lead_of_blue),
      of_layout("walks of both to the hole", both_walks),
      of_layout("walls", wall_count),
      of_layout("open cells", open_count),
      of_layout("percentage of wall", wall_percentage),
      of_layout("rooms", room_count),
      of_layout("clusters of wall", wall_clusters),
      of_layout("dead ends", cells_with_open_sides<1, 1>),
      of_layout("corridor cells", cells_with_open_sides<2, 2>),
      of_layout("junctions", cells_with_open_sides<3, 4>),
      of_layout("crossings", cells_with_open_sides<4, 4>),
      of_layout("bare rows", rows_with_walls<0>, kBothAxes),
      of_layout("solid rows", rows_with_walls<kMaxSide - 2>, kBothAxes),
      of_layout("change by a quarter turn", asymmetry<1>),
      of_layout("change by a half turn", asymmetry<2>),
      of_layout("change by transposing", asymmetry<4>, kFourWays),
      of_layout("change by mirroring", asymmetry<5>, kFourWays),
      of_tried_tilts("collisions", [](const Geometry& tilt) { return tilt.collides; }),
      of_tried_tilts("losses", [](const Geometry& tilt) { return tilt.blue_drops; }),
      of_tried_tilts("double drops",
                     [](const Geometry& tilt) { return tilt.red_drops && tilt.blue_drops; }),
      {"resting places of red", kOneImage, resting_places<&Position::red>},
      {"resting places of blue", kOneImage, resting_places<&Position::blue>},
      {"shortest wins", kOneImage, shortest_wins},
  };
  for (std::size_t index = 0; index < kPieces.size(); ++index) {
    add_distances(kPieces[index], kPieces[(index + 1) % 3], kPieces[(index + 2) % 3], table);
    add_surroundings(kPieces[index], table);
  }
  return table;
}

}  // namespace tiltjudge
