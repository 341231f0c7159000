// Showing what a solution wrote, so that no line starts with its words.
#pragma once

#include <string>
#include <string_view>

namespace tiltjudge {

inline constexpr int kLabelWidth = 10;

std::string behind_bar(std::string_view untrusted, std::size_t most_lines);

/// A short text beside the words of its label, a long one below them.
std::string labelled(const char* label, std::string_view untrusted, std::size_t most_lines = 12);

}  // namespace tiltjudge
