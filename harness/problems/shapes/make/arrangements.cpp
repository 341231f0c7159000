#include "harness/problems/shapes/make/arrangements.h"

#include <algorithm>
#include <numeric>
#include <set>
#include <span>

#include "harness/problems/shapes/make/maker.h"
#include "harness/problems/shapes/rules.h"

namespace tiltjudge::shapes {
namespace {

bool is_distinct_column(const Shape& shape, Name name) {
  return std::ranges::any_of(shape.rules, [&](const Rule& rule) {
    return rule.kind == Rule::Kind::kDistinct && rule.names == std::vector{name};
  });
}

bool must_be_below(const Shape& shape, Name low, Name high) {
  return std::ranges::any_of(shape.fields[std::max(low, high)].limits, [&](const Limit& limit) {
    return limit.left.is(low) && limit.right.is(high) &&
           limit.relation != Limit::Relation::kUnequal;
  });
}

class Grid {
 public:
  Grid(Table cells, RandomSource& random) : cells_(std::move(cells)), random_(random) {}

  Table& cells() { return cells_; }

  void impose(const Rule& rule, const Scope& scope) {
    using enum Rule::Kind;
    if (rule.kind == kBalanced) return balance();
    if (rule.kind == kExactly || rule.kind == kAtLeast || rule.kind == kAtMost)
      return scatter(rule, scope.of(rule.first));
    for (std::size_t row = 0; row < cells_.size(); ++row) {
      for (std::size_t column = 0; column < cells_[row].size(); ++column) {
        std::string& cell = cells_[row][column];
        if (rule.kind == kSymmetric && column < row && row < cells_[column].size())
          cell = cells_[column][row];
        if (!is_fixed_by(rule, cells_, row, column)) continue;
        cell = rule.value;
        fixed_.insert(&cell);
      }
    }
  }

 private:
  void scatter(const Rule& rule, Number wanted) {
    std::vector<std::string*> free;
    std::vector<std::string*> present;
    for (auto& row : cells_) {
      for (std::string& cell : row) {
        if (cell == rule.value) present.push_back(&cell);
        if (cell != rule.value && !fixed_.contains(&cell)) free.push_back(&cell);
      }
    }
    if (!(wanted >= 0)) return;
    std::size_t count = std::min<Number>(wanted, free.size() + present.size());
    if (rule.kind == Rule::Kind::kAtMost) count = random_.below(count + 1);
    random_.shuffle(free);
    present.insert(present.end(), free.begin(), free.end());
    for (std::size_t index = 0; index < count; ++index) {
      *present[index] = rule.value;
      fixed_.insert(present[index]);
    }
  }

  void balance() {
    for (auto& row : cells_) {
      const auto is_bracket = [](const std::string& cell) { return cell == "(" || cell == ")"; };
      auto left = std::ranges::count_if(row, is_bracket);
      int depth = 0;
      for (std::string& cell : row) {
        if (!is_bracket(cell)) continue;
        if (depth == 0 || depth >= left) cell = depth == 0 ? "(" : ")";
        depth += cell == "(" ? 1 : -1;
        --left;
      }
    }
  }

  Table cells_;
  RandomSource& random_;
  std::set<const std::string*> fixed_;
};

}  // namespace

std::vector<Edge> spanning_tree(const Rule& rule, const Shape& shape, const Scope& scope,
                                RandomSource& random) {
  const Name start = rule.names[0];
  const Name end = rule.names[1];
  const Number vertices = scope.of(rule.last) - scope.of(rule.first) + 1;
  if (!(vertices >= 2 && vertices <= kMostValues)) return {};
  std::vector<Number> labels(vertices);
  std::iota(labels.begin(), labels.end(), scope.of(rule.first));
  const bool points_down = must_be_below(shape, start, end) || is_distinct_column(shape, end);
  const bool points_up = must_be_below(shape, end, start) || is_distinct_column(shape, start);
  if (!must_be_below(shape, start, end) && !must_be_below(shape, end, start)) {
    auto movable = std::span(labels).subspan(points_down || points_up ? 1 : 0);
    random.shuffle(movable);
  }
  // A path, a star, a binary tree, or any.
  const int form = random.below(6);
  std::vector<Edge> edges;
  for (int child = 1; child < std::ssize(labels); ++child) {
    const int parent =
        form < 3 ? std::array{child - 1, 0, (child - 1) / 2}[form] : random.below(child);
    edges.push_back({labels[parent], labels[child]});
    if (points_up || (!points_down && random.one_in(2))) std::ranges::reverse(edges.back());
  }
  random.shuffle(edges);
  return edges;
}

bool is_rationed(const Shape& shape, Name name, std::string_view value) {
  return std::ranges::any_of(shape.rules, [&](const Rule& rule) {
    return (rule.kind == Rule::Kind::kExactly || rule.kind == Rule::Kind::kAtMost) &&
           rule.names[0] == name && rule.value == value;
  });
}

bool arrange(Table& table, Name name, const Shape& shape, const Scope& scope,
             RandomSource& random) {
  std::vector<const Rule*> rules;
  for (const Rule& rule : shape.rules) {
    if (rule.names[0] == name && rule.kind >= Rule::Kind::kSymmetric) rules.push_back(&rule);
  }
  if (rules.empty()) return false;
  // The kinds are listed so that none undoes an earlier one.
  std::ranges::stable_sort(rules, {}, &Rule::kind);
  const Field& field = shape.fields[name];
  Grid grid(cells_of(field, table), random);
  for (const Rule* rule : rules) grid.impose(*rule, scope);
  table = std::move(grid.cells());
  for (auto& row : table) {
    if (!field.letters.empty()) row = {std::accumulate(row.begin(), row.end(), std::string())};
  }
  return true;
}

}  // namespace tiltjudge::shapes
