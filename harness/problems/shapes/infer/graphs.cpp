#include "harness/problems/shapes/infer/graphs.h"

#include <algorithm>

namespace tiltjudge::shapes {
namespace {

bool is_whole_number(const Facts& facts, const Survey& survey) {
  const Field& field = survey.shape().fields[facts.name];
  return field.kind == Field::Kind::kNumber && field.decimals == 0 && field.digits == 0 &&
         !facts.piece->count && !facts.piece->is_glued && !facts.is_size;
}

/// Nothing unless `vertices` could number the ends, and most of its numbers are in use.
std::optional<Graph> graph_on(const Facts& start, const Facts& end, const Facts& vertices) {
  const Expression count = value_of(vertices.name);
  const bool is_from_zero = std::min(start.least(), end.least()) == 0;
  Graph graph{&start, &end, &vertices, number(is_from_zero ? 0 : 1),
              is_from_zero ? combined(count, Expression::Op::kSubtract, number(1)) : count};
  Number share = 0;
  for (const Facts* side : {&start, &end}) {
    for (const Seen& seen : side->seen) {
      if (seen.value < 0 || seen.value > seen.scope.of(graph.last)) return std::nullopt;
      share = std::max(share, seen.value / seen.scope.of(graph.last));
    }
  }
  return share >= 0.6 ? std::optional(graph) : std::nullopt;
}

void add_rules(Graph& graph, const Survey& survey) {
  const std::vector ends{graph.start->name, graph.end->name};
  const auto add = [&](const Rule& rule) {
    if (survey.shows(rule)) graph.rules.push_back(rule);
    return graph.has(rule.kind);
  };
  const bool is_tied = graph.start->list->least.mentions(graph.vertices->name);
  if (is_tied && add({Rule::Kind::kTree, ends, "", graph.first, graph.last})) {
    if (!add({Rule::Kind::kDistinct, {ends[1]}})) add({Rule::Kind::kDistinct, {ends[0]}});
    return;
  }
  if (!graph.start->is_asked) add({Rule::Kind::kConnected, ends, "", graph.first, graph.last});
  if (!add({Rule::Kind::kNoRepeatedEdge, ends})) add({Rule::Kind::kDistinct, ends});
}

}  // namespace

bool Graph::has(Rule::Kind kind) const { return std::ranges::count(rules, kind, &Rule::kind) > 0; }

std::vector<Graph> graphs_in(const Survey& survey) {
  std::vector<Graph> graphs;
  for (std::size_t index = 0; index + 1 < survey.all().size(); ++index) {
    const Facts& start = survey.all()[index];
    const Facts& end = survey.all()[index + 1];
    if (start.list == nullptr || start.piece != start.line->pieces.data() ||
        end.line != start.line || !is_whole_number(start, survey) || !is_whole_number(end, survey))
      continue;
    std::vector<Graph> ways;
    for (const Facts* vertices : survey.before(start)) {
      std::optional<Graph> graph = graph_on(start, end, *vertices);
      if (!graph || vertices->counts_cases) continue;
      add_rules(*graph, survey);
      // As many pairs as their largest value are more often points or intervals.
      if (!start.list->least.is(vertices->name) || graph->has(Rule::Kind::kConnected))
        ways.push_back(std::move(*graph));
    }
    const auto tree =
        std::ranges::find_if(ways, [](auto& each) { return each.has(Rule::Kind::kTree); });
    if (!ways.empty()) graphs.push_back(tree == ways.end() ? ways.front() : *tree);
  }
  return graphs;
}

}  // namespace tiltjudge::shapes
