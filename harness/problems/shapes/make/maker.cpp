#include "harness/problems/shapes/make/maker.h"

#include <algorithm>
#include <deque>
#include <unordered_set>
#include <utility>

#include "harness/problems/shapes/make/arrangements.h"
#include "harness/problems/shapes/make/draws.h"
#include "harness/problems/shapes/rules.h"

namespace tiltjudge::shapes {
namespace {

using Spread = Style::Spread;

constexpr int kAttempts = 60;
constexpr int kLargestAttempts = 5;
constexpr std::size_t kMostOrdinaryValues = 4000;
/// A value is drawn in its style so often, and after that from all that its limits allow.
constexpr int kStyledDraws = 3;
constexpr int kMostDraws = 60;
constexpr int kTiesOutOf = 16;

/// Thrown where an attempt cannot go on.
struct DeadEnd {
  int line;
};

struct Aim {
  Scale scale;
  std::size_t most_values;
  std::vector<Style> styles;  ///< Of each name, and last of what has no name.
};

class Maker {
 public:
  Maker(const Shape& shape, Aim aim, RandomSource& random)
      : shape_(shape), aim_(std::move(aim)), random_(random), scope_(shape.fields.size()) {}

  Made make() try {
    in_a_list([&] { write(shape_.items, false); });
    std::string text;
    for (const std::string& token : tokens_) text += token;
    // A blank line parts two cases, and does not follow the last.
    if (ends_with_blank_ && text.size() > 1) text.pop_back();
    if (const auto objection = read_input(shape_, text, nullptr)) return *objection;
    return text;
  } catch (const DeadEnd& end) {
    return Objection{end.line, 0};
  }

 private:
  struct OpenList {
    List list;
    std::map<Name, std::vector<std::size_t>> places;  ///< In `tokens_`.
    std::map<const Rule*, std::unordered_set<std::string>> used;
    std::map<const Rule*, std::vector<Edge>> trees;
  };

  void write(const std::vector<Item>& items, bool holds_tables) {
    for (const Item& item : items) {
      line_ = item.line;
      if (item.kind == Item::Kind::kLine) write_line(item, holds_tables);
      if (item.kind == Item::Kind::kChoice) write_line(random_.pick(item.body), false);
      if (item.kind != Item::Kind::kRepeat) continue;
      in_a_list([&] { repeat(item.count, [&] { write(item.body, shapes::holds_tables(item)); }); });
    }
  }

  template <typename Write>
  void repeat(const Count& count, Write write_one) {
    const Number least = scope_.of(count.least);
    const Interval allowed{least, count.most ? scope_.of(*count.most) : least};
    if (allowed.is_empty() || least < 0) throw DeadEnd{line_};
    const Number rounds =
        draw(within(allowed, aim_.scale.size), aim_.styles.back().spread, random_);
    if (rounds > aim_.most_values - values_) throw DeadEnd{line_};
    const std::pair outer(scope_.position, rounds_);
    for (std::int64_t round = 1; round <= rounds; ++round) {
      std::tie(scope_.position, rounds_) = std::pair(round, rounds);
      spend(1);
      write_one();
    }
    std::tie(scope_.position, rounds_) = outer;
  }

  void spend(Number values) {
    if (values > aim_.most_values - values_) throw DeadEnd{line_};
    values_ += values;
  }

  static Interval within(Interval sizes, Number size) {
    return {sizes.low, std::min(sizes.high, std::max(size, sizes.low + 1))};
  }

  void write_line(const Item& line, bool holds_tables) {
    bool is_first = true;
    const auto part = [&](const Piece& piece) {
      if (!std::exchange(is_first, false) && !piece.is_glued) tokens_.back() += ' ';
    };
    for (const Piece& piece : line.pieces) {
      if (piece.name == kNoName) {
        part(piece);
        tokens_.push_back(piece.literal);
        continue;
      }
      const auto write_row = [&] {
        start_row(piece.name);
        if (!piece.count) return part(piece), write_value(piece.name, false);
        repeat(*piece.count, [&] { part(piece), write_value(piece.name, true); });
      };
      piece.count && !holds_tables ? in_a_list(write_row) : write_row();
    }
    if (is_first) tokens_.emplace_back();
    tokens_.back() += '\n';
    ends_with_blank_ = line.pieces[0].name == kNoName && line.pieces[0].literal.empty();
  }

  void start_row(Name name) {
    lists_.back().list[name].emplace_back();
    for (auto& [rule, used] : lists_.back().used) {
      if (rule->kind == Rule::Kind::kDistinctInRows && rule->names[0] == name) used.clear();
    }
  }

  void write_value(Name name, bool is_in_array) {
    const Field& field = shape_.fields[name];
    OpenList& open = lists_.back();
    Table& table = open.list[name];
    const bool starts_list = table.size() == 1 && table[0].empty();
    const Number sum = starts_list ? 0 : scope_.sums[name];
    const Next next{name, table, interval_for(field, name, scope_, sum), is_in_array};
    if (!field.limits.empty()) line_ = field.limits.back().line;
    if (next.allowed.is_empty()) throw DeadEnd{line_};
    // The last values of a permutation are hard to hit.
    const std::int64_t most_draws = kMostDraws + 10 * scope_.position;
    for (std::int64_t draws = 0; draws < most_draws; ++draws) {
      std::string text = proposal(next, draws < kStyledDraws);
      scope_.values[name] =
          field.kind == Field::Kind::kWord ? text.size() : number_in(text).value_or(NAN);
      scope_.sums[name] = sum + scope_.values[name];
      if (!take(name, text)) continue;
      if (starts_list) earlier_[name].clear();
      earlier_[name].push_back(text);
      table.back().push_back(text);
      open.places[name].push_back(tokens_.size());
      return tokens_.push_back(std::move(text));
    }
    throw DeadEnd{line_};
  }

  /// The value that is to be drawn.
  struct Next {
    Name name;
    const Table& table;
    Interval allowed;
    bool is_in_array;

    /// In its row, or its column if it has no row.
    const std::string* before() const {
      if (is_in_array) return table.back().empty() ? nullptr : &table.back().back();
      return table.size() < 2 ? nullptr : &table[table.size() - 2].back();
    }
  };

  std::string proposal(const Next& next, bool is_styled) {
    const Field& field = shape_.fields[next.name];
    const Style style = is_styled ? aim_.styles[next.name] : Style{};
    if (const auto vertex = planned_vertex(next)) return spelled(*vertex);
    if (field.among != kNoName && earlier_[field.among].empty()) throw DeadEnd{field.line};
    if (field.among != kNoName) return random_.pick(earlier_[field.among]);
    const int order = order_of(next.name);
    const std::vector<std::string>& earlier = earlier_[next.name];
    if (order == 0 && field.letters.empty() && !earlier.empty() && is_tie(style))
      return random_.pick(earlier);
    if (!field.choices.empty()) return random_.pick(field.choices);
    const Number scale = std::pow(Number(10), field.decimals);
    Interval interval = next.allowed;
    if (field.is_size) interval = within(interval, aim_.scale.size * (is_styled ? 1 : 4));
    if (field.kind == Field::Kind::kWord)
      return word(next.name, draw(interval, style.spread, random_));
    if (is_styled && !field.is_size) interval = interval.near_zero(aim_.scale.magnitude * scale);
    const int way = order != 0 ? order : rounds_ > 1 ? style.order : 0;
    Number units =
        way != 0 ? in_order(next, interval, way > 0, scale) : draw(interval, style.spread, random_);
    units -= std::fmod(units - field.remainder, field.step);
    if (units < interval.low) units += field.step;
    return spelled(units / scale, field.decimals, field.digits);
  }

  bool is_tie(const Style& style) { return random_.below(kTiesOutOf) < style.ties; }

  const Rule* rule_of(Name name, Rule::Kind kind) const {
    const auto found = std::ranges::find_if(shape_.rules, [&](const Rule& rule) {
      return rule.kind == kind && rule.names.size() == 1 && rule.names[0] == name;
    });
    return found == shape_.rules.end() ? nullptr : &*found;
  }

  int order_of(Name name) const {
    if (rule_of(name, Rule::Kind::kAscending) != nullptr) return 1;
    return rule_of(name, Rule::Kind::kDescending) != nullptr ? -1 : 0;
  }

  Number in_order(const Next& next, Interval interval, bool rises, Number scale) {
    const std::int64_t left = rounds_ - scope_.position;
    const bool is_strict = rule_of(next.name, Rule::Kind::kDistinct) != nullptr ||
                           rule_of(next.name, Rule::Kind::kDistinctInRows) != nullptr;
    const int gap = is_strict ? 1 : 0;
    Interval room = interval;
    if (const std::string* before = next.before()) {
      const Number last = std::round(number_in(*before).value_or(0) * scale);
      if (rises) room.low = std::max(room.low, last + gap);
      if (!rises) room.high = std::min(room.high, last - gap);
    }
    if (rises) room.high -= gap * left;
    if (!rises) room.low += gap * left;
    return room.is_empty() ? draw(interval, Spread::kEven, random_)
                           : draw_after(room, left, rises, random_);
  }

  /// The first edges of a tree or a connected graph are fixed beforehand.
  std::optional<Number> planned_vertex(const Next& next) {
    for (const Rule& rule : shape_.rules) {
      const auto end = std::ranges::find(rule.names, next.name) - rule.names.begin();
      if ((rule.kind != Rule::Kind::kTree && rule.kind != Rule::Kind::kConnected) || end > 1)
        continue;
      auto& trees = lists_.back().trees;
      if (!trees.contains(&rule)) trees[&rule] = spanning_tree(rule, shape_, scope_, random_);
      if (next.table.size() <= trees[&rule].size()) return trees[&rule][next.table.size() - 1][end];
    }
    return std::nullopt;
  }

  std::string word(Name name, Number length) {
    constexpr int kLettersPerValue = 8;
    spend(std::floor(length / kLettersPerValue));
    const Field& field = shape_.fields[name];
    const Style& style = aim_.styles[name];
    std::string letters = field.letters;
    std::erase_if(letters, [&](const char& letter) {
      return is_rationed(shape_, name, {&letter, 1});
    });
    if (letters.empty()) letters = field.letters;
    std::string& earlier = earlier_letters_[name];
    std::string text;
    if (!field.first_letters.empty()) text += random_.pick(field.first_letters);
    if (const Table& table = lists_.back().list[name];
        rule_of(name, Rule::Kind::kDistinctLetters) != nullptr ||
        rule_of(name, Rule::Kind::kDistinctInRows) != nullptr) {
      if (rule_of(name, Rule::Kind::kDistinctLetters) == nullptr || table[0].empty())
        earlier = text;
      std::erase_if(letters,
                    [&](char letter) { return earlier.find(letter) != std::string::npos; });
      random_.shuffle(letters);
      text += letters.substr(0, length - text.size());
      earlier += text;
      if (text.size() < length) throw DeadEnd{line_};
    }
    while (text.size() < length) {
      earlier += !earlier.empty() && is_tie(style) ? random_.pick(earlier) : random_.pick(letters);
      text += earlier.back();
    }
    return text;
  }

  /// Whether `text` may come next. The scope holds its value.
  bool take(Name name, const std::string& text) {
    const Field& field = shape_.fields[name];
    const auto is_kept = [&](const Limit& limit) { return scope_.keeps(limit); };
    if (!std::ranges::all_of(field.limits, is_kept) || !is_in_step(field, scope_.values[name]) ||
        (field.letters.empty() && is_rationed(shape_, name, text)))
      return false;
    std::vector<std::pair<const Rule*, std::string>> keys;
    for (const Rule& rule : shape_.rules) {
      using enum Rule::Kind;
      if (std::ranges::max(rule.names) != name ||
          (rule.kind != kDistinct && rule.kind != kDistinctInRows && rule.kind != kNoRepeatedEdge))
        continue;
      std::vector<std::string> values;
      for (const Name each : rule.names)
        values.push_back(each == name ? text : earlier_[each].back());
      keys.emplace_back(&rule, key_of(rule, std::move(values)));
      if (lists_.back().used[&rule].contains(keys.back().second)) return false;
    }
    for (auto& [rule, key] : keys) lists_.back().used[rule].insert(std::move(key));
    return true;
  }

  template <typename Write>
  void in_a_list(Write write_it) {
    lists_.emplace_back();
    write_it();
    for (auto& [name, table] : lists_.back().list) {
      if (!arrange(table, name, shape_, scope_, random_)) continue;
      auto place = lists_.back().places[name].begin();
      for (const auto& row : table) {
        for (const std::string& text : row) {
          std::string& token = tokens_[*place++];
          token.replace(0, token.find_first_of(" \n"), text);
        }
      }
    }
    lists_.pop_back();
  }

  const Shape& shape_;
  const Aim aim_;
  RandomSource& random_;
  Scope scope_;
  std::vector<std::string> tokens_;  ///< Each with the blank or line end that follows it.
  std::deque<OpenList> lists_;
  std::map<Name, std::vector<std::string>> earlier_;  ///< In the latest list of each.
  std::map<Name, std::string> earlier_letters_;
  std::int64_t rounds_ = 0;  ///< Of the innermost list.
  std::size_t values_ = 0;
  int line_ = 0;
  bool ends_with_blank_ = false;
};

}  // namespace

Scale scale_at(std::uint64_t position, const Scale& reach, RandomSource& random) {
  constexpr std::array<Number, 8> kSizes{3, 4, 5, 6, 8, 8, 12, 20};
  constexpr std::array<Number, 8> kMagnitudes{5,        20,       100,      1e4,
                                              INFINITY, INFINITY, INFINITY, INFINITY};
  constexpr std::uint64_t kTiny = 8;
  constexpr std::uint64_t kSmall = 32;
  Scale scale{random.pick(kSizes), random.pick(kMagnitudes)};
  if (random.one_in(32)) scale.size = random.one_in(8) ? 300 : 60;
  if (position < kSmall) scale = position < kTiny ? Scale{3, 5} : Scale{5, 20};
  return {std::min(scale.size, reach.size), std::min(scale.magnitude, reach.magnitude)};
}

Made make_input(const Shape& shape, const Scale& scale, RandomSource& random) {
  Made made;
  for (int attempt = 0; attempt < kAttempts; ++attempt) {
    Aim aim{scale, attempt < kAttempts / 2 ? kMostOrdinaryValues : kMostValues, {}};
    // Rules may want more room than the scale gives, and nested lists less.
    if (attempt > 2) aim.scale.size = random.between(2, 4 + attempt);
    for (std::size_t name = 0; name <= shape.fields.size(); ++name)
      aim.styles.push_back(draw_style(random));
    made = Maker(shape, std::move(aim), random).make();
    if (std::holds_alternative<std::string>(made)) break;
  }
  return made;
}

Made make_largest(const Shape& shape, int kind, RandomSource& random) {
  constexpr std::array<Style, kLargestKinds> kStyles{{{Spread::kEven},
                                                      {Spread::kHighest, kTiesOutOf},
                                                      {Spread::kEven, 0, 1},
                                                      {Spread::kEven, 0, -1},
                                                      {Spread::kEdges},
                                                      {Spread::kLowest}}};
  Made made;
  for (int attempt = 0; attempt < kLargestAttempts; ++attempt) {
    Aim aim{{}, kMostValues, {}};
    // If all of them at their limits is too much, the outermost sizes give way.
    int lowered = attempt;
    for (const Field& field : shape.fields) {
      const Spread size = field.is_size && lowered-- > 0 ? Spread::kLowest : Spread::kHighest;
      const Style style = kStyles.at(kind);
      aim.styles.push_back(field.is_size ? Style{size, field.letters.empty() ? 0 : style.ties}
                                         : style);
    }
    aim.styles.push_back({Spread::kHighest});
    made = Maker(shape, std::move(aim), random).make();
    if (std::holds_alternative<std::string>(made)) break;
  }
  return made;
}

}  // namespace tiltjudge::shapes
