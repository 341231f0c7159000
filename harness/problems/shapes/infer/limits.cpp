#include "harness/problems/shapes/infer/limits.h"

#include <algorithm>
#include <cmath>
#include <numeric>

#include "harness/problems/shapes/infer/lists.h"
#include "harness/problems/shapes/infer/words.h"
#include "harness/problems/shapes/language/expressions.h"
#include "harness/problems/shapes/language/statements.h"
#include "harness/problems/shapes/rules.h"

namespace tiltjudge::shapes {
namespace {

using Relation = Limit::Relation;

/// Few statements limit a count or the values of a list to less.
constexpr Number kUsualSize = 8;
constexpr Number kLargestRaisedSize = 20;
constexpr Number kMostEdgesRaised = 16;

bool is_power_of_two(Number value) { return value > 0 && std::exp2(std::ilogb(value)) == value; }

class LimitWriter {
 public:
  LimitWriter(const Survey& survey, const std::vector<Graph>& graphs, const Caution& caution)
      : survey_(survey), graphs_(graphs), caution_(caution), out_(survey, caution) {}

  std::string text() {
    for (const Facts& facts : survey_.all()) {
      const auto graph = std::ranges::find_if(
          graphs_, [&](const Graph& each) { return each.start == &facts || each.end == &facts; });
      graph != graphs_.end() ? write_end(facts, *graph) : write_values(facts);
    }
    return out_.text();
  }

 private:
  std::string text_of(const Expression& expression) const {
    return written(expression, survey_.shape());
  }

  void write_end(const Facts& end, const Graph& graph) {
    const bool is_spanning = graph.has(Rule::Kind::kTree) || graph.has(Rule::Kind::kConnected);
    if (!is_spanning && caution_.keeps_every_rule) {
      // The pairs may be no edges at all.
      write_values(end);
    } else if (!is_spanning) {
      out_.add_range(end, text_of(graph.first), text_of(graph.last));
    }
    if (&end == graph.end) write_edges(graph);
  }

  void write_values(const Facts& facts) {
    std::vector<Rule> rules = rules_of(facts, survey_, caution_);
    if (out_.field_of(facts).kind == Field::Kind::kNumber) write_number(facts, rules);
    if (out_.field_of(facts).kind == Field::Kind::kWord && !write_word(facts, out_)) rules.clear();
    for (const Rule& rule : rules) out_.add(written(rule, survey_.shape()));
  }

  void write_edges(const Graph& graph) {
    const Facts& start = *graph.start;
    const Facts& end = *graph.end;
    const bool is_tree = graph.has(Rule::Kind::kTree);
    for (const Rule& rule : graph.rules) {
      if (is_tree || !start.is_asked || caution_.keeps_every_rule)
        out_.add(written(rule, survey_.shape()));
    }
    if (!out_.add_order(end, start, end) && !out_.add_order(end, end, start) && !is_tree)
      out_.add_unequal(start, end);
    const Expression& edges = start.list->least;
    if (graph.has(Rule::Kind::kConnected) && edges.op == Expression::Op::kValue &&
        edges.name != graph.vertices->name)
      out_.add(out_.term(*graph.vertices) + "-1 <= " + text_of(edges));
  }

  void write_number(const Facts& facts, std::vector<Rule>& rules) {
    const Field& field = out_.field_of(facts);
    if (field.decimals > 0) out_.add(field.name + " has " + spelled(field.decimals) + " decimals");
    if (field.digits > 0) out_.add(field.name + " has " + spelled(field.digits) + " digits");
    const bool is_plain = field.decimals == 0 && field.digits == 0;
    if (is_plain && write_position(facts)) return rules.clear();
    const Facts* size = is_plain ? index_into(facts) : nullptr;
    if (is_plain && !facts.is_size && size == nullptr && write_symbols(facts)) return;
    if (size != nullptr) {
      write_index(facts, *size, rules);
    } else {
      out_.add_range(facts, spelled(lowest(facts), field.decimals),
                     spelled(highest(facts), field.decimals));
      if (is_plain) write_step(facts);
    }
    for (const Facts* other : survey_.before(facts)) {
      if (other != size && !other->counts_cases) write_relation(facts, *other);
    }
    if (facts.list == nullptr && !facts.is_size) write_within_word(facts);
  }

  bool write_symbols(const Facts& facts) {
    const bool are_powers = facts.values.size() > 3 && facts.most() > 8 &&
                            std::ranges::all_of(facts.values, [](Number each) {
                              return each == 0 || is_power_of_two(each);
                            });
    if (!are_powers && (facts.values.size() < 2 || !is_of_symbols(facts, survey_))) return false;
    if (facts.most() - facts.least() >= facts.values.size()) {
      out_.add_choices(facts);
    } else {
      out_.add_range(facts, spelled(facts.least()), spelled(facts.most()));
    }
    return true;
  }

  /// Lines that are numbered, and parents that come before their children.
  bool write_position(const Facts& facts) {
    if (facts.list == nullptr || facts.values.size() < 3 || facts.is_size) return false;
    const Expression position{Expression::Op::kPosition};
    for (const Expression& bound :
         {combined(position, Expression::Op::kSubtract, number(1)), position}) {
      const auto holds = [&](Relation relation) {
        return always(facts, {value_of(facts.name), relation, bound});
      };
      const bool are_numbered =
          !facts.piece->count && facts.line->pieces.size() > 1 && holds(Relation::kEqual);
      const bool are_parents = facts.list->least.op == Expression::Op::kSubtract &&
                               facts.least() >= 0 && holds(Relation::kAtMost);
      if (!are_numbered && !are_parents) continue;
      out_.add_range(facts, are_numbered ? text_of(bound) : spelled(facts.least()), text_of(bound));
      return true;
    }
    return false;
  }

  /// The size that the values of a list come closest to and never pass. That of the list itself
  /// is the last choice.
  const Facts* index_into(const Facts& facts) const {
    const bool is_few = facts.values.size() <= 2 && facts.seen.size() >= 6 && facts.most() <= 2;
    const bool is_map = facts.piece->count && !facts.blocks.empty() &&
                        holds_tables(*facts.blocks.back()) && facts.line->pieces.size() == 1 &&
                        is_of_symbols(facts, survey_);
    if (facts.list == nullptr || facts.least() < 0 || is_few || is_map) return nullptr;
    const Facts* best = nullptr;
    Number best_share = 0.5;
    for (const Facts* size : survey_.before(facts)) {
      if (!size->is_size || size->counts_cases || size->line == facts.line ||
          !always(facts, {value_of(facts.name), Relation::kAtMost, value_of(size->name)}))
        continue;
      Number share = 0;
      for (const Seen& seen : facts.seen)
        share =
            std::max(share, (seen.value + (facts.least() == 0)) / seen.scope.values[size->name]);
      const bool is_own = facts.list->least.is(size->name) && !(is_vertex_count(*size));
      share = std::min<Number>(share, 1) - (is_own ? 0.01 : 0) + (is_vertex_count(*size) ? 0.3 : 0);
      if (share > best_share) std::tie(best, best_share) = std::pair(size, share);
    }
    return best;
  }

  void write_index(const Facts& facts, const Facts& size, std::vector<Rule>& rules) {
    const bool is_below =
        facts.least() == 0 &&
        always(facts, {value_of(facts.name), Relation::kLess, value_of(size.name)});
    const std::string low = facts.least() == 0 ? "0" : "1";
    const std::string high = out_.term(size) + (is_below ? "-1" : "");
    const bool fills = facts.list->least.is(size.name) && (is_below || facts.least() > 0);
    if (fills && facts.values.size() > 2 && survey_.shows({Rule::Kind::kDistinct, {facts.name}})) {
      rules.clear();  // A sorted permutation would be the only one.
      return out_.add(out_.term(facts) + " is a permutation of " + low + ".." + high);
    }
    out_.add_range(facts, low, high);
    if (!caution_.keeps_every_rule) return;
    out_.add_order(facts, facts, size);
    if (caution_.at_least == 0) out_.add(out_.term(facts) + " <= " + spelled(facts.most()));
    if (facts.least() > 1 && caution_.keeps_lowest)
      out_.add(spelled(facts.least()) + " <= " + out_.term(facts));
    if (fills &&
        always(facts, {value_of(facts.name), Relation::kUnequal, {Expression::Op::kPosition}}))
      out_.add(out_.term(facts) + " != position");
  }

  Number lowest(const Facts& facts) const {
    const Number least = facts.least();
    if (facts.counts_cases) return std::min<Number>(least, 1);
    if (facts.is_size && caution_.keeps_lowest) return std::min(least, kLargestLowestSize);
    if (least <= 0 || caution_.keeps_lowest || out_.field_of(facts).decimals > 0) return least;
    if (facts.is_size) return std::min<Number>(least, has_border() ? 3 : 2);
    const bool is_narrow = least >= 10 && 2 * least > facts.most() && facts.values.size() > 2;
    if (is_narrow || out_.field_of(facts).digits > 0) return least;
    return facts.list == nullptr ? std::min<Number>(least, 2) : 1;
  }

  bool has_border() const {
    return std::ranges::any_of(survey_.all(), [&](const Facts& each) {
      return std::ranges::count(rules_of(each, survey_, caution_), Rule::Kind::kBorder,
                                &Rule::kind) > 0;
    });
  }

  Number highest(const Facts& facts) const {
    const Number most = facts.most();
    if (out_.field_of(facts).decimals > 0 || out_.field_of(facts).digits > 0) return most;
    if (!facts.is_size) {
      const bool is_raised = facts.list != nullptr && !caution_.keeps_lowest;
      return std::max({most, caution_.at_least, is_raised ? kUsualSize : 0});
    }
    const auto counts_edges = [&](const Graph& each) { return is_edge_count(facts, each); };
    return std::max({most,
                     std::ranges::any_of(graphs_, counts_edges) ? kMostEdgesRaised : kUsualSize,
                     std::min(caution_.at_least, kLargestRaisedSize)});
  }

  /// A few values are even, or prime, by chance. That is kept only while it costs no range.
  void write_step(const Facts& facts) {
    const std::size_t telling = !caution_.keeps_every_rule ? 4 : caution_.keeps_lowest ? 1 : 2;
    if (facts.values.size() - facts.values.count(0) < telling || facts.counts_cases) return;
    std::int64_t divisor = 0;
    for (const Number value : facts.values)
      divisor = std::gcd(divisor, static_cast<std::int64_t>(value));
    const auto is_odd = [](Number each) { return std::fmod(each, 2) != 0; };
    const bool is_round = divisor % 10 == 0 && !caution_.keeps_lowest;
    const std::string name = out_.term(facts);
    if (facts.values.size() > telling && facts.most() > 3 && !facts.is_size &&
        std::ranges::all_of(facts.values, is_prime)) {
      out_.add(name + " is prime");
    } else if (divisor > 2 && facts.values.size() > 1 && !is_round) {
      out_.add(name + " is a multiple of " + spelled(divisor));
    } else if (divisor % 2 == 0 && !is_round) {
      out_.add(name + " is even");
    } else if (std::ranges::all_of(facts.values, is_odd) && facts.most() > 1) {
      out_.add(name + " is odd");
    }
  }

  void write_relation(const Facts& facts, const Facts& other) {
    const auto is_between_them = [&](const Graph& each) {
      return each.vertices == &other && is_edge_count(facts, each);
    };
    if (facts.list != nullptr && other.list != facts.list) {
      const bool may_bound =
          !other.is_size || (caution_.keeps_every_rule && !facts.list->least.is(other.name));
      if (may_bound && other.line != facts.line) out_.add_order(facts, facts, other);
    } else if (facts.list != nullptr) {
      write_relation_in_row(facts, other);
    } else if (facts.is_size && other.is_size) {
      if (std::ranges::none_of(graphs_, is_between_them)) write_relation_of_sizes(facts, other);
    } else {
      const bool is_near = caution_.keeps_every_rule ||
                           (&facts - &other == 1 && facts.line == other.line) ||
                           (facts.seen.size() > 1 && &facts - &other <= 2);
      if (!facts.is_size && (other.is_size || is_near) && out_.add_order(facts, facts, other))
        return;
      if ((!other.is_size && facts.is_size) || is_near) out_.add_order(facts, other, facts);
    }
  }

  void write_relation_in_row(const Facts& facts, const Facts& other) {
    if (facts.is_size || other.is_size) return;
    if (caution_.keeps_every_rule) {
      if (!out_.add_order(facts, other, facts) && !out_.add_order(facts, facts, other))
        out_.add_unequal(other, facts);
      return;
    }
    const auto apart = &facts - &other;
    const bool overlap = facts.least() <= other.most() * 3 && other.least() <= facts.most() * 3;
    const auto is_end = [&](const Graph& each) {
      return each.start == &other || each.end == &other;
    };
    if (!overlap || apart > 2 ||
        (std::ranges::any_of(graphs_, is_end) && facts.line->pieces.size() < 4))
      return;
    if (!out_.add_order(facts, other, facts) && apart == 1) out_.add_order(facts, facts, other);
  }

  void write_relation_of_sizes(const Facts& facts, const Facts& other) {
    if (!caution_.keeps_every_rule && (is_side(facts) || is_side(other) || counts_queries(facts)))
      return;
    if (!out_.add_order(facts, facts, other) && caution_.keeps_every_rule)
      out_.add_order(facts, other, facts);
  }

  /// A number that follows a word may be a place in it.
  void write_within_word(const Facts& facts) {
    for (const Facts* word = survey_.all().data(); word != &facts; ++word) {
      if (out_.field_of(*word).kind == Field::Kind::kWord && word->blocks == facts.blocks &&
          word->most() > 1)
        out_.add_order(facts, facts, *word);
    }
  }

  static bool is_edge_count(const Facts& facts, const Graph& graph) {
    return graph.start->list->least.is(facts.name) && graph.vertices != &facts &&
           graph.has(Rule::Kind::kConnected) && !graph.start->is_asked;
  }

  bool is_vertex_count(const Facts& size) const {
    return std::ranges::count(graphs_, &size, &Graph::vertices) > 0;
  }

  bool counts_queries(const Facts& size) const {
    return std::ranges::any_of(survey_.all(), [&](const Facts& each) {
      return each.is_asked && each.list->least.is(size.name);
    });
  }

  /// Of a grid.
  bool is_side(const Facts& size) const {
    return std::ranges::any_of(survey_.all(), [&](const Facts& each) {
      const bool is_row = each.piece->count ? each.piece->count->least.is(size.name)
                                            : survey_.length_of(each) == &size;
      return is_row && !each.blocks.empty() && holds_tables(*each.blocks.back());
    });
  }

  const Survey& survey_;
  const std::vector<Graph>& graphs_;
  const Caution caution_;
  Writer out_;
};

}  // namespace

std::string written_limits(const Survey& survey, const std::vector<Graph>& graphs,
                           const Caution& caution) {
  return LimitWriter(survey, graphs, caution).text();
}

}  // namespace tiltjudge::shapes
