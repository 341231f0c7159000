// A text input as lines and tokens, and the changes that shrinking makes to it.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

namespace tiltjudge::programs {

struct Range {
  std::size_t begin = 0;
  std::size_t end = 0;

  std::size_t size() const { return end - begin; }
  bool holds(std::size_t index) const { return index >= begin && index < end; }
  auto operator<=>(const Range&) const = default;
};

struct Number {
  std::size_t line = 0;
  std::size_t token = 0;
  long long value = 0;
};

/// Tokens or characters that stand at the same place in several lines.
struct Columns {
  Range lines = {};
  std::size_t width = 0;  ///< Lines of another width are left alone.
  bool are_characters = false;

  auto operator<=>(const Columns&) const = default;
};

struct Change {
  Range dropped_lines = {};
  Columns columns = {};
  Range dropped_columns = {};
  std::vector<Number> set = {};
  /// In these lines, each number that `filled_tokens` holds and that lies in `least..most`
  /// becomes `fill`.
  Range filled_lines = {};
  Range filled_tokens = {0, SIZE_MAX};
  long long least = INT64_MIN;
  long long most = INT64_MAX;
  long long fill = 0;
};

/// Views `text`, which must outlive it.
class Layout {
 public:
  explicit Layout(std::string_view text);

  std::size_t lines() const { return lines_.size(); }
  std::size_t tokens_in(std::size_t line) const { return widths_[line]; }
  std::size_t characters_in(std::size_t line) const { return lines_[line].size(); }
  /// The integers among the first `most` tokens.
  std::vector<Number> numbers_in(std::size_t line, std::size_t most = SIZE_MAX) const;
  /// The longest stretches of lines with equally many tokens.
  const std::vector<Range>& runs() const { return runs_; }

  std::string with(const Change& change) const;

 private:
  std::string changed_line(std::size_t line, const Change& change) const;

  std::vector<std::string_view> lines_;
  std::vector<std::size_t> widths_;
  std::vector<Range> runs_;
};

}  // namespace tiltjudge::programs
