// The quantities of a win. Most are something that one tilt counts, folded over the route.
#include <algorithm>
#include <limits>

#include "harness/problems/puzzle/search/quantities.h"
#include "harness/problems/puzzle/search/walks.h"

namespace tiltjudge {
namespace {

using Marble = Spot Position::*;

/// One tilt of a route.
struct Leg {
  const Specimen& specimen;
  const Route& route;
  std::size_t index;

  const Move& move() const { return route[index]; }
  const Maze& maze() const { return specimen.search.maze(); }
  Geometry geometry() const { return {maze(), move()}; }
  Spot from(Marble marble) const { return move().from.*marble; }
  Spot to(Marble marble) const { return move().to.*marble; }
  int roll(Marble marble) const { return straight_distance(from(marble), to(marble)); }
  int to_hole(Spot spot) const { return straight_distance(spot, maze().hole()); }

  /// The cells that the marble rolls onto.
  Spots trail(Marble marble) const {
    Spots cells = 0;
    for (int at = to(marble); at != from(marble); at -= stride(move().direction)) cells |= only(at);
    return cells;
  }

  /// The sides of the interior that the marble ends against.
  int edges(Marble marble) const {
    const Cell cell = cell_at(to(marble));
    return int{cell.row == 1 || cell.row == specimen.board.rows - 2} +
           int{cell.col == 1 || cell.col == specimen.board.cols - 2};
  }
};

using Tally = std::function<int(const Leg&)>;

/// `fold(so_far, count)` over the tilts.
template <typename Fold>
Quantity folded(std::string name, const Tally& tally, int first, Fold fold, Images images) {
  return {std::move(name), images, {}, [=](const Specimen& specimen, const Route& route) {
            int value = first;
            for (std::size_t index = 0; index < route.size(); ++index) {
              value = fold(value, tally({specimen, route, index}));
            }
            return value;
          }};
}

Quantity in_all(const std::string& name, const Tally& tally, Images images = kOneImage) {
  return folded(name + " in all", tally, 0, std::plus{}, images);
}

Quantity in_a_row(const std::string& name, const Tally& tally, Images images) {
  return {name + " in a row", images, {}, [=](const Specimen& specimen, const Route& route) {
            int longest = 0;
            int run = 0;
            for (std::size_t index = 0; index < route.size(); ++index) {
              run = tally({specimen, route, index}) != 0 ? run + 1 : 0;
              longest = std::max(longest, run);
            }
            return longest;
          }};
}

/// `total` as a percentage of the size of the board, for bounds such as N * M and N + M.
Quantity per_size(const Quantity& total, const std::string& unit, int (*size)(const Board&)) {
  return {total.name + " per " + unit,
          total.images,
          {},
          [measure = total.of_route, size](const Specimen& specimen, const Route& route) {
            return 100 * measure(specimen, route) / size(specimen.board);
          }};
}

class RouteTable {
 public:
  std::vector<Quantity> quantities;

  void total(const std::string& name, const Tally& tally, Images images = kOneImage) {
    quantities.push_back(in_all(name, tally, images));
  }

  /// Something that happens in a tilt or does not.
  void event(const std::string& name, const Tally& tally, Images images = kOneImage) {
    quantities.push_back(in_all(name, tally, images));
    quantities.push_back(in_a_row(name, tally, images));
  }

  /// Something that every tilt has more or less of.
  void amount(const std::string& name, const Tally& tally) {
    quantities.push_back(in_all(name, tally));
    quantities.push_back(folded(name + " at its highest", tally, 0, std::ranges::max, kOneImage));
    quantities.push_back(folded(name + " at its lowest", tally, std::numeric_limits<int>::max(),
                                std::ranges::min, kOneImage));
  }

  /// An amount of rolling, which is also counted by direction and against the size of the board.
  void travel(const std::string& name, const Tally& tally) {
    amount(name, tally);
    const auto sideways = [=](const Leg& leg) {
      return is_horizontal(leg.move().direction) ? tally(leg) : 0;
    };
    const auto leftward = [=](const Leg& leg) {
      return leg.move().direction == Direction::kLeft ? tally(leg) : 0;
    };
    const Quantity sum = in_all(name, tally);
    quantities.push_back(in_all(name + " sideways", sideways, kBothAxes));
    quantities.push_back(in_all(name + " leftward", leftward, kFourWays));
    quantities.push_back(per_size(sum, "cell", [](const Board& at) { return at.rows * at.cols; }));
    quantities.push_back(per_size(sum, "side", [](const Board& at) { return at.rows + at.cols; }));
  }

  /// The different cells among those of each tilt, and the times that one comes again.
  void cells(const std::string& name, const std::function<Spots(const Leg&)>& of_tilt) {
    const auto distinct = [=](const Specimen& specimen, const Route& route) {
      Spots all = 0;
      for (std::size_t index = 0; index < route.size(); ++index) {
        all |= of_tilt({specimen, route, index});
      }
      return std::popcount(all);
    };
    const Quantity sum = in_all(name, [=](const Leg& leg) { return std::popcount(of_tilt(leg)); });
    const auto again = [=](const Specimen& specimen, const Route& route) {
      return sum.of_route(specimen, route) - distinct(specimen, route);
    };
    quantities.push_back({name, kOneImage, {}, distinct});
    quantities.push_back({name + " again", kOneImage, {}, again});
  }
};

void add_rolls(const std::string& name, Marble marble, RouteTable& table) {
  table.travel("cells rolled by " + name, [=](const Leg& leg) { return leg.roll(marble); });
  table.event("idle tilts of " + name, [=](const Leg& leg) { return leg.roll(marble) == 0; });
  table.event("one-cell rolls of " + name, [=](const Leg& leg) { return leg.roll(marble) == 1; });
  table.event("long rolls of " + name, [=](const Leg& leg) { return leg.roll(marble) >= 5; });
  table.event("full rolls of " + name, [=](const Leg& leg) { return leg.roll(marble) == 7; });
}

void add_places(const std::string& name, Marble marble, RouteTable& table) {
  table.cells("cells crossed by " + name, [=](const Leg& leg) { return leg.trail(marble); });
  table.cells("cells rested on by " + name, [=](const Leg& leg) { return only(leg.to(marble)); });
  table.event("edge rests of " + name, [=](const Leg& leg) { return leg.edges(marble) > 0; });
  table.event("inner rests of " + name, [=](const Leg& leg) { return leg.edges(marble) == 0; });
  table.event("corner rests of " + name, [=](const Leg& leg) { return leg.edges(marble) == 2; });
  const std::string passes = "passes of " + name;
  for (const Marble owner : {&Position::red, &Position::blue}) {
    const std::string start = owner == marble ? " over its start" : " over the other's start";
    table.total(passes + start, [=](const Leg& leg) {
      return (leg.trail(marble) & only(leg.route.front().from.*owner)) != 0;
    });
  }
}

void add_approach(const std::string& name, Marble marble, RouteTable& table) {
  table.amount("distance of " + name + " from the hole",
               [=](const Leg& leg) { return leg.to_hole(leg.from(marble)); });
  table.amount("walk of " + name + " to the hole", [=](const Leg& leg) {
    return walking_distance(open_spots(leg.specimen.board), leg.from(marble), leg.maze().hole());
  });
  table.event("retreats of " + name, [=](const Leg& leg) {
    return leg.to_hole(leg.to(marble)) > leg.to_hole(leg.from(marble));
  });
  table.event("advances of " + name, [=](const Leg& leg) {
    return leg.to_hole(leg.to(marble)) < leg.to_hole(leg.from(marble));
  });
  table.event("passes of " + name + " by the hole", [=](const Leg& leg) {
    return (leg.trail(marble) & beside(only(leg.maze().hole()))) != 0;
  });
}

int marble_distance(const Leg& leg) {
  return straight_distance(leg.move().from.red, leg.move().from.blue);
}

int red_cells(const Leg& leg) { return leg.roll(&Position::red); }
int blue_cells(const Leg& leg) { return leg.roll(&Position::blue); }

void add_meetings(RouteTable& table) {
  table.travel("cells rolled by both",
               [](const Leg& leg) { return red_cells(leg) + blue_cells(leg); });
  table.amount("cells rolled by the farther",
               [](const Leg& leg) { return std::max(red_cells(leg), blue_cells(leg)); });
  table.total("cells red rolls beyond blue",
              [](const Leg& leg) { return red_cells(leg) - blue_cells(leg); });
  table.amount("distance between the marbles", marble_distance);
  table.event("tilts that move one marble",
              [](const Leg& leg) { return red_cells(leg) == 0 || blue_cells(leg) == 0; });
  table.event("equal rolls", [](const Leg& leg) { return red_cells(leg) == blue_cells(leg); });
  table.event("tilts from side by side", [](const Leg& leg) { return marble_distance(leg) == 1; });
}

/// None of these happens twice in a row, as a shortest win changes axis on every tilt.
void add_collisions(RouteTable& table) {
  table.total("tilts in line", [](const Leg& leg) { return leg.geometry().in_line; });
  table.total("collisions", [](const Leg& leg) { return leg.geometry().collides; });
  table.total("collisions led by red",
              [](const Leg& leg) { return leg.geometry().collides && leg.geometry().red_leads; });
  table.total("collisions led by blue",
              [](const Leg& leg) { return leg.geometry().collides && !leg.geometry().red_leads; });
  const auto collides_leftward = [](const Leg& leg) {
    return leg.geometry().collides && leg.move().direction == Direction::kLeft;
  };
  table.total("collisions leftward", collides_leftward, kFourWays);
}

int losing_tilts(const Leg& leg) {
  return static_cast<int>(std::ranges::count_if(kDirections, [&](Direction direction) {
    return leg.maze().tilt(leg.move().from, direction).blue == leg.maze().hole();
  }));
}

bool turns_clockwise(const Leg& leg) {
  if (leg.index == 0) return false;
  const int before = stride(leg.route[leg.index - 1].direction);
  const bool was_sideways = is_horizontal(leg.route[leg.index - 1].direction);
  return stride(leg.move().direction) == (was_sideways ? before * 8 : -before / 8);
}

bool zigzags(const Leg& leg) {
  return leg.index >= 2 && leg.route[leg.index - 2].direction == leg.move().direction;
}

void add_choices(RouteTable& table) {
  table.event("losing tilts on the way", losing_tilts);
  table.event("clockwise turns", turns_clockwise, kBothHands);
  const auto goes_left = [](const Leg& leg) { return leg.move().direction == Direction::kLeft; };
  table.total("tilts leftward", goes_left, kFourWays);
  table.event("zigzags", zigzags, kFourWays);
}

}  // namespace

std::vector<Quantity> route_quantities() {
  RouteTable table;
  for (const auto& [name, marble] : {std::pair{"red", &Position::red}, {"blue", &Position::blue}}) {
    add_rolls(name, marble, table);
    add_places(name, marble, table);
    add_approach(name, marble, table);
  }
  add_meetings(table);
  add_collisions(table);
  add_choices(table);
  return std::move(table.quantities);
}

}  // namespace tiltjudge
