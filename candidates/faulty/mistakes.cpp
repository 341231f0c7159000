#include "candidates/faulty/mistakes.h"

namespace tiltjudge {

std::span<const Solver> faulty_solvers() {
  static const std::vector<Solver> solvers = [] {
    using namespace faulty;
    std::vector<Solver> all;
    for (const auto& group : {limit_mistakes(), hole_mistakes(), collision_mistakes(),
                              visited_mistakes(), search_mistakes(), rolling_mistakes()}) {
      all.insert(all.end(), group.begin(), group.end());
    }
    return all;
  }();
  return solvers;
}

std::span<const Solver> known_mistakes() {
  static const std::vector<Solver> solvers = [] {
    std::vector<Solver> all = faulty::unmarked_start_forms();
    all.insert(all.begin(), faulty_solvers().begin(), faulty_solvers().end());
    return all;
  }();
  return solvers;
}

}  // namespace tiltjudge
