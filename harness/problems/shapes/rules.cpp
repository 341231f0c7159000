#include "harness/problems/shapes/rules.h"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <unordered_set>

namespace tiltjudge::shapes {
namespace {

std::vector<std::string> in_a_row(const Table& table) {
  std::vector<std::string> values;
  for (const auto& row : table) values.insert(values.end(), row.begin(), row.end());
  return values;
}

bool are_distinct(const std::vector<std::string>& values) {
  return std::unordered_set(values.begin(), values.end()).size() == values.size();
}

std::vector<std::string> keys_in(const Rule& rule, const List& list) {
  if (rule.names.size() == 1) return in_a_row(list.at(rule.names[0]));
  std::vector<std::string> keys;
  for (std::size_t row = 0; row < list.at(rule.names[0]).size(); ++row) {
    std::vector<std::string> values;
    for (const Name name : rule.names) values.push_back(list.at(name).at(row).at(0));
    keys.push_back(key_of(rule, std::move(values)));
  }
  return keys;
}

bool is_in_order(const Rule& rule, const Field& field, const Table& table) {
  const auto is_before = [&](const std::string& one, const std::string& other) {
    const auto& [low, high] =
        rule.kind == Rule::Kind::kAscending ? std::tie(one, other) : std::tie(other, one);
    return field.kind == Field::Kind::kNumber ? number_in(low) < number_in(high) : low < high;
  };
  const auto is_sorted = [&](const auto& row) { return std::ranges::is_sorted(row, is_before); };
  const bool is_column = std::ranges::all_of(table, [](auto& row) { return row.size() == 1; });
  return is_column ? is_sorted(in_a_row(table)) : std::ranges::all_of(table, is_sorted);
}

bool is_spanning(const Rule& rule, const List& list, const Scope& scope) {
  const Table& starts = list.at(rule.names[0]);
  const Number first = scope.of(rule.first);
  const Number vertices = scope.of(rule.last) - first + 1;
  const Number spare = starts.size() + 1 - vertices;
  if (!(vertices >= 1 && spare >= 0) || (rule.kind == Rule::Kind::kTree && spare > 0)) return false;
  std::vector<std::size_t> leader(vertices);
  std::iota(leader.begin(), leader.end(), 0);
  const auto find = [&](std::size_t vertex) {
    while (leader[vertex] != vertex) vertex = leader[vertex] = leader[leader[vertex]];
    return vertex;
  };
  std::size_t parts = leader.size();
  for (std::size_t row = 0; row < starts.size(); ++row) {
    const Number one = number_in(starts[row].at(0)).value_or(-1) - first;
    const Number other = number_in(list.at(rule.names[1]).at(row).at(0)).value_or(-1) - first;
    if (std::min(one, other) < 0 || std::max(one, other) >= vertices) return false;
    if (find(one) == find(other)) continue;
    leader[find(one)] = find(other);
    --parts;
  }
  return parts == 1;
}

bool is_balanced(const std::vector<std::string>& letters) {
  int depth = 0;
  for (const std::string& letter : letters) {
    depth += letter == "(" ? 1 : letter == ")" ? -1 : 0;
    if (depth < 0) return false;
  }
  return depth == 0;
}

bool fits_cell(const Rule& rule, const Table& cells, std::size_t row, std::size_t column) {
  const std::string& cell = cells[row][column];
  if (rule.kind == Rule::Kind::kSymmetric)
    return column < cells.size() && row < cells[column].size() && cell == cells[column][row];
  return !is_fixed_by(rule, cells, row, column) || cell == rule.value;
}

bool holds_of_cells(const Rule& rule, const Table& cells, const Scope& scope) {
  using enum Rule::Kind;
  if (rule.kind == kBalanced) return std::ranges::all_of(cells, is_balanced);
  if (rule.kind == kDistinctLetters) return are_distinct(in_a_row(cells));
  if (rule.kind == kDistinctInRows) return std::ranges::all_of(cells, are_distinct);
  if (rule.kind == kExactly || rule.kind == kAtLeast || rule.kind == kAtMost) {
    Number excess = -scope.of(rule.first);
    for (const auto& row : cells) excess += std::ranges::count(row, rule.value);
    return excess == 0 || rule.kind == (excess > 0 ? kAtLeast : kAtMost);
  }
  for (std::size_t row = 0; row < cells.size(); ++row) {
    for (std::size_t column = 0; column < cells[row].size(); ++column) {
      if (!fits_cell(rule, cells, row, column)) return false;
    }
  }
  return true;
}

}  // namespace

bool holds(const Rule& rule, const Shape& shape, const List& list, const Scope& scope) {
  using enum Rule::Kind;
  const Field& field = shape.fields[rule.names[0]];
  const Table& table = list.at(rule.names[0]);
  switch (rule.kind) {
    case kDistinct:
    case kNoRepeatedEdge:
      return are_distinct(keys_in(rule, list));
    case kAscending:
    case kDescending:
      return is_in_order(rule, field, table);
    case kTree:
    case kConnected:
      return is_spanning(rule, list, scope);
    default:
      return holds_of_cells(rule, cells_of(field, table), scope);
  }
}

bool is_in_step(const Field& field, Number value) {
  return (field.step == 1 || std::fmod(value - field.remainder, field.step) == 0) &&
         (!field.is_prime || is_prime(value));
}

bool is_prime(Number value) {
  if (!(value >= 2 && value <= 1e12)) return false;
  const auto whole = static_cast<std::int64_t>(value);
  for (std::int64_t factor = 2; factor * factor <= whole; ++factor) {
    if (whole % factor == 0) return false;
  }
  return true;
}

Table cells_of(const Field& field, const Table& table) {
  if (field.letters.empty()) return table;
  Table cells;
  for (const std::string& word : in_a_row(table)) {
    cells.emplace_back();
    for (const char letter : word) cells.back().emplace_back(1, letter);
  }
  return cells;
}

std::string key_of(const Rule& rule, std::vector<std::string> values) {
  if (rule.kind == Rule::Kind::kNoRepeatedEdge) std::ranges::sort(values);
  std::string key;
  for (const std::string& value : values) key += value + ' ';
  return key;
}

bool is_fixed_by(const Rule& rule, const Table& cells, std::size_t row, std::size_t column) {
  const bool is_last_row = row + 1 == cells.size();
  const bool is_last_column = column + 1 == cells[row].size();
  switch (rule.kind) {
    case Rule::Kind::kDiagonal:
      return row == column;
    case Rule::Kind::kBorder:
      return row == 0 || column == 0 || is_last_row || is_last_column;
    case Rule::Kind::kFirst:
      return row == 0 && column == 0;
    case Rule::Kind::kLast:
      return is_last_row && is_last_column;
    default:
      return false;
  }
}

}  // namespace tiltjudge::shapes
