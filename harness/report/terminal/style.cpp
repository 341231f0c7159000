#include "harness/report/terminal/style.h"

#include <fmt/format.h>
#include <sys/ioctl.h>
#include <unistd.h>

#include <array>
#include <cstdlib>
#include <span>
#include <utility>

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

/// `word` is visible, and the blank of names is the only white space that it may hold.
std::string fit_to_start_a_line(std::string_view word) {
  constexpr std::string_view kSpaceInNames = "\u2005";
  while (word.starts_with(kSpaceInNames)) word.remove_prefix(kSpaceInNames.size());
  return word.starts_with("::") ? "\\x3a" + std::string(word.substr(1)) : std::string(word);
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

std::string wrapped(std::string_view first, std::string_view text, int width) {
  const int indent = display_width(first);
  const int room = std::max(width - indent, kNarrowest / 2);
  std::string lines(first);
  std::string line;
  const auto end_line = [&] { lines += std::exchange(line, "") + '\n' + std::string(indent, ' '); };
  for (const std::string_view word : split_tokens(text)) {
    if (!line.empty() && display_width(line) + 1 + display_width(word) > room) end_line();
    line += line.empty() ? fit_to_start_a_line(word) : ' ' + std::string(word);
    while (display_width(line) > room) {
      const std::string whole = std::exchange(line, first_columns(line, room));
      const std::size_t taken = line.size();
      end_line();
      line = fit_to_start_a_line(whole.substr(taken));
    }
  }
  return lines + line + '\n';
}

std::string wrapped_command(std::string_view first, const std::vector<std::string>& words,
                            int width) {
  const std::string margin(display_width(first) + 2, ' ');
  std::string lines;
  std::string line = std::string(first) + words.at(0);
  for (const std::string& word : std::span(words).subspan(1)) {
    const int ending = &word == &words.back() ? 0 : 2;
    if (display_width(line) + 1 + display_width(word) + ending > width) {
      lines += line + " \\\n";
      const bool has_room = display_width(margin + word) + ending <= width;
      line = (has_room ? margin : "  ") + (fit_to_start_a_line(word) == word ? "" : "''") + word;
    } else {
      line += ' ' + word;
    }
  }
  return lines + line + '\n';
}

std::string clipped(std::string_view text, int width) {
  return display_width(text) <= width ? std::string(text) : first_columns(text, width - 3) + "...";
}

std::string padded(std::string_view text, int width, bool to_right) {
  const std::string spaces(std::max(0, width - display_width(text)), ' ');
  return to_right ? spaces + std::string(text) : std::string(text) + spaces;
}

}  // namespace tiltjudge
