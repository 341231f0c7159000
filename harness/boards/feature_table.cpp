#include "harness/boards/feature_table.h"

#include <fmt/core.h>

#include <algorithm>

#include "harness/boards/edits.h"
#include "harness/boards/maze.h"
#include "harness/support/errors.h"
#include "harness/support/text.h"

namespace tiltjudge {
namespace {

/// One value of a pattern's parameter, as a name and as a clause write it.
struct Word {
  std::string in_name;
  std::string in_clause;
};
using Words = std::vector<Word>;

Words directions() {
  return {{"left", "a leftward"},
          {"right", "a rightward"},
          {"up", "an upward"},
          {"down", "a downward"}};
}
Words edges() {
  return {{"left", "left"}, {"right", "right"}, {"top", "top"}, {"bottom", "bottom"}};
}
Words marbles() { return {{"red", "red"}, {"blue", "blue"}}; }

Words counts(std::span<const int> numbers, std::string_view noun) {
  Words words;
  for (const int number : numbers) words.push_back({std::to_string(number), counted(number, noun)});
  return words;
}

Words counts(int least, int most, std::string_view noun) {
  std::vector<int> numbers;
  for (int number = least; number <= most; ++number) numbers.push_back(number);
  return counts(numbers, noun);
}

Words sizes() {
  Words words;
  for (const auto [rows, cols] : all_shapes()) {
    words.push_back({fmt::format("{}x{}", rows, cols), fmt::format("{}x{}", rows, cols)});
  }
  return words;
}

Words cells() {
  Words words;
  for (int spot = 0; spot < kSpots; ++spot) {
    const auto [row, col] = cell_at(spot);
    words.push_back({fmt::format("{}-{}", row, col), fmt::format("row {}, column {}", row, col)});
  }
  return words;
}

/// `pattern` with `word` for the first `mark`.
std::string filled(std::string pattern, std::string_view mark, const std::string& word) {
  return pattern.replace(pattern.find(mark), mark.size(), word);
}

/// Adds features to one group. Each call returns the index of the first it added.
class Group {
 public:
  Group(FeatureTable& table, std::string name) : table_(table), name_(std::move(name)) {}

  /// One feature for each combination of `parameters`, which stand for `{0}`, `{1}` and `{2}`.
  int broad(std::string name, std::string clause, const std::vector<Words>& parameters = {}) {
    return add({std::move(name), name_, std::move(clause), true}, parameters, 0);
  }
  int narrow(std::string name, std::string clause, const std::vector<Words>& parameters = {}) {
    return add({std::move(name), name_, std::move(clause), false}, parameters, 0);
  }

 private:
  int add(const Feature& pattern, const std::vector<Words>& parameters, std::size_t done) {
    const int first = static_cast<int>(table_.features.size());
    if (done == parameters.size()) {
      table_.features.push_back(pattern);
      return first;
    }
    const std::string mark = fmt::format("{{{}}}", done);
    for (const Word& word : parameters[done]) {
      add({filled(pattern.name, mark, word.in_name), name_,
           filled(pattern.clause, mark, word.in_clause), pattern.broad},
          parameters, done + 1);
    }
    return first;
  }

  FeatureTable& table_;
  std::string name_;
};

void add_answers(FeatureTable& table) {
  Group group(table, "answers");
  table.answer = group.broad("answer-{0}", "the shortest win takes exactly {0}",
                             {counts(1, kLongestNamedAnswer, "tilt")});
  table.impossible = group.broad("impossible", "no number of tilts wins");
  table.too_long = group.broad("too-long", "a win exists but takes more than 10 tilts");
  table.in_time = group.broad("within-limit", "at most 10 tilts win");
  table.not_in_time = group.broad("not-within-limit", "there is no win within 10 tilts");
  table.answer_floor = group.broad("answer-at-least-{0}", "the shortest win takes at least {0}",
                                   {counts(kAnswerFloors, "tilt")});
}

void add_shapes(FeatureTable& table) {
  Group group(table, "shapes");
  table.square = group.broad("square", "there are as many rows as columns");
  table.oblong = group.broad("oblong", "the shape is oblong, not square");
  table.taller = group.broad("taller", "there are more rows than columns");
  table.wider = group.broad("wider", "there are more columns than rows");
  table.no_walls = group.broad("no-inner-walls", "the border is the only wall");
  table.rows = group.broad("rows-{0}", "there are {0}", {counts(kMinSide, kMaxSide, "row")});
  table.cols = group.broad("columns-{0}", "there are {0}", {counts(kMinSide, kMaxSide, "column")});
  table.size = group.narrow("size-{0}", "the size is {0}", {sizes()});
}

struct EventWords {
  Event event;
  const char* group;
  std::string name;
  std::string searched;  ///< Empty if nearly every search has it.
  std::string needed;    ///< Empty if no winning sequence has it.
};

void add_events(FeatureTable& table) {
  const std::array<EventWords, std::size_t(Event::kCount)> events{{
      {Event::kCollision, "collisions", "collision", "the marbles collide", "a collision"},
      {Event::kRedLeads, "collisions", "red-leads", "blue runs into red", "blue running into red"},
      {Event::kBlueLeads, "collisions", "blue-leads", "red runs into blue",
       "red running into blue"},
      {Event::kBothDrop, "drops", "both-drop", "both marbles can drop", ""},
      {Event::kBlueDrops, "drops", "blue-drops", "blue can drop", ""},
      {Event::kOnlyRedMoves, "sequences", "only-red-moves", "", "only red moving"},
      {Event::kOnlyBlueMoves, "sequences", "only-blue-moves", "", "only blue moving"},
  }};
  for (const auto& [event, group_name, name, searched, needed] : events) {
    Group group(table, group_name);
    if (!searched.empty()) {
      table.searched[std::size_t(event)] = group.broad(name, searched + " in some tilt");
      group.broad(name + "-{0}", searched + " in {0} tilt", {directions()});
    }
    if (needed.empty()) continue;
    const std::string clause = "every shortest sequence has " + needed;
    table.needed[std::size_t(event)] = group.broad("needs-" + name, clause + " in some tilt");
    group.broad("needs-" + name + "-{0}", clause + " in {0} tilt", {directions()});
  }
}

void add_sequences(FeatureTable& table) {
  Group group(table, "sequences");
  const std::string every = "every shortest sequence ";
  table.one_sequence = group.broad("one-sequence", "there is only one shortest sequence");
  table.many_sequences = group.broad("many-sequences", "there are several shortest sequences");
  table.first_tilt = group.broad("first-tilt-{0}", every + "starts with {0} tilt", {directions()});
  table.last_tilt = group.broad("last-tilt-{0}", every + "ends with {0} tilt", {directions()});
  table.any_tilt = group.broad("needs-tilt-{0}", every + "has {0} tilt", {directions()});
  table.over_start =
      group.broad("needs-starting-cell", every + "rolls a marble onto or over a starting cell");
  table.returns = group.broad("{0}-returns", every + "rests {0} on a cell where it could be sooner",
                              {marbles()});
  table.swapped =
      group.narrow("swapped-marbles", every + "has an earlier position with the marbles swapped");
}

void add_geometry(FeatureTable& table) {
  Group group(table, "tilt geometry");
  const Words rolls = counts(1, kLongestRoll, "cell");
  table.roll = group.narrow("roll-{0}-{1}-{2}", "{1} must roll {2} in {0} tilt",
                            {directions(), marbles(), rolls});
  table.collision_gap = group.narrow(
      "collision-{0}-{1}-leads-gap-{2}", "{1} must lead a collision across {2} in {0} tilt",
      {directions(), marbles(), counts(0, kLongestRoll - 1, "cell")});
  table.winning_roll = group.narrow("win-{0}-{1}", "red must roll {1} into the hole in {0} tilt",
                                    {directions(), rolls});
  table.double_drop = group.narrow("both-drop-{0}-{1}-leads-gap-{2}",
                                   "both can drop in {0} tilt, {1} leading by a gap of {2}",
                                   {directions(), marbles(), counts(0, kLongestRoll - 2, "cell")});
  table.losing_roll = group.narrow(
      "blue-drops-{0}-{1}", "blue can roll {1} into the hole in {0} tilt", {directions(), rolls});
}

void add_places(FeatureTable& table) {
  Group group(table, "edges and cells");
  table.hole_beside = group.broad("hole-{0}-edge", "the hole is at the {0} edge", {edges()});
  table.along_edge =
      group.broad("needs-{0}-edge", "a marble must come to rest at the {0} edge", {edges()});
  table.in_corner =
      group.broad("needs-{0}-{1}-corner", "a marble must come to rest in the {0} {1} corner",
                  {{edges()[2], edges()[3]}, {edges()[0], edges()[1]}});
  table.hole_at = group.narrow("hole-at-{0}", "the hole is at {0}", {cells()});
  table.rests_at =
      group.narrow("{0}-rests-at-{1}", "{0} must come to rest at {1}", {marbles(), cells()});
}

void add_searches(FeatureTable& table) {
  Group group(table, "search size");
  table.search_floor =
      group.broad("states-{0}", "a search meets at least {0} within 10 tilts and before any win",
                  {counts(kSearchFloors, "position")});
  table.whole_search_floor =
      group.broad("unbounded-states-{0}", "a search with no limit meets at least {0}",
                  {counts(kWholeSearchFloors, "position")});
  table.frontier_floor = group.broad("frontier-{0}", "one level of the search holds at least {0}",
                                     {counts(kFrontierFloors, "position")});
  table.sequence_floor =
      group.broad("unpruned-{0}", "a search with no visited set tries at least {0}",
                  {counts(kSequenceFloors, "sequence")});
}

std::size_t feature_index(const std::string& name) {
  const auto features = all_features();
  const auto exact = std::ranges::find(features, name, &Feature::name);
  if (exact != features.end()) return exact - features.begin();
  const Feature& closest = *std::ranges::max_element(features, {}, [&](const Feature& feature) {
    return std::ranges::mismatch(feature.name, name).in1 - feature.name.begin();
  });
  throw InputError(fmt::format("there is no feature called '{}'; one with a similar name is '{}'",
                               visible_line(name), closest.name));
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
