// Showing what a solution wrote, so that no line starts with its words.
#pragma once

#include <algorithm>
#include <string>
#include <string_view>

#include "harness/report/terminal/style.h"
#include "harness/support/message.h"

namespace tiltjudge {

inline constexpr int kLabelWidth = 10;

/// The words of `label`, as wide as every label. Blank for an empty one.
std::string label_of(std::string_view label);

/// Sentences beside a label.
std::string remark(std::string_view label, const Message& words, const Style& style);

inline int lines_in(std::string_view text) {
  return static_cast<int>(std::ranges::count(text, '\n'));
}

/// So many lines of `text`, and a line of dots if it has more.
std::string first_lines(const std::string& text, int most);

/// The start of a line of code or output, as wide as a label: `left`, `right` and a bar.
std::string gutter(std::string_view left, std::string_view right = "");

std::string behind_bar(std::string_view untrusted, std::size_t most_lines);

/// A short text beside the words of its label, a long one below them.
std::string labelled(const char* label, std::string_view untrusted, std::size_t most_lines = 12);

}  // namespace tiltjudge
