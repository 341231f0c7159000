#include "harness/problems/shapes/infer/layouts.h"

#include <algorithm>
#include <array>
#include <cmath>

#include "harness/support/text.h"

namespace tiltjudge::shapes {
namespace {

using Op = Expression::Op;

constexpr double kLineCost = 0.3;
constexpr double kBlankLineCost = 0.7;
constexpr double kNamedCountCost = 0.3;
constexpr double kCountAgainCost = 0.15;
constexpr double kFixedCountCost = 3.4;
constexpr double kSentinelCost = 2.5;
constexpr double kUncountedLinesCost = 4;
constexpr double kUncountedValuesCost = 6;
constexpr double kTextCost = 4.5;
constexpr double kChoiceCost = 4.5;
/// The search is repeated under each of these costs, until it has all within a margin of the best.
constexpr std::array kCeilings{8.0, 11.0, 14.0, 18.0, 24.0, 32.0};
constexpr double kMargin = 3.5;
constexpr std::size_t kMostSteps = 150'000;
constexpr std::size_t kBytesPerStep = 100;
constexpr std::size_t kMostLayouts = 40;
constexpr int kMostValuesInALine = 12;

struct Counting {
  Count count;
  double cost;
};

Count uncounted() { return {number(1), number(INFINITY)}; }

std::vector<Counting> plain_counts(const Layout& layout) {
  std::vector<Counting> counts;
  for (const Name name : layout.numbers) {
    counts.push_back({{value_of(name)},
                      kNamedCountCost + kCountAgainCost * std::ranges::count(layout.counts, name)});
  }
  return counts;
}

std::vector<Counting> all_counts(const Layout& layout) {
  std::vector<Counting> counts = plain_counts(layout);
  const auto add = [&](const Expression& left, Op op, const Expression& right, double cost) {
    counts.push_back({{combined(left, op, right)}, cost});
    return counts.back().count.least;
  };
  const Expression position{Op::kPosition};
  if (layout.cursors[0].scope.position > 0) counts.push_back({{position}, 2});
  for (const Name name : layout.numbers) {
    const Expression value = value_of(name);
    const Expression less = add(value, Op::kSubtract, number(1), 1.2);
    const Expression more = add(value, Op::kAdd, number(1), 2);
    add(value, Op::kSubtract, number(2), 3);
    add(add(number(2), Op::kMultiply, value, 1.8), Op::kSubtract, number(1), 3.2);
    add(number(3), Op::kMultiply, value, 3.2);
    add(value, Op::kMultiply, value, 2.6);
    add(add(number(2), Op::kPower, value, 2.6), Op::kSubtract, number(1), 3.2);
    add(combined(value, Op::kMultiply, less), Op::kDivide, number(2), 3.2);
    if (layout.cursors[0].scope.position > 0) {
      add(value, Op::kSubtract, position, 2.4);
      add(more, Op::kSubtract, position, 2.6);
    }
    for (const Name other : layout.numbers) {
      if (other <= name) continue;
      add(value, Op::kMultiply, value_of(other), 2.8);
      add(value, Op::kAdd, value_of(other), 2.8);
    }
  }
  return counts;
}

void note_counts(const Count& count, Layout& layout) {
  for (const Name name : layout.numbers) {
    if (count.least.mentions(name)) layout.counts.push_back(name);
  }
}

std::size_t progress_of(const Layout& layout) {
  std::size_t sum = 0;
  for (const Cursor& cursor : layout.cursors) sum += cursor.offset;
  return sum;
}

/// Adds `start` and `items` to `into`, if they fit every sample.
Layout* extend(const Layout& start, std::vector<Item> items, double cost,
               std::vector<Layout>& into) {
  std::vector<Cursor> cursors;
  for (const Cursor& cursor : start.cursors) {
    if (!pass_over(items, cursors.emplace_back(cursor))) return nullptr;
  }
  Layout& next = into.emplace_back(Layout{start.items, std::move(cursors), start.numbers,
                                          start.counts, start.names, start.cost + cost});
  std::ranges::move(items, std::back_inserter(next.items));
  return &next;
}

bool is_a_count(Number value) { return value >= 0 && value == std::floor(value); }

/// Lines that start with single values, and may go on with a list and more single values.
class LineGuesser {
 public:
  explicit LineGuesser(const Layout& start)
      : start_(start),
        lead_(*std::ranges::max_element(
            start.cursors, {},
            [](const Cursor& each) { return split_tokens(each.line()).size(); })),
        tokens_(split_tokens(lead_.line())) {}

  std::vector<Layout> all() {
    const int width = static_cast<int>(tokens_.size());
    if (lead_.is_at_end() || start_.names + kMostValuesInALine > kMostInferredNames) return {};
    if (width == 0) add({Piece{}}, kBlankLineCost);
    if (width > 0 && width <= kMostValuesInALine) add(singles(0, width), width);
    for (int before = 0; before < std::min(width, 5); ++before) add_counted_lists(before);
    if (width > 3) add_list(0, {number(width)}, {}, kFixedCountCost);
    const bool is_text = width > 0 && !number_in(tokens_[0]);
    for (int before = 0; before < std::min(width, 2); ++before) {
      add_list(before, uncounted(), {}, (is_text ? kTextCost : kUncountedValuesCost) + before);
      if (width > before + 1 && (tokens_.back() == "0" || tokens_.back() == "-1"))
        add_list(before, uncounted(), {{.literal = std::string(tokens_.back())}},
                 kSentinelCost + 1);
    }
    std::ranges::stable_sort(found_, {}, &Layout::cost);
    return std::move(found_);
  }

 private:
  std::vector<Piece> singles(int first, int count) const {
    std::vector<Piece> pieces(count);
    for (int index = 0; index < count; ++index) pieces[index].name = start_.names + first + index;
    return pieces;
  }

  void add_counted_lists(int before) {
    Layout known{{}, {lead_}, start_.numbers, start_.counts};
    Scope& scope = known.cursors[0].scope;
    for (int index = 0; index < before; ++index) {
      scope.values[start_.names + index] = number_in(tokens_[index]).value_or(NAN);
      known.numbers.push_back(start_.names + index);
    }
    for (const auto& [count, cost] : all_counts(known)) {
      const Number after = std::ssize(tokens_) - before - scope.of(count.least);
      const bool is_own = count.least.last_name() >= start_.names;
      // Values before a list are far likelier if one of them counts it.
      double more = (before > 0 && !is_own ? 1.5 : 0) + (before > 1 ? 0.7 : 0);
      // So few values in a row of a table are more often a pair or a triple.
      const bool is_short = scope.position > 0 && !is_own && tokens_.size() <= 3;
      // An empty list leaves a blank line, which a sample would show.
      const auto lacks_line = [&](const Cursor& each) { return each.is_at_end(); };
      if (after == 0 && std::ranges::any_of(start_.cursors, lacks_line)) more += 0.5;
      if (after == 0) add_list(before, count, {}, cost + more + (is_short ? 1.2 : 0));
      if (after == 1 && cost < 1)
        add_list(before, count, singles(before + 1, 1), cost + more + 3.5);
    }
  }

  void add_list(int before, const Count& count, const std::vector<Piece>& after, double cost) {
    std::vector<Piece> pieces = singles(0, before + 1);
    pieces.back().count = count;
    pieces.insert(pieces.end(), after.begin(), after.end());
    add(std::move(pieces), before + 1 + cost);
  }

  void add(std::vector<Piece> pieces, double cost) {
    Layout* next = extend(start_, {{.pieces = std::move(pieces)}}, kLineCost + cost, found_);
    if (next == nullptr) return;
    for (const Piece& piece : next->items.back().pieces) {
      if (piece.name == kNoName) continue;
      next->names = piece.name + 1;
      const auto counts = [&](const Cursor& each) {
        return is_a_count(each.scope.values[piece.name]);
      };
      if (piece.count) note_counts(*piece.count, *next);
      if (!piece.count && std::ranges::all_of(next->cursors, counts))
        next->numbers.push_back(piece.name);
    }
  }

  const Layout& start_;
  const Cursor& lead_;
  const std::vector<std::string_view> tokens_;
  std::vector<Layout> found_;
};

bool looks_like_a_sentinel(std::string_view line) {
  const std::vector<std::string_view> tokens = split_tokens(line);
  if (tokens.empty() || std::ranges::count(tokens, tokens[0]) < std::ssize(tokens)) return false;
  if (const auto value = number_in(tokens[0])) return *value == 0 || *value == -1 || *value == 999;
  return lower_case(line).starts_with("end") || line == "EOI" || line == "quit" ||
         (line.size() <= 3 && line.find_first_not_of("#*.-=$") == std::string_view::npos);
}

/// The first and the last of those that are still to come.
std::vector<Item> sentinels_after(const Cursor& cursor) {
  std::vector<std::string_view> lines = split_lines(cursor.input.substr(cursor.offset));
  std::erase_if(lines, [](std::string_view line) { return !looks_like_a_sentinel(line); });
  if (lines.size() > 1)
    lines.erase(lines.begin() + 1, lines.end() - (lines[0] == lines.back() ? 0 : 1));
  std::vector<Item> sentinels;
  for (const std::string_view line : lines) {
    sentinels.emplace_back();
    for (const std::string_view token : split_tokens(line))
      sentinels.back().pieces.push_back({.literal = std::string(token)});
  }
  return sentinels;
}

/// How much a sequence of items may hold.
struct Room {
  std::size_t items;
  int nesting;
  std::size_t beam;  ///< Of the layouts that reach one place, so many go on.
};

constexpr Room kWholeInput{12, 3, 16};
constexpr Room kOneCase{8, 2, 8};
constexpr Room kOneEntry{3, 1, 4};

class Search {
 public:
  bool is_spent() const { return steps_ > kMostSteps; }

  /// Every sequence of items after `start`.
  std::vector<Layout> sequences(Layout start, const Room& room, double ceiling) {
    std::map<std::size_t, std::vector<Layout>> waiting;
    waiting[0].push_back(std::move(start));
    std::vector<Layout> all;
    while (!waiting.empty()) {
      std::vector<Layout> here = std::move(waiting.extract(waiting.begin()).mapped());
      std::ranges::stable_sort(here, {}, &Layout::cost);
      const bool is_whole = room.nesting == kWholeInput.nesting && is_done(here[0]);
      here.resize(std::min(here.size(), is_whole ? kMostLayouts : room.beam));
      for (Layout& layout : here) {
        if (layout.items.size() < room.items && !is_spent()) {
          const bool is_leading = &layout - here.data() < 3;
          for (Layout& next : continuations(layout, room, is_leading, ceiling)) {
            steps_ += (progress_of(next) - progress_of(layout)) / kBytesPerStep;
            if (next.cost <= ceiling && progress_of(next) > progress_of(layout))
              waiting[progress_of(next)].push_back(std::move(next));
          }
        }
        if (!layout.items.empty()) all.push_back(std::move(layout));
      }
    }
    return all;
  }

  static bool is_done(const Layout& layout) {
    return std::ranges::all_of(layout.cursors, &Cursor::is_at_end);
  }

 private:
  std::vector<Layout> continuations(const Layout& start, const Room& room, bool is_leading,
                                    double ceiling) {
    if (is_done(start) || start.cost + 1 > ceiling) return {};
    std::vector<Layout> found = with_a_line(start);
    steps_ += 10;
    if (room.nesting == 0) return found;
    const auto left = [](const Cursor& each) { return each.input.size() - each.offset; };
    Layout inside{{},
                  {*std::ranges::max_element(start.cursors, {}, left)},
                  start.numbers,
                  start.counts,
                  start.names,
                  start.cost};
    inside.cursors[0].scope.position = 1;
    const std::vector<Item> sentinels = sentinels_after(inside.cursors[0]);
    const bool is_outermost = room.nesting == kWholeInput.nesting;
    const auto add = [&](const Layout& body, const std::vector<Counting>& counts) {
      add_repeats(start, body, counts, sentinels, is_outermost, ceiling, found);
    };
    const std::vector<Counting> counts = all_counts(start);
    for (const Layout& line : with_a_line(inside)) {
      add(line, counts);
      add_fixed_repeat(start, line, found);
    }
    Layout choice = inside;
    choice.items = {{.kind = Item::Kind::kChoice}};
    choice.cost += kChoiceCost;
    add(choice, plain_counts(start));
    if (room.nesting == 1 || !is_leading) return found;
    const bool may_be_cases = is_outermost && start.items.size() <= 1;
    for (const Layout& body : sequences(inside, may_be_cases ? kOneCase : kOneEntry, ceiling)) {
      if (body.items.size() > 1 || body.items[0].kind != Item::Kind::kLine)
        add(body, plain_counts(start));
    }
    return found;
  }

  static void add_repeat(const Layout& start, const Layout& body, const Counting& counting,
                         const Item* sentinel, std::vector<Layout>& found) {
    std::vector<Item> items{{Item::Kind::kRepeat, {}, counting.count, body.items}};
    if (sentinel != nullptr) items.push_back(*sentinel);
    Layout* next = extend(start, std::move(items), body.cost - start.cost + counting.cost, found);
    if (next == nullptr) return;
    next->names = body.names;
    next->counts = body.counts;
    note_counts(counting.count, *next);
  }

  void add_repeats(const Layout& start, const Layout& body, std::vector<Counting> counts,
                   const std::vector<Item>& sentinels, bool may_end_input, double ceiling,
                   std::vector<Layout>& found) {
    if (may_end_input) counts.push_back({uncounted(), kUncountedLinesCost});
    for (Counting& counting : counts) {
      // The body may have taken the same name for a count of its own.
      const Name name = counting.count.least.name;
      counting.cost += kCountAgainCost * (std::ranges::count(body.counts, name) -
                                          std::ranges::count(start.counts, name));
      if (body.cost + counting.cost > ceiling) continue;
      ++steps_;
      add_repeat(start, body, counting, nullptr, found);
    }
    for (const Item& sentinel : sentinels)
      add_repeat(start, body, {uncounted(), kSentinelCost}, &sentinel, found);
  }

  /// As often as the line goes on matching.
  static void add_fixed_repeat(const Layout& start, const Layout& line,
                               std::vector<Layout>& found) {
    int rounds = 1;
    for (Cursor cursor = line.cursors[0]; !cursor.is_at_end(); ++rounds) {
      cursor.scope.position = rounds + 1;
      if (!pass_over(line.items, cursor)) break;
    }
    if (rounds > 2) add_repeat(start, line, {{number(rounds)}, kFixedCountCost}, nullptr, found);
  }

  std::size_t steps_ = 0;
};

}  // namespace

std::vector<Layout> with_a_line(const Layout& start) { return LineGuesser(start).all(); }

std::vector<Layout> layouts_of(std::span<const std::string_view> inputs) {
  Layout start;
  for (const std::string_view input : inputs)
    start.cursors.push_back({input, Scope(kMostInferredNames)});
  std::vector<Layout> best;
  Search search;
  for (const double ceiling : kCeilings) {
    std::vector<Layout> found = search.sequences(start, kWholeInput, ceiling);
    std::erase_if(found, [](const Layout& each) { return !Search::is_done(each); });
    if (found.size() >= best.size()) best = std::move(found);
    if (search.is_spent() || (!best.empty() && best[0].cost + kMargin <= ceiling)) break;
  }
  return best;
}

}  // namespace tiltjudge::shapes
