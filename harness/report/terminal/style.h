// What the place that text is printed to can show.
#pragma once

#include <cstdint>
#include <cstdio>
#include <string>
#include <string_view>
#include <vector>

namespace tiltjudge {

enum class Ink : std::uint8_t { kBold, kFaint, kRed, kGreen, kYellow, kBlue };

struct Style {
  bool is_live = false;  ///< Colour, and a progress line.
  int width = 80;
  bool is_terminal = false;

  std::string paint(Ink ink, std::string_view text) const;
};

/// Live only for a terminal, and never under `NO_COLOR` or GitHub Actions.
Style style_of(std::FILE* stream);

/// Breaks `text` at spaces to `width` columns, with `first` before the first line and as many
/// spaces before the others. A CI runner obeys a line that starts with two colons, after any white
/// space, so there the first of them is escaped.
std::string wrapped(std::string_view first, std::string_view text, int width);

/// A shell command, likewise, with a backslash at the end of each line but the last.
std::string wrapped_command(std::string_view first, const std::vector<std::string>& words,
                            int width);

/// `text`, or as much of its start as fits before three dots.
std::string clipped(std::string_view text, int width);

/// `text` and enough spaces to fill `width` columns, which go first if `to_right`.
std::string padded(std::string_view text, int width, bool to_right = false);

}  // namespace tiltjudge
