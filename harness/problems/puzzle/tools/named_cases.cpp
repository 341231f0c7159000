#include "harness/problems/puzzle/tools/named_cases.h"

#include <algorithm>

#include "harness/problems/puzzle/features/features.h"
#include "harness/problems/puzzle/generate/hard_boards.h"
#include "harness/problems/puzzle/generate/request.h"
#include "harness/problems/puzzle/shrink/shrinker.h"

namespace tiltjudge {
namespace {

using Names = std::vector<std::string>;

struct Purpose {
  std::string name;
  Names features;
};

std::vector<Purpose> purposes() {
  std::vector<Purpose> list{
      {"rules/blue-drops", {"impossible", "blue-drops-down-3", "columns-4"}},
      {"rules/only-red-moves", {"needs-only-red-moves", "answer-2"}},
      {"rules/only-blue-moves", {"needs-only-blue-moves"}},
      {"rules/starting-cells-are-floor", {"needs-starting-cell", "answer-3"}},
      {"rules/several-shortest-sequences", {"many-sequences"}},
      {"rules/marbles-trade-places", {"swapped-marbles", "within-limit"}},
      {"collisions/red-leads-from-afar", {"collision-right-red-leads-gap-6", "within-limit"}},
      {"collisions/blue-leads-from-afar", {"collision-up-blue-leads-gap-6", "within-limit"}},
      {"limit/nine-tilts", {"answer-9"}},
      {"limit/ten-tilts", {"answer-10"}},
      {"limit/eleven-tilts", {"answer-11"}},
      {"limit/twelve-tilts", {"answer-12"}},
      {"limit/ten-tilts-10x10", {"answer-10", "one-sequence", "size-10x10", "states-100"}},
      {"limit/eleven-tilts-10x10", {"answer-11", "size-10x10", "states-100"}},
      {"shapes/one-row", {"size-3x10", "win-right-6"}},
      {"shapes/one-column", {"size-10x3", "win-down-6"}},
      {"shapes/two-by-two", {"size-4x4"}},
      {"shapes/two-rows", {"size-4x10", "answer-10"}},
      {"shapes/two-columns", {"size-10x4", "answer-10"}},
      {"shapes/no-inner-walls", {"size-10x10", "no-inner-walls", "answer-at-least-2"}},
  };
  for (const std::string way : {"left", "right", "up", "down"}) {
    list.push_back({"rules/one-tilt-" + way, {"answer-1", "last-tilt-" + way}});
    list.push_back({"rules/both-drop-" + way, {"impossible", "both-drop-" + way}});
    list.push_back({"collisions/red-leads-" + way, {"needs-red-leads-" + way, "within-limit"}});
    list.push_back({"collisions/blue-leads-" + way, {"needs-blue-leads-" + way, "within-limit"}});
  }
  return list;
}

void add_extremes(std::vector<StoredCase>& cases) {
  // In the order of the goals of the set.
  const Names searches{"most-positions-before-a-win",
                       "most-positions-within-the-limit",
                       "most-positions-before-a-late-win",
                       "most-positions-in-all",
                       "widest-frontier",
                       "widest-frontier-past-the-limit",
                       "slowest-unpruned"};
  for (std::size_t index = 0; index < 2 * searches.size(); ++index) {
    const std::string rank = index < searches.size() ? "-1" : "-2";
    cases.push_back(
        {"search/" + searches[index % searches.size()] + rank, hard_boards().large[index]});
  }
  for (const Shape shape : {kLargestShape, {9, 10}, {8, 8}, {6, 10}, {6, 6}}) {
    const Case& record = hard_boards().records_of(shape).front();
    cases.push_back({"long/" + std::to_string(record.fewest) + "-tilts-in-" +
                         std::to_string(shape.rows) + 'x' + std::to_string(shape.cols),
                     record});
  }
}

}  // namespace

Case smallest_with(const Names& features) {
  Case found;
  generate({.answer = {}, .size = {}, .features = features},
           [&](const Case& item) { found = item; });
  const FeatureSet wanted = features_named(features);
  const auto first_match = [&](std::span<const Case> cases) -> std::optional<std::size_t> {
    const auto match = std::ranges::find_if(
        cases, [&](const Case& item) { return (features_of(item.board) & wanted) == wanted; });
    return match == cases.end() ? std::nullopt : std::optional(match - cases.begin());
  };
  return shrink_board(found, first_match).smallest;
}

std::vector<StoredCase> named_cases() {
  std::vector<StoredCase> cases;
  for (const auto& [name, features] : purposes()) cases.push_back({name, smallest_with(features)});
  add_extremes(cases);
  return cases;
}

}  // namespace tiltjudge
