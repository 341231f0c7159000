#include "harness/problems/shapes/infer/limits.h"

#include <fmt/ranges.h>

#include <algorithm>
#include <cctype>

#include "harness/problems/shapes/infer/lists.h"
#include "harness/problems/shapes/language/expressions.h"
#include "harness/problems/shapes/language/statements.h"

namespace tiltjudge::shapes {
namespace {

using Relation = Limit::Relation;

/// Few statements limit a count or a length to less.
constexpr Number kUsualSize = 8;
/// So many letters of an alphabet stand for all of it.
constexpr std::ptrdiff_t kLettersOfAlphabet = 9;

/// Statements that differ only in their name are written as one.
class Statements {
 public:
  void add(const std::string& before, const std::string& name, const std::string& after) {
    const auto same = std::ranges::find_if(all_, [&](const Statement& each) {
      return each.before == before && each.after == after && !before.empty();
    });
    // Merged, it may stand before a name that it mentions, which is allowed.
    if (same == all_.end()) return all_.push_back({before, {name}, after});
    same->names.push_back(name);
  }

  void add(const std::string& whole) { add("", whole, ""); }

  std::string text() const {
    std::string text;
    for (const auto& [before, names, after] : all_)
      text += fmt::format("{}{}{}\n", before, fmt::join(names, ", "), after);
    return text;
  }

 private:
  struct Statement {
    std::string before;
    std::vector<std::string> names;
    std::string after;
  };

  std::vector<Statement> all_;
};

class LimitWriter {
 public:
  LimitWriter(const Survey& survey, const std::vector<Graph>& graphs, Number at_least)
      : survey_(survey), shape_(survey.shape()), graphs_(graphs), at_least_(at_least) {}

  std::string text() {
    for (const Facts& facts : survey_.all()) {
      const auto graph = std::ranges::find_if(
          graphs_, [&](const Graph& each) { return each.start == &facts || each.end == &facts; });
      if (graph != graphs_.end()) {
        if (graph->end == &facts) write_edges(*graph);
        continue;
      }
      std::vector<Rule> rules = rules_of(facts, survey_);
      if (field_of(facts).kind == Field::Kind::kWord) write_word(facts, rules);
      if (field_of(facts).kind == Field::Kind::kNumber) write_number(facts, rules);
      for (const Rule& rule : rules) out_.add(written(rule, shape_));
    }
    return out_.text();
  }

 private:
  const Field& field_of(const Facts& facts) const { return shape_.fields[facts.name]; }
  std::string name_of(const Facts& facts) const { return written(value_of(facts.name), shape_); }

  void write_range(const Facts& facts, const std::string& low, const std::string& high) {
    if (low == high) return out_.add(name_of(facts) + " = " + low);
    out_.add(low + " <= ", name_of(facts), " <= " + high);
  }

  void write_choices(const Facts& facts) {
    std::vector<std::string> choices;
    std::set<std::pair<Number, std::string_view>> sorted;
    for (const Seen& seen : facts.seen) sorted.emplace(number_in(seen.text).value_or(0), seen.text);
    for (const auto& [value, text] : sorted) choices.push_back(written_literal(std::string(text)));
    out_.add(fmt::format("{} is one of {}", field_of(facts).name, fmt::join(choices, " ")));
  }

  /// Writes `low < high` or `low <= high` if it always holds where `later` comes.
  bool write_order(const Facts& later, const Facts& low, const Facts& high) {
    const auto holds = [&](Relation relation) {
      return always(later, {value_of(low.name), relation, value_of(high.name)});
    };
    if (!holds(Relation::kAtMost)) return false;
    out_.add(name_of(low) + (holds(Relation::kLess) ? " < " : " <= ") + name_of(high));
    return true;
  }

  void write_edges(const Graph& graph) {
    const Facts& start = *graph.start;
    const Facts& end = *graph.end;
    if (!graph.has(Rule::Kind::kTree) && !graph.has(Rule::Kind::kConnected)) {
      for (const Facts* side : {&start, &end})
        write_range(*side, written(graph.first, shape_), written(graph.last, shape_));
    }
    for (const Rule& rule : graph.rules) out_.add(written(rule, shape_));
    if (!write_order(end, start, end) && !write_order(end, end, start) &&
        !graph.has(Rule::Kind::kTree) &&
        always(end, {value_of(start.name), Relation::kUnequal, value_of(end.name)}))
      out_.add(name_of(start) + " != " + name_of(end));
  }

  void write_word(const Facts& facts, std::vector<Rule>& rules) {
    const Field& field = field_of(facts);
    std::set<std::string_view> words;
    for (const Seen& seen : facts.seen) words.insert(seen.text);
    for (const Facts* other = survey_.all().data(); other != &facts; ++other) {
      if (!is_among(facts, *other)) continue;
      rules.clear();
      return out_.add(field.name + " is among " + field_of(*other).name);
    }
    const Facts* length = length_of(facts, survey_);
    const bool is_plain =
        std::ranges::all_of(field.letters, [](unsigned char each) { return std::isgraph(each); });
    if (!is_plain ||
        (length == nullptr && facts.most() > 1 && 2 * words.size() <= facts.seen.size())) {
      rules.clear();
      return write_choices(facts);
    }
    write_letters(facts);
    if (length != nullptr) return out_.add(name_of(facts) + " = " + name_of(*length));
    const bool is_fixed = facts.values.size() == 1 && facts.seen.size() > 1;
    const Number least = is_fixed ? facts.least() : std::min<Number>(facts.least(), 2);
    const Number most =
        is_fixed ? facts.most() : std::max(facts.most(), std::min<Number>(at_least_, 30));
    write_range(facts, spelled(least), spelled(most));
    for (const Facts* other = survey_.all().data(); other != &facts; ++other) {
      if (is_fixed || field_of(*other).kind != Field::Kind::kWord || other->blocks != facts.blocks)
        continue;
      if (always(facts, {value_of(other->name), Relation::kEqual, value_of(facts.name)}))
        return out_.add(name_of(facts) + " = " + name_of(*other));
      write_order(facts, facts, *other);
    }
  }

  bool is_among(const Facts& facts, const Facts& other) const {
    if (field_of(other).kind != Field::Kind::kWord || other.list == nullptr ||
        other.blocks == facts.blocks || other.is_asked || facts.most() < 2)
      return false;
    return std::ranges::all_of(facts.seen, [&](const Seen& seen) {
      return std::ranges::any_of(other.seen, [&](const Seen& earlier) {
        return earlier.sample == seen.sample && earlier.text == seen.text;
      });
    });
  }

  static std::string with_whole_alphabets(std::string letters) {
    for (const auto& [first, last] : {std::pair{'a', 'z'}, {'A', 'Z'}, {'1', '9'}}) {
      const auto is_inside = [first = first, last = last](char each) {
        return each >= first && each <= last;
      };
      if (std::ranges::count_if(letters, is_inside) < kLettersOfAlphabet) continue;
      std::erase_if(letters, is_inside);
      for (char letter = first; letter <= last; ++letter) letters += letter;
    }
    return written_letters(letters);
  }

  /// A name starts with a capital, and a long number with no 0.
  void write_letters(const Facts& facts) {
    const Field& field = field_of(facts);
    std::set<char> firsts;
    std::set<char> others;
    for (const Seen& seen : facts.seen) {
      firsts.insert(seen.text[0]);
      others.insert(seen.text.begin() + 1, seen.text.end());
    }
    const auto is_upper = [](unsigned char each) { return std::isupper(each) != 0; };
    const auto is_lower = [](unsigned char each) { return std::islower(each) != 0; };
    const bool is_name = !others.empty() && std::ranges::all_of(firsts, is_upper) &&
                         std::ranges::all_of(others, is_lower);
    const bool is_number = number_in(field.letters) && others.contains('0') &&
                           !firsts.contains('0') &&
                           (facts.list == nullptr || facts.values.size() > 1);
    const std::string letters = is_name ? std::string(others.begin(), others.end()) : field.letters;
    out_.add(field.name + " is a word of " + with_whole_alphabets(letters));
    if (!is_name && !is_number) return;
    out_.add(field.name + " has a first letter of " +
             with_whole_alphabets(is_name ? std::string(firsts.begin(), firsts.end())
                                          : letters.substr(1)));
  }

  void write_number(const Facts& facts, std::vector<Rule>& rules) {
    const Field& field = field_of(facts);
    if (field.decimals > 0) out_.add(fmt::format("{} has {} decimals", field.name, field.decimals));
    if (field.digits > 0) out_.add(fmt::format("{} has {} digits", field.name, field.digits));
    if (field.decimals == 0 && write_position(facts)) return rules.clear();
    if (!facts.is_size && field.decimals == 0 && facts.values.size() > 1 &&
        is_of_symbols(facts, survey_) && index_into(facts) == nullptr) {
      if (facts.most() - facts.least() >= facts.values.size()) return write_choices(facts);
      return write_range(facts, spelled(facts.least()), spelled(facts.most()));
    }
    if (const Facts* size = index_into(facts)) {
      write_index(facts, *size, rules);
    } else {
      write_range(facts, spelled(lowest(facts), field.decimals),
                  spelled(highest(facts), field.decimals));
      write_parity(facts);
    }
    for (const Facts* other : survey_.before(facts)) write_relation(facts, *other);
  }

  /// Lines that are numbered, and parents that come before their children.
  bool write_position(const Facts& facts) {
    if (facts.list == nullptr || facts.values.size() < 3 || facts.is_size) return false;
    const Expression position{Expression::Op::kPosition};
    for (const Expression& bound :
         {combined(position, Expression::Op::kSubtract, number(1)), position}) {
      if (!facts.piece->count && facts.line->pieces.size() > 1 &&
          always(facts, {value_of(facts.name), Relation::kEqual, bound})) {
        write_range(facts, written(bound, shape_), written(bound, shape_));
        return true;
      }
      if (facts.list->least.op == Expression::Op::kSubtract && facts.least() >= 0 &&
          always(facts, {value_of(facts.name), Relation::kAtMost, bound})) {
        write_range(facts, spelled(facts.least()), written(bound, shape_));
        return true;
      }
    }
    return false;
  }

  /// The size that the values of a list come closest to and never pass. That of the list itself
  /// is the last choice.
  const Facts* index_into(const Facts& facts) const {
    if (facts.list == nullptr || facts.least() < 0 || field_of(facts).decimals > 0) return nullptr;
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
      share = std::min<Number>(share, 1) - (facts.list->least.is(size->name) ? 0.01 : 0);
      if (share > best_share) std::tie(best, best_share) = std::pair(size, share);
    }
    const bool is_few = facts.values.size() <= 2 && facts.seen.size() >= 6 && facts.most() <= 2;
    return is_few ? nullptr : best;
  }

  void write_index(const Facts& facts, const Facts& size, std::vector<Rule>& rules) {
    const bool is_below =
        facts.least() == 0 &&
        always(facts, {value_of(facts.name), Relation::kLess, value_of(size.name)});
    const std::string low = facts.least() == 0 ? "0" : "1";
    const std::string high = name_of(size) + (is_below ? "-1" : "");
    const auto is_distinct = [](const Rule& rule) {
      return rule.kind == Rule::Kind::kDistinct && rule.names.size() == 1;
    };
    const bool fills = facts.list->least.is(size.name) && (is_below || facts.least() > 0);
    if (!fills || std::erase_if(rules, is_distinct) == 0) return write_range(facts, low, high);
    // A sorted permutation would be the only one.
    std::erase_if(rules, [](const Rule& rule) { return rule.names.size() == 1; });
    out_.add(fmt::format("{} is a permutation of {}..{}", name_of(facts), low, high));
  }

  Number lowest(const Facts& facts) const {
    const Number least = facts.least();
    if (least <= 0 || field_of(facts).decimals > 0) return least;
    if (facts.counts_cases) return 1;
    if (facts.is_size) return std::min<Number>(least, is_framed(facts) ? 3 : 2);
    const bool is_narrow = least >= 10 && 2 * least > facts.most() && facts.values.size() > 2;
    if (is_narrow) return least;
    return facts.list == nullptr ? std::min<Number>(least, 2) : 1;
  }

  bool is_framed(const Facts& /*size*/) const {
    return std::ranges::any_of(survey_.all(), [&](const Facts& each) {
      return std::ranges::count(rules_of(each, survey_), Rule::Kind::kBorder, &Rule::kind) > 0;
    });
  }

  Number highest(const Facts& facts) const {
    if (field_of(facts).decimals > 0 || field_of(facts).digits > 0) return facts.most();
    if (facts.is_size) return std::max({facts.most(), kUsualSize, std::min<Number>(at_least_, 20)});
    return std::max(facts.most(),
                    facts.list == nullptr ? at_least_ : std::max(at_least_, kUsualSize));
  }

  void write_parity(const Facts& facts) {
    constexpr std::size_t kTelling = 4;
    const auto odd =
        std::ranges::count_if(facts.values, [](Number each) { return std::fmod(each, 2) != 0; });
    const auto is_round = [](Number each) { return std::fmod(each, 10) == 0; };
    if (facts.values.size() < kTelling || field_of(facts).decimals > 0 ||
        std::ranges::all_of(facts.values, is_round))
      return;
    if (odd == 0 || odd == std::ssize(facts.values))
      out_.add(name_of(facts) + (odd == 0 ? " is even" : " is odd"));
  }

  void write_relation(const Facts& facts, const Facts& other) {
    if (other.counts_cases || is_edge_count(facts, other) ||
        (facts.is_size && facts.list != nullptr && other.line == facts.line))
      return;
    const bool is_outside = facts.list != nullptr && other.list != facts.list;
    if (is_outside) {
      if (!other.is_size && other.line != facts.line) write_order(facts, facts, other);
      return;
    }
    const auto apart = &facts - &other;
    if (facts.list != nullptr) {
      const bool overlap = facts.least() <= other.most() * 2 && other.least() <= facts.most() * 2;
      if (facts.seen.size() < 2 || !overlap || apart > 2) return;
      if (!write_order(facts, other, facts) && apart == 1) write_order(facts, facts, other);
      return;
    }
    if (facts.is_size && other.is_size) {
      if (!is_side(facts) && !is_side(other)) write_order(facts, facts, other);
      return;
    }
    if (!facts.is_size && (other.is_size || apart <= 2) && write_order(facts, facts, other)) return;
    if (!other.is_size && (facts.is_size || apart <= 2)) write_order(facts, other, facts);
  }

  bool is_edge_count(const Facts& facts, const Facts& other) const {
    return std::ranges::any_of(graphs_, [&](const Graph& graph) {
      return graph.vertices == &other && graph.start->list->least.is(facts.name) &&
             !graph.start->is_asked;
    });
  }

  /// Of a grid.
  bool is_side(const Facts& size) const {
    return std::ranges::any_of(survey_.all(), [&](const Facts& each) {
      const bool is_row = each.piece->count ? each.piece->count->least.is(size.name)
                                            : length_of(each, survey_) == &size;
      return is_row && !each.blocks.empty() && holds_tables(*each.blocks.back());
    });
  }

  const Survey& survey_;
  const Shape& shape_;
  const std::vector<Graph>& graphs_;
  const Number at_least_;
  Statements out_;
};

}  // namespace

std::string written_limits(const Survey& survey, const std::vector<Graph>& graphs,
                           Number at_least) {
  return LimitWriter(survey, graphs, at_least).text();
}

const Facts* length_of(const Facts& facts, const Survey& survey) {
  if (survey.shape().fields[facts.name].kind != Field::Kind::kWord || facts.most() < 2)
    return nullptr;
  const Facts* best = nullptr;
  const auto counts_rows = [&](const Facts* each) {
    return each->counts_cases || (facts.list != nullptr && facts.list->least.is(each->name));
  };
  for (const Facts* other : survey.before(facts)) {
    if (always(facts, {value_of(facts.name), Relation::kEqual, value_of(other->name)}) &&
        (best == nullptr || counts_rows(best)))
      best = other;
  }
  return best;
}

}  // namespace tiltjudge::shapes
