#include "harness/problems/programs/shrink/axes.h"

#include <algorithm>
#include <set>

namespace tiltjudge::programs {
namespace {

constexpr std::size_t kMostCountLines = 24;
constexpr std::size_t kMostCountsInALine = 6;
constexpr std::size_t kRunsAhead = 4;
constexpr std::size_t kMostLinesWithOwnCount = 100;

class AxisFinder {
 public:
  explicit AxisFinder(const Layout& layout) : layout_(layout) {}

  std::vector<Axis> find() {
    for (const Number& count : likely_counts(layout_)) {
      if (count.value <= 0) continue;
      add_lines(count);
      add_columns(count);
    }
    for (std::size_t line = 0; line < std::min(layout_.lines(), kMostLinesWithOwnCount); ++line)
      add_own_count(line);
    return std::move(axes_);
  }

 private:
  std::vector<Range> runs_after(std::size_t line) const {
    std::vector<Range> runs;
    auto run = std::ranges::upper_bound(layout_.runs(), line + 1, {}, &Range::end);
    for (; run != layout_.runs().end() && runs.size() < kRunsAhead; ++run)
      runs.push_back({std::max(run->begin, line + 1), run->end});
    return runs;
  }

  /// The stretches of `length` lines that a number in `line` may count.
  std::set<Range> blocks(std::size_t line, std::size_t length) const {
    std::set<Range> found;
    if (length == 0 || length >= layout_.lines() - line) return found;
    found.insert({line + 1, line + 1 + length});
    for (const Range run : runs_after(line)) {
      if (run.size() < length) continue;
      found.insert({{run.begin, run.begin + length}, {run.end - length, run.end}});
    }
    return found;
  }

  void add_lines(const Number& count) {
    const auto size = static_cast<std::size_t>(count.value);
    for (const Range block : blocks(count.line, size)) {
      axes_.push_back({count, size, block.begin, 1});
      if (layout_.tokens_in(block.begin) == size)
        axes_.push_back({count, size, block.begin, 1, {block, size, false}});
      if (layout_.characters_in(block.begin) == size)
        axes_.push_back({count, size, block.begin, 1, {block, size, true}});
    }
    for (const Range run : runs_after(count.line)) {
      if (run.size() + 1 == size) axes_.push_back({count, size - 1, run.begin, 1});
    }
    const std::size_t rest = layout_.lines() - count.line - 1;
    if (rest > size && rest % size == 0)
      axes_.push_back({count, size, count.line + 1, rest / size});
  }

  void add_columns(const Number& count) {
    const auto size = static_cast<std::size_t>(count.value);
    const std::vector<Range> runs = runs_after(count.line);
    std::set<Range> places(runs.begin(), runs.end());
    // A narrow grid runs together with the lines around it, but another number counts its rows.
    for (const Number& other : layout_.numbers_in(count.line, kMostCountsInALine)) {
      if (other.token != count.token && other.value > 0)
        places.merge(blocks(count.line, other.value));
    }
    std::set<Columns> found;
    for (const Range place : places) {
      const std::size_t tokens = layout_.tokens_in(place.begin);
      if (tokens == size || (tokens + 1 == size && tokens > 1))
        found.insert({place, tokens, false});
      if (tokens == 1 && layout_.characters_in(place.begin) == size)
        found.insert({place, size, true});
    }
    if (found.size() > 1)
      found.insert({{count.line + 1, layout_.lines()}, size, found.begin()->are_characters});
    for (const Columns& columns : found) axes_.push_back({count, columns.width, 0, 0, columns});
  }

  /// As in "3 10 20 30".
  void add_own_count(std::size_t line) {
    const std::size_t tokens = layout_.tokens_in(line);
    for (const Number& count : layout_.numbers_in(line, 2)) {
      if (count.value > 0 && count.token + 1 + count.value == tokens)
        axes_.push_back(
            {count, tokens - count.token - 1, 0, 0, {{line, line + 1}, tokens}, count.token + 1});
    }
  }

  const Layout& layout_;
  std::vector<Axis> axes_;
};

}  // namespace

std::vector<Number> likely_counts(const Layout& layout) {
  std::set<std::size_t> lines;
  for (const Range run : layout.runs()) {
    if (lines.size() >= kMostCountLines) break;
    if (layout.tokens_in(run.begin) > kMostCountsInALine) continue;
    lines.insert(run.begin);
    if (run.size() > 1) lines.insert(run.begin == 0 ? 1 : run.end - 1);
  }
  std::vector<Number> numbers;
  for (const std::size_t line : lines)
    std::ranges::copy(layout.numbers_in(line), std::back_inserter(numbers));
  return numbers;
}

std::vector<Axis> axes_of(const Layout& layout) { return AxisFinder(layout).find(); }

}  // namespace tiltjudge::programs
