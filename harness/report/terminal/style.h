// What the place that text is printed to can show.
#pragma once

#include <cstdint>
#include <cstdio>
#include <string>
#include <string_view>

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
/// spaces before the others. If the text `is_untrusted`, those start with a bar: a CI runner obeys
/// a line that starts with its commands, after any white space.
std::string wrapped(std::string_view first, std::string_view text, int width,
                    bool is_untrusted = false);

/// `text` and enough spaces to fill `width` columns, which go first if `to_right`.
std::string padded(std::string_view text, int width, bool to_right = false);

}  // namespace tiltjudge
