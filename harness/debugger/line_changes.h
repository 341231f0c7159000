// The lines in which two texts differ.
#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

namespace tiltjudge::debugger {

/// `removed` lines from `before` give way to `added` lines from `after`. Both count from 0.
struct Hunk {
  int before = 0;
  int removed = 0;
  int after = 0;
  int added = 0;
};

/// With their line ends, of which the last line may have none.
std::vector<std::string_view> lines_of(std::string_view text);

/// As few changed lines as there can be.
std::vector<Hunk> hunks_between(std::string_view before, std::string_view after);

/// The line of the first text that a line of the second is, or took the place of. From 1.
int line_before(std::span<const Hunk> hunks, int line);

/// The change of one line of the first text, from 1, apart from the changes around it. Nothing if
/// it is unchanged, or if no new line among several is mostly like it.
std::optional<Hunk> change_of_line(std::string_view before, std::string_view after, int line);

/// `after`, with the change of one of its hunks taken back.
std::string without_hunk(std::string_view before, std::string_view after, const Hunk& hunk);

/// What `diff -u` prints and `patch` and `git apply` read. Empty if the texts are the same.
std::string unified_diff(const std::string& name, std::string_view before, std::string_view after);

}  // namespace tiltjudge::debugger
