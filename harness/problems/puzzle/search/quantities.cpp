#include "harness/problems/puzzle/search/quantities.h"

#include <algorithm>
#include <iterator>

namespace tiltjudge {
namespace {

constexpr std::size_t kMostRoutes = 16;

/// Adds each way to finish `route` from `at` by `moves`. False once there are too many.
bool add_routes(std::span<const Move> moves, Position at, Route& route, std::vector<Route>& found) {
  bool goes_on = false;
  for (std::size_t index = moves.size(); index-- > 0;) {
    if (moves[index].from != at) {
      if (goes_on) break;  // The moves from one position stand together.
      continue;
    }
    goes_on = true;
    route.push_back(moves[index]);
    if (!add_routes(moves.first(index), moves[index].to, route, found)) return false;
    route.pop_back();
  }
  if (!goes_on && !route.empty()) found.push_back(route);
  return found.size() <= kMostRoutes;
}

}  // namespace

const std::vector<Route>& Specimen::routes() const {
  if (routes_) return *routes_;
  std::vector<Route>& found = routes_.emplace();
  Route route;
  route.reserve(kTiltLimit);
  if (!add_routes(search.shortest_moves(), start_of(board), route, found)) found.clear();
  return found;
}

std::optional<int> Quantity::assured(const Specimen& specimen, End end) const {
  if (of_board) return of_board(specimen);
  std::optional<int> mildest;
  for (const Route& route : specimen.routes()) {
    const int value = of_route(specimen, route);
    if (!mildest || (end == End::kMost ? value < *mildest : value > *mildest)) mildest = value;
  }
  return mildest;
}

std::span<const Quantity> all_quantities() {
  static const std::vector<Quantity> quantities = [] {
    std::vector<Quantity> all = board_quantities();
    std::ranges::move(route_quantities(), std::back_inserter(all));
    return all;
  }();
  return quantities;
}

}  // namespace tiltjudge
