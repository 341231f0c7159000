#include "harness/report/terminal/style.h"

#include <fmt/format.h>
#include <sys/ioctl.h>
#include <unistd.h>

#include <array>
#include <cstdlib>

#include "harness/support/display.h"
#include "harness/support/environment.h"
#include "harness/support/text.h"

namespace tiltjudge {
namespace {

constexpr int kNarrowest = 20;

int width_of(int descriptor) {
  winsize size{};
  if (ioctl(descriptor, TIOCGWINSZ, &size) == 0 && size.ws_col > 0) return size.ws_col;
  const long columns = std::strtol(environment("COLUMNS").c_str(), nullptr, 10);
  return columns > 0 && columns < 10000 ? static_cast<int>(columns) : Style{}.width;
}

}  // namespace

std::string Style::paint(Ink ink, std::string_view text) const {
  constexpr std::array kCodes{"1", "2", "1;31", "1;32", "1;33", "1;34"};
  if (!is_live) return std::string(text);
  return fmt::format("\x1b[{}m{}\x1b[0m", kCodes[static_cast<int>(ink)], text);
}

Style style_of(std::FILE* stream) {
  const int descriptor = fileno(stream);
  return {isatty(descriptor) == 1 && environment("NO_COLOR").empty() &&
              environment("TERM") != "dumb" && environment("GITHUB_ACTIONS") != "true",
          std::max(width_of(descriptor), kNarrowest), isatty(descriptor) == 1};
}

std::string wrapped(std::string_view first, std::string_view text, int width, bool is_untrusted) {
  const int indent = display_width(first);
  std::string margin(indent, ' ');
  if (is_untrusted) margin.replace(std::max(indent - 2, 0), 2, "| ");
  std::string lines(first);
  int column = indent;
  bool is_line_empty = true;
  for (const std::string_view word : split_tokens(text)) {
    if (!is_line_empty && column + 1 + display_width(word) > width) {
      lines += '\n' + margin;
      column = display_width(margin);
    } else if (!is_line_empty) {
      lines += ' ';
      ++column;
    }
    lines += word;
    column += display_width(word);
    is_line_empty = false;
  }
  return lines + '\n';
}

std::string padded(std::string_view text, int width, bool to_right) {
  const std::string spaces(std::max(0, width - display_width(text)), ' ');
  return to_right ? spaces + std::string(text) : std::string(text) + spaces;
}

}  // namespace tiltjudge
