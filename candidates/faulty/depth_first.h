// Depth-first forms of the textbook solution.
#pragma once

#include "candidates/faulty/textbook.h"

namespace tiltjudge::faulty {

/// Keeps the shortest win it meets. As it marks positions for good, it is wrong as it stands.
struct DepthFirst : Textbook {
  static constexpr OrderMatters kOrder = OrderMatters::kWhole;
  Answer search() override {
    descend(0);
    return best;
  }
  void descend(int index) {
    for (const Direction direction : order) {
      if (!may_expand(nodes[index])) return;
      const int child = static_cast<int>(nodes.size());
      const auto answer = try_tilt(index, direction);
      if (answer && replaces_best(*answer)) best = *answer;
      if (child < std::ssize(nodes)) descend(child);
    }
  }
  bool has_won() const { return best.tilts != kImpossible; }
  virtual bool replaces_best(const Answer& answer) {
    return !has_won() || answer.tilts < best.tilts;
  }
  Answer best;
};

/// Marks nothing, and turns at every tilt. Right as it stands.
struct ReversePruned : DepthFirst {
  bool may_tilt(const Node& from, Direction direction) override {
    return from.parent < 0 || is_vertical(direction) != is_vertical(from.by);
  }
  bool is_worth_keeping(Marbles from, Marbles to) override { return from != to; }
  bool is_new(const Node& /*node*/) override { return true; }
};

}  // namespace tiltjudge::faulty
