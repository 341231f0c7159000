#include "harness/problems/shapes/reader.h"

#include <algorithm>
#include <cmath>
#include <set>
#include <span>
#include <utility>

#include "harness/problems/shapes/rules.h"
#include "harness/support/text.h"

namespace tiltjudge::shapes {
namespace {

bool is_all_literal(const Item& item) {
  return item.kind == Item::Kind::kLine &&
         std::ranges::all_of(item.pieces, [](const Piece& piece) { return piece.name == kNoName; });
}

class Reader {
 public:
  /// With no shape it only finds the lines.
  Reader(const Shape* shape, Cursor& cursor, Reading* into)
      : shape_(shape), text_(cursor.input), at_(cursor.offset), scope_(cursor.scope), into_(into) {}

  int failed_line() const { return line_; }

  bool read_all(std::span<const Item> items) {
    return in_a_list(items, [&] { return read(items, false); });
  }

 private:
  bool read(std::span<const Item> items, bool holds_tables) {
    for (std::size_t index = 0; index < items.size(); ++index) {
      const Item& item = items[index];
      const Item* next = index + 1 < items.size() ? &items[index + 1] : nullptr;
      line_ = item.line;
      const bool fits = item.kind == Item::Kind::kLine     ? read_line(item, holds_tables)
                        : item.kind == Item::Kind::kChoice ? read_choice(item)
                                                           : read_repeat(item, next);
      if (!fits) return false;
    }
    return true;
  }

  /// Whether the next line could be `item`. Reads nothing.
  bool comes_next(const Item& item) const {
    Cursor ahead{text_, scope_, at_};
    return Reader(nullptr, ahead, nullptr).read_line(item, false);
  }

  bool read_choice(const Item& choice) {
    for (const Item& line : choice.body) {
      if (comes_next(line)) return read_line(line, false);
    }
    const std::string_view line = Cursor{text_, Scope(0), at_}.line();
    if (!choice.body.empty() || line.empty()) return false;
    if (into_ != nullptr) into_->unchosen[choice.line].emplace_back(line);
    at_ += line.size() + 1;
    return true;
  }

  /// With no count in the input, it ends with the input, or where a fixed line comes next.
  bool read_repeat(const Item& repeat, const Item* next) {
    const auto has_more = [&] {
      return at_ < text_.size() &&
             (next == nullptr || !is_all_literal(*next) || !comes_next(*next));
    };
    return in_a_list(repeat.body, [&] {
      return read_run(repeat.count, has_more,
                      [&] { return read(repeat.body, holds_tables(repeat)); });
    });
  }

  template <typename HasMore, typename ReadOne>
  bool read_run(const Count& count, HasMore has_more, ReadOne read_one) {
    const Number least = scope_.of(count.least);
    const Number most = count.most ? scope_.of(*count.most) : least;
    if (!(least >= 0 && least <= text_.size() && least == std::floor(least))) return false;
    const int line = line_;
    Run run{counter_of(count.least), {at_}, &count};
    const std::int64_t outer = scope_.position;
    std::int64_t done = 0;
    for (; count.most ? has_more() : done < least; ++done) {
      scope_.position = done + 1;
      const std::size_t before = at_;
      if (!read_one() || (count.most && at_ == before)) return false;
      if (into_ != nullptr) run.edges.push_back(std::min(at_, text_.size()));
    }
    scope_.position = outer;
    if (into_ != nullptr) into_->runs.push_back(std::move(run));
    line_ = line;
    return done >= least && done <= most;
  }

  std::optional<std::size_t> counter_of(const Expression& count) const {
    const auto found = latest_.find(count.last_name());
    return found == latest_.end() ? std::nullopt : std::optional(found->second);
  }

  bool read_line(const Item& item, bool holds_tables) {
    line_ = item.line;
    for (std::size_t index = 0; index < item.pieces.size(); ++index) {
      const auto rest = std::span(item.pieces).subspan(index + 1);
      if (!read_piece(item.pieces[index], rest, holds_tables)) return false;
    }
    skip_blanks();
    if (at_ < text_.size() && text_[at_] != '\n') return false;
    at_ = std::min(at_ + 1, text_.size());
    return true;
  }

  bool read_piece(const Piece& piece, std::span<const Piece> rest, bool holds_tables) {
    const bool ends_token = rest.empty() || !rest[0].is_glued;
    if (!piece.is_glued && !piece.count) skip_blanks();
    if (piece.name == kNoName) {
      if (!text_.substr(at_).starts_with(piece.literal)) return false;
      at_ += piece.literal.size();
      return !ends_token || piece.literal.empty() || token().empty();
    }
    if (!piece.count) return start_row(piece.name) && read_value(piece.name, ends_token);
    std::int64_t left = 0;
    if (piece.count->most) {
      left = std::ssize(split_tokens(Cursor{text_, Scope(0), at_}.line())) -
             std::ranges::count(rest, false, &Piece::is_glued);
    }
    const auto read_array = [&] {
      return start_row(piece.name) &&
             read_run(
                 *piece.count, [&] { return left-- > 0; },
                 [&] { return skip_blanks(), read_value(piece.name, true); });
    };
    return holds_tables ? read_array() : in_a_list({}, read_array);
  }

  void skip_blanks() {
    while (at_ < text_.size() && (text_[at_] == ' ' || text_[at_] == '\t')) ++at_;
  }

  std::string_view token() const {
    return text_.substr(at_, text_.find_first_of(" \t\n", at_) - at_);
  }

  bool start_row(Name name) {
    if (shape_ != nullptr) lists_.back()[name].emplace_back();
    return true;
  }

  /// One that something is glued to ends where its own letters do.
  std::string_view glued_token(Name name) const {
    const std::string_view whole = token();
    const Field* field = shape_ == nullptr ? nullptr : &shape_->fields[name];
    if (field == nullptr || field->kind != Field::Kind::kWord) {
      const bool has_point = field != nullptr && field->decimals > 0;
      return whole.substr(0, whole.find_first_not_of(has_point ? "0123456789." : "0123456789", 1));
    }
    for (const std::string& choice : field->choices) {
      if (whole.starts_with(choice)) return whole.substr(0, choice.size());
    }
    return whole.substr(0, whole.find_first_not_of(field->letters, 1));
  }

  bool read_value(Name name, bool ends_token) {
    const std::string_view text = ends_token ? token() : glued_token(name);
    if (text.empty()) return false;
    const bool is_word = shape_ != nullptr && shape_->fields[name].kind == Field::Kind::kWord;
    const Number value = is_word ? text.size() : number_in(text).value_or(NAN);
    scope_.values[name] = value;
    const int line = line_;
    if (shape_ != nullptr && !take(name, text, value)) return false;
    line_ = line;
    at_ += text.size();
    return true;
  }

  bool take(Name name, std::string_view text, Number value) {
    const Field& field = shape_->fields[name];
    Table& table = lists_.back()[name];
    scope_.set(name, value, table.size() == 1 && table[0].empty());
    table.back().emplace_back(text);
    if (into_ != nullptr) record(name, text, value);
    if (field.line > 0) line_ = field.line;
    if (!is_of_kind(field, text, value)) return false;
    if (field.among != kNoName && !seen_[field.among].contains(text)) return false;
    if (std::ranges::count(shape_->fields, name, &Field::among) > 0) {
      if (table.size() == 1 && table[0].size() == 1) seen_[name].clear();
      seen_[name].insert(text);
    }
    return std::ranges::all_of(field.limits, [&](const Limit& limit) {
      line_ = limit.line;
      return scope_.keeps(limit);
    });
  }

  static bool is_of_kind(const Field& field, std::string_view text, Number value) {
    if (!field.choices.empty()) return std::ranges::count(field.choices, text) > 0;
    if (field.kind == Field::Kind::kNumber) {
      const std::size_t point = std::min(text.find('.'), text.size() - 1);
      if (std::isnan(value) || std::abs(value) > kLargestNumber) return false;
      if (field.decimals > 0) return std::ssize(text.substr(point + 1)) <= field.decimals;
      return text == spelled(value, 0, field.digits) && is_in_step(field, value);
    }
    const bool has_own_start = !field.first_letters.empty();
    return field.letters.empty() ||
           ((!has_own_start || field.first_letters.find(text[0]) != std::string::npos) &&
            text.find_first_not_of(field.letters, has_own_start ? 1 : 0) == std::string::npos);
  }

  void record(Name name, std::string_view text, Number value) {
    const Field& field = shape_->fields[name];
    if (!field.letters.empty()) {
      Run letters;
      for (const Limit& limit : field.limits) {
        if (limit.relation == Limit::Relation::kEqual)
          letters.counter = counter_of(limit.left.is(name) ? limit.right : limit.left);
      }
      for (std::size_t index = 0; index <= text.size(); ++index)
        letters.edges.push_back(at_ + index);
      into_->runs.push_back(std::move(letters));
    }
    latest_[name] = into_->cells.size();
    into_->cells.push_back({name, at_, at_ + text.size(), value, scope_.position});
  }

  /// The single values of `items` belong to the list even if it is empty.
  template <typename Read>
  bool in_a_list(std::span<const Item> items, Read read_it) {
    if (shape_ == nullptr) return read_it();
    lists_.emplace_back();
    for (const Item& item : items) {
      for (const Piece& piece : item.pieces) {
        if (piece.name != kNoName && !piece.count) lists_.back()[piece.name];
      }
    }
    if (!read_it()) return false;
    for (const Rule& rule : shape_->rules) {
      if (!lists_.back().contains(rule.names[0])) continue;
      line_ = rule.line;
      if (!holds(rule, *shape_, lists_.back(), scope_)) return false;
    }
    if (into_ != nullptr) into_->lists.push_back({std::move(lists_.back()), scope_});
    lists_.pop_back();
    return true;
  }

  const Shape* shape_;
  const std::string_view text_;
  std::size_t& at_;
  Scope& scope_;
  Reading* into_;
  int line_ = 0;
  std::vector<List> lists_;
  std::map<Name, std::size_t> latest_;
  std::map<Name, std::set<std::string_view>> seen_;  ///< Of the names that others are among.
};

}  // namespace

std::string_view Cursor::line() const {
  return is_at_end() ? "" : input.substr(offset, input.find('\n', offset) - offset);
}

std::optional<Objection> read_input(const Shape& shape, std::string_view input, Reading* into) {
  Cursor cursor{input, Scope(shape.fields.size())};
  Reader reader(&shape, cursor, into);
  const bool fits = reader.read_all(shape.items);
  if (fits && cursor.is_at_end()) return std::nullopt;
  const std::string_view done = input.substr(0, std::min(cursor.offset, input.size() - 1));
  return Objection{fits ? 0 : reader.failed_line(),
                   1 + static_cast<int>(std::ranges::count(done, '\n'))};
}

bool pass_over(const std::vector<Item>& items, Cursor& cursor) {
  return Reader(nullptr, cursor, nullptr).read_all(items);
}

}  // namespace tiltjudge::shapes
