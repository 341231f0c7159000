#include "harness/problems/shapes/infer/lists.h"

#include <algorithm>

#include "harness/problems/shapes/rules.h"

namespace tiltjudge::shapes {
namespace {

using Kind = Rule::Kind;

constexpr std::size_t kMostSymbols = 8;
/// Fewer cells than this keep any rule by chance.
constexpr std::size_t kLeastCells = 8;

class ListRules {
 public:
  ListRules(const Facts& facts, const Survey& survey)
      : facts_(facts), survey_(survey), field_(survey.shape().fields[facts.name]) {
    for (const Table* table : survey.tables_of(facts.name)) {
      grids_.push_back(cells_of(field_, *table));
      std::size_t values = 0;
      for (const auto& row : *table) values += row.size();
      longest_ = std::max(longest_, values);
      rows_ = std::max(rows_, table->size());
      for (const auto& row : grids_.back()) {
        columns_ = std::max(columns_, row.size());
        for (const std::string& cell : row) ++uses_[cell];
        cells_ += row.size();
      }
    }
  }

  bool has_symbols() const {
    const bool is_small = !facts_.values.empty() && facts_.least() >= -2 && facts_.most() <= 9;
    const std::size_t repeats = is_grid() ? 3 : 4;
    return uses_.size() <= kMostSymbols &&
           cells_ >= std::max(kLeastCells, repeats * uses_.size()) &&
           (!field_.letters.empty() || is_small);
  }

  std::vector<Rule> all(bool keeps_every_rule) {
    keeps_all_ = keeps_every_rule;
    const bool is_map = has_symbols() && is_grid();
    if (field_.letters.find('(') != std::string::npos) add({.kind = Kind::kBalanced});
    if (keeps_all_ && !field_.letters.empty() && columns_ > 2 &&
        !add({.kind = Kind::kDistinctLetters}))
      add({.kind = Kind::kDistinctInRows});
    if (is_grid() && is_rectangular() && !facts_.is_asked) add_rules_of_grid();
    const bool is_pattern = keeps_all_ && rows_ == 1 && columns_ > 2 && uses_.size() <= 3;
    if ((is_map && !facts_.is_asked) || is_pattern) add_counts();
    if (facts_.list != nullptr && !facts_.is_size && !is_map) add_order();
    return std::move(rules_);
  }

 private:
  bool is_grid() const { return rows_ > 1 && columns_ > 1; }

  bool is_rectangular() const {
    return std::ranges::all_of(grids_, [](const Table& grid) {
      return std::ranges::all_of(grid, [&](auto& row) { return row.size() == grid[0].size(); });
    });
  }

  bool add(Rule rule) {
    if (rule.names.empty()) rule.names = {facts_.name};
    if (!survey_.shows(rule)) return false;
    rules_.push_back(std::move(rule));
    return true;
  }

  void add_rules_of_grid() {
    const Table& grid = *std::ranges::max_element(grids_, {}, &Table::size);
    if (uses_.size() < 2 || grid.size() < 3 || grid[0].size() < 3) return;
    const std::string& corner = grid[0][0];
    const bool is_square = std::ranges::all_of(
        grids_, [](const Table& each) { return each.empty() || each.size() == each[0].size(); });
    if (add({.kind = Kind::kBorder, .value = corner})) return;
    if (is_square) add({.kind = Kind::kSymmetric});
    if (is_square && add({.kind = Kind::kDiagonal, .value = corner})) return;
    if ((!has_symbols() && corner != "0") || (!keeps_all_ && uses_.size() > 2)) return;
    add({.kind = Kind::kFirst, .value = corner});
    add({.kind = Kind::kLast, .value = grid.back().back()});
  }

  /// A start and a goal come once each, and a kind of cell that every sample has may be a must.
  void add_counts() {
    const auto commonest =
        std::ranges::max_element(uses_, {}, [](auto& each) { return each.second; });
    for (const auto& [symbol, uses] : uses_) {
      const auto add_count = [&, symbol = symbol](Kind kind, Expression count) {
        return add({.kind = kind, .value = symbol, .first = std::move(count)});
      };
      const auto is_count_of = [&](const Facts* other) {
        return !other->is_size && add_count(Kind::kExactly, value_of(other->name));
      };
      const bool is_rare = symbol != commonest->first;
      if (is_rare && (add_count(Kind::kExactly, number(1)) ||
                      ((keeps_all_ || uses_.size() > 2) && add_count(Kind::kExactly, number(2))) ||
                      std::ranges::any_of(survey_.before(facts_), is_count_of)))
        continue;
      if (keeps_all_ && add_count(Kind::kAtLeast, number(2))) continue;
      if (keeps_all_ || is_rare) add_count(Kind::kAtLeast, number(1));
    }
  }

  void add_order() {
    if (facts_.is_asked && !keeps_all_) return;
    const bool is_first = facts_.piece == facts_.line->pieces.data() || facts_.piece->count;
    if (facts_.piece->count && is_grid()) {
      if (facts_.is_asked || !add({.kind = Kind::kDistinct})) add({.kind = Kind::kDistinctInRows});
    } else if (longest_ > 1 && (is_first || keeps_all_) && !add({.kind = Kind::kDistinct}) &&
               is_first) {
      add_distinct_pair();
    }
    const bool is_long = std::max(rows_, columns_) > (keeps_all_ ? 1 : 2);
    if ((is_first || (keeps_all_ && rows_ > 2)) && is_long && uses_.size() > 1 &&
        field_.letters.empty() && !facts_.is_asked && !add({.kind = Kind::kAscending}))
      add({.kind = Kind::kDescending});
  }

  void add_distinct_pair() {
    const auto& pieces = facts_.line->pieces;
    if (!facts_.piece->count && pieces.size() > 1 && pieces[1].name != kNoName && !pieces[1].count)
      add({Kind::kDistinct, {facts_.name, pieces[1].name}});
  }

  const Facts& facts_;
  const Survey& survey_;
  const Field& field_;
  std::vector<Table> grids_;
  std::map<std::string, std::size_t> uses_;
  std::size_t cells_ = 0;
  std::size_t longest_ = 0;  ///< These three are the most in any list.
  std::size_t rows_ = 0;
  std::size_t columns_ = 0;
  bool keeps_all_ = false;
  std::vector<Rule> rules_;
};

}  // namespace

bool is_of_symbols(const Facts& facts, const Survey& survey) {
  return ListRules(facts, survey).has_symbols();
}

std::vector<Rule> rules_of(const Facts& facts, const Survey& survey, const Caution& caution) {
  return ListRules(facts, survey).all(caution.keeps_every_rule);
}

}  // namespace tiltjudge::shapes
