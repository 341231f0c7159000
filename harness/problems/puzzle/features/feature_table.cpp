#include "harness/problems/puzzle/features/feature_table.h"

#include <fmt/format.h>

#include <algorithm>

#include "harness/problems/puzzle/search/edits.h"
#include "harness/problems/puzzle/search/maze.h"
#include "harness/support/errors.h"

namespace tiltjudge {
namespace {

/// One value of a pattern's parameter, as a name writes it and as the clause's arguments.
struct Word {
  std::string in_name;
  std::vector<Message::Argument> in_clause;
};
using Words = std::vector<Word>;

/// Each of `names` is said as the message `prefix` and that name.
Words named(std::string_view parameter, const std::string& prefix,
            std::initializer_list<const char*> names) {
  Words words;
  for (const char* name : names) words.push_back({name, {{parameter, Message(prefix + name)}}});
  return words;
}

Words directions() { return named("tilt", "a-tilt.", {"left", "right", "up", "down"}); }
Words edges() { return named("edge", "side.", {"left", "right", "top", "bottom"}); }
Words marbles() { return named("marble", "marble.", {"red", "blue"}); }

Words counts(std::span<const int> numbers) {
  Words words;
  for (const int number : numbers) words.push_back({std::to_string(number), {{"n", number}}});
  return words;
}

Words counts(int least, int most) {
  std::vector<int> numbers;
  for (int number = least; number <= most; ++number) numbers.push_back(number);
  return counts(numbers);
}

Words sizes() {
  Words words;
  for (const auto [rows, cols] : all_shapes()) {
    words.push_back({fmt::format("{}x{}", rows, cols), {{"rows", rows}, {"columns", cols}}});
  }
  return words;
}

Words cells() {
  Words words;
  for (int spot = 0; spot < kSpots; ++spot) {
    const auto [row, col] = cell_at(spot);
    words.push_back({fmt::format("{}-{}", row, col), {{"row", row}, {"column", col}}});
  }
  return words;
}

/// Adds features to one group. Each call returns the index of the first it added.
class Group {
 public:
  Group(FeatureTable& table, std::string_view id) : table_(table), name_(id) {}

  /// One feature for each combination of `parameters`, which stand in order for each `*` of
  /// `pattern`. The catalogue has its clause as "feature.PATTERN".
  int broad(const std::string& pattern, const std::vector<Words>& parameters = {}) {
    return add({pattern, name_, Message("feature." + pattern), true}, parameters);
  }
  int narrow(const std::string& pattern, const std::vector<Words>& parameters = {}) {
    return add({pattern, name_, Message("feature." + pattern), false}, parameters);
  }

 private:
  int add(const Feature& pattern, std::span<const Words> parameters) {
    const int first = static_cast<int>(table_.features.size());
    if (parameters.empty()) {
      table_.features.push_back(pattern);
      return first;
    }
    for (const Word& word : parameters.front()) {
      Feature next = pattern;
      next.name.replace(next.name.find('*'), 1, word.in_name);
      std::vector<Message::Argument> arguments = pattern.clause.arguments();
      arguments.insert(arguments.end(), word.in_clause.begin(), word.in_clause.end());
      next.clause = {pattern.clause.id(), std::move(arguments)};
      add(next, parameters.subspan(1));
    }
    return first;
  }

  FeatureTable& table_;
  Message name_;
};

void add_answers(FeatureTable& table) {
  Group group(table, "group.answers");
  table.answer = group.broad("answer-*", {counts(1, kLongestNamedAnswer)});
  table.impossible = group.broad("impossible");
  table.too_long = group.broad("too-long");
  table.in_time = group.broad("within-limit");
  table.not_in_time = group.broad("not-within-limit");
  table.answer_floor = group.broad("answer-at-least-*", {counts(kAnswerFloors)});
}

void add_shapes(FeatureTable& table) {
  Group group(table, "group.shapes");
  table.square = group.broad("square");
  table.oblong = group.broad("oblong");
  table.taller = group.broad("taller");
  table.wider = group.broad("wider");
  table.no_walls = group.broad("no-inner-walls");
  table.rows = group.broad("rows-*", {counts(kMinSide, kMaxSide)});
  table.cols = group.broad("columns-*", {counts(kMinSide, kMaxSide)});
  table.size = group.narrow("size-*", {sizes()});
}

struct EventNames {
  Event event;
  const char* group;
  std::string name;
  bool searched;  ///< Not if nearly every search has it.
  bool needed;    ///< Not if no winning sequence has it.
};

void add_events(FeatureTable& table) {
  const std::array<EventNames, std::size_t(Event::kCount)> events{{
      {Event::kCollision, "group.collisions", "collision", true, true},
      {Event::kRedLeads, "group.collisions", "red-leads", true, true},
      {Event::kBlueLeads, "group.collisions", "blue-leads", true, true},
      {Event::kBothDrop, "group.drops", "both-drop", true, false},
      {Event::kBlueDrops, "group.drops", "blue-drops", true, false},
      {Event::kOnlyRedMoves, "group.sequences", "only-red-moves", false, true},
      {Event::kOnlyBlueMoves, "group.sequences", "only-blue-moves", false, true},
  }};
  for (const auto& [event, group_id, name, searched, needed] : events) {
    Group group(table, group_id);
    if (searched) {
      table.searched[std::size_t(event)] = group.broad(name);
      group.broad(name + "-*", {directions()});
    }
    if (!needed) continue;
    table.needed[std::size_t(event)] = group.broad("needs-" + name);
    group.broad("needs-" + name + "-*", {directions()});
  }
}

void add_sequences(FeatureTable& table) {
  Group group(table, "group.sequences");
  table.one_sequence = group.broad("one-sequence");
  table.many_sequences = group.broad("many-sequences");
  table.first_tilt = group.broad("first-tilt-*", {directions()});
  table.last_tilt = group.broad("last-tilt-*", {directions()});
  table.any_tilt = group.broad("needs-tilt-*", {directions()});
  table.over_start = group.broad("needs-starting-cell");
  table.returns = group.broad("*-returns", {marbles()});
  table.swapped = group.narrow("swapped-marbles");
}

void add_geometry(FeatureTable& table) {
  Group group(table, "group.tilt-geometry");
  table.roll = group.narrow("roll-*-*-*", {directions(), marbles(), counts(1, kLongestRoll)});
  table.collision_gap = group.narrow("collision-*-*-leads-gap-*",
                                     {directions(), marbles(), counts(0, kLongestRoll - 1)});
  table.winning_roll = group.narrow("win-*-*", {directions(), counts(1, kLongestRoll)});
  table.double_drop = group.narrow("both-drop-*-*-leads-gap-*",
                                   {directions(), marbles(), counts(0, kLongestRoll - 2)});
  table.losing_roll = group.narrow("blue-drops-*-*", {directions(), counts(1, kLongestRoll)});
}

void add_places(FeatureTable& table) {
  Group group(table, "group.edges-and-cells");
  table.hole_beside = group.broad("hole-*-edge", {edges()});
  table.along_edge = group.broad("needs-*-edge", {edges()});
  table.in_corner = group.broad("needs-*-*-corner", {named("end", "side.", {"top", "bottom"}),
                                                     named("edge", "side.", {"left", "right"})});
  table.hole_at = group.narrow("hole-at-*", {cells()});
  table.rests_at = group.narrow("*-rests-at-*", {marbles(), cells()});
}

void add_searches(FeatureTable& table) {
  Group group(table, "group.search-size");
  table.search_floor = group.broad("states-*", {counts(kSearchFloors)});
  table.whole_search_floor = group.broad("unbounded-states-*", {counts(kWholeSearchFloors)});
  table.frontier_floor = group.broad("frontier-*", {counts(kFrontierFloors)});
  table.sequence_floor = group.broad("unpruned-*", {counts(kSequenceFloors)});
}

std::size_t feature_index(const std::string& name) {
  const auto features = all_features();
  const auto exact = std::ranges::find(features, name, &Feature::name);
  if (exact != features.end()) return exact - features.begin();
  const Feature& closest = *std::ranges::max_element(features, {}, [&](const Feature& feature) {
    return std::ranges::mismatch(feature.name, name).in1 - feature.name.begin();
  });
  throw InputError("error.no-feature", {{"name", name}, {"similar", closest.name}});
}

}  // namespace

const FeatureTable& feature_table() {
  static const FeatureTable table = [] {
    FeatureTable built{};
    for (const auto add : {add_answers, add_shapes, add_events, add_sequences, add_geometry,
                           add_places, add_searches}) {
      add(built);
    }
    return built;
  }();
  return table;
}

std::span<const Feature> all_features() { return feature_table().features; }

FeatureSet features_named(std::span<const std::string> names) {
  FeatureSet set;
  for (const std::string& name : names) set.set(feature_index(name));
  return set;
}

}  // namespace tiltjudge
