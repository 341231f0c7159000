#include "harness/problems/programs/shrink/text_edits.h"

#include <rapidcheck/seq/Create.h>
#include <rapidcheck/seq/Transform.h>
#include <rapidcheck/shrink/Shrink.h>

#include <bit>
#include <memory>

#include "harness/problems/programs/shrink/axes.h"

namespace tiltjudge::programs {
namespace {

constexpr std::size_t kMostChunks = 64;
/// Only so many lines and numbers are edited one by one.
constexpr std::size_t kMostSingleLines = 200;
constexpr std::size_t kMostSingleNumbers = 2000;
constexpr std::size_t kMostPartners = 8;

using Changes = std::vector<Change>;

/// Level 0 is all of `length` items and all but one; each further level halves. The last first.
std::vector<Range> chunks(std::size_t length, int level) {
  if (level == 0) {
    if (length <= 1) return std::vector<Range>(length, {0, 1});
    return {{0, length}, {1, length}, {0, length - 1}};
  }
  const std::size_t size = length >> level;
  std::vector<Range> ranges;
  if (size == 0) return ranges;
  const std::size_t step = std::max(size, length / kMostChunks);
  for (std::size_t end = length; end >= size; end -= std::min(step, end))
    ranges.push_back({end - size, end});
  if (ranges.back().begin > 0) ranges.push_back({0, size});
  return ranges;
}

Range shifted(Range range, std::size_t start, std::size_t scale = 1) {
  return {start + scale * range.begin, start + scale * range.end};
}

/// Calls `changes_at(layout, step)` for one step after another, as the sequence gets there.
template <typename ChangesAt>
rc::Seq<TextEdit> by_steps(const std::shared_ptr<const Layout>& layout, int steps,
                           ChangesAt changes_at) {
  return rc::seq::mapcat(rc::seq::range(0, steps), [=](int step) {
    return rc::seq::map(rc::seq::fromContainer(changes_at(*layout, step)), [=](Change change) {
      return TextEdit([layout, change = std::move(change)] { return layout->with(change); });
    });
  });
}

template <typename ChangesAt>
rc::Seq<TextEdit> by_levels(const std::string& text, ChangesAt changes_at) {
  return by_steps(std::make_shared<Layout>(text), std::bit_width(text.size()), changes_at);
}

/// `change` again for each other number that may have to follow the count: a position past the
/// cut, or a share of the count.
void add_with_partners(Changes& changes, const Change& change, const Axis& axis, Range cut,
                       const std::vector<Number>& counts) {
  changes.push_back(change);
  const auto by = static_cast<long long>(cut.size());
  std::size_t added = 0;
  for (Number other : counts) {
    const bool is_itself = other.line == axis.count.line && other.token == axis.count.token;
    if (is_itself || other.line < axis.count.line || change.dropped_lines.holds(other.line) ||
        other.value < by || other.value > axis.count.value || added++ >= kMostPartners)
      continue;
    other.value -= by;
    changes.emplace_back(change).set.push_back(other);
  }
}

Changes cuts_along_axes(const Layout& layout, int level) {
  const std::vector<Number> counts = likely_counts(layout);
  Changes changes;
  for (const Axis& axis : axes_of(layout)) {
    for (const Range cut : chunks(axis.length, level)) {
      Change change{shifted(cut, axis.first_line, axis.lines_each),
                    axis.columns,
                    shifted(cut, axis.first_column),
                    {axis.count}};
      change.set[0].value -= static_cast<long long>(cut.size());
      add_with_partners(changes, change, axis, cut, counts);
      if (axis.lines_each == 0 || axis.columns.width == 0) continue;
      // The rows and the columns that a square can spare need not be the same.
      for (const Range other : {Range{0, cut.size()}, {axis.length - cut.size(), axis.length}}) {
        if (other != cut) changes.emplace_back(change).dropped_columns = other;
      }
    }
  }
  return changes;
}

/// A count of vertices or of cells is lowered with every later number that it bounds.
Changes lowered_bounds(const Layout& layout, int level) {
  Changes changes;
  for (Number count : likely_counts(layout)) {
    const long long bound = count.value;
    if (count.line > 1 || level == 0 || bound >> level <= 0) continue;
    count.value -= bound >> level;
    for (const long long fill : {count.value, count.value - 1}) {
      changes.push_back({.set = {count},
                         .filled_lines = {count.line + 1, layout.lines()},
                         .least = fill + 1,
                         .most = bound,
                         .fill = fill});
    }
  }
  return changes;
}

/// For several tests of any length under their number: the first alone, or all but the first.
Changes fewer_tests(const Layout& layout) {
  Changes changes;
  if (layout.lines() == 0 || layout.tokens_in(0) != 1) return changes;
  for (const Number& tests : layout.numbers_in(0)) {
    for (std::size_t end = 2; tests.value > 1 && end < std::min(layout.lines(), kMostSingleLines);
         ++end) {
      if (layout.tokens_in(end) != layout.tokens_in(1)) continue;
      changes.push_back({.dropped_lines = {end, layout.lines()}, .set = {{0, 0, 1}}});
      changes.push_back({.dropped_lines = {1, end}, .set = {{0, 0, tests.value - 1}}});
    }
  }
  return changes;
}

Changes fills_at(const Layout& layout, int level) {
  Changes changes;
  const auto add = [&](Range lines, Range tokens) {
    for (const long long fill : {0, 1})
      changes.push_back(
          {.filled_lines = lines, .filled_tokens = tokens, .least = fill + 1, .fill = fill});
  };
  for (std::size_t index = 0; index < std::min(layout.runs().size(), kMostChunks); ++index) {
    Range run = layout.runs()[index];
    if (run.begin == 0 && run.size() > 1) ++run.begin;
    for (const Range lines : chunks(run.size(), level))
      add(shifted(lines, run.begin), {0, SIZE_MAX});
    for (const Range tokens : chunks(layout.tokens_in(run.begin), level)) add(run, tokens);
  }
  return changes;
}

Changes plain_cuts_at(const Layout& layout, int level) {
  Changes changes;
  for (const Range lines : chunks(layout.lines(), level)) changes.push_back({lines});
  for (std::size_t index = 0; index < std::min(layout.runs().size(), kMostChunks); ++index) {
    const Range run = layout.runs()[index];
    // Lines of one token may each have a length of their own.
    const bool are_words = layout.tokens_in(run.begin) == 1;
    for (std::size_t line = run.begin;
         line < std::min(run.end, run.begin + (are_words ? kMostPartners : 1)); ++line) {
      const Columns columns = are_words
                                  ? Columns{{line, line + 1}, layout.characters_in(line), true}
                                  : Columns{run, layout.tokens_in(line)};
      for (const Range cut : chunks(columns.width, level)) changes.push_back({{}, columns, cut});
    }
  }
  return changes;
}

Changes smaller_values_of(Number number) {
  Changes changes;
  const long long old = number.value;
  if (old == INT64_MIN) return changes;
  auto values = rc::shrink::towards(old, 0LL);
  if (old > 2)
    values = rc::seq::concat(rc::seq::just(0LL, 1LL), rc::seq::drop(1, std::move(values)));
  while (const auto value = values.next()) {
    number.value = *value;
    changes.push_back({.set = {number}});
  }
  return changes;
}

}  // namespace

rc::Seq<TextEdit> counted_cuts(const std::string& text) {
  return by_levels(text, [](const Layout& layout, int level) {
    Changes changes = level == 0 ? fewer_tests(layout) : Changes();
    std::ranges::move(cuts_along_axes(layout, level), std::back_inserter(changes));
    std::ranges::move(lowered_bounds(layout, level), std::back_inserter(changes));
    return changes;
  });
}

rc::Seq<TextEdit> fills(const std::string& text) { return by_levels(text, fills_at); }

rc::Seq<TextEdit> plain_cuts(const std::string& text) { return by_levels(text, plain_cuts_at); }

rc::Seq<TextEdit> smaller_numbers(const std::string& text) {
  const auto layout = std::make_shared<const Layout>(text);
  std::vector<Number> numbers;
  for (std::size_t line = 0; line < layout->lines() && numbers.size() < kMostSingleNumbers; ++line)
    std::ranges::copy(layout->numbers_in(line, kMostSingleNumbers), std::back_inserter(numbers));
  return by_steps(
      layout, static_cast<int>(numbers.size()),
      [numbers](const Layout& /*layout*/, int step) { return smaller_values_of(numbers[step]); });
}

}  // namespace tiltjudge::programs
