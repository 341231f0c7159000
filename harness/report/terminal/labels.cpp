#include "harness/report/terminal/labels.h"

#include <fmt/format.h>

#include "harness/report/catalogue/catalogue.h"
#include "harness/support/display.h"
#include "harness/support/text.h"

namespace tiltjudge {

std::string label_of(std::string_view label) {
  return padded(label.empty() ? "" : say(std::string(label)), kLabelWidth - 1) + ' ';
}

std::string remark(std::string_view label, const Message& words, const Style& style) {
  return wrapped(label_of(label), visible_line(words_for(words)), style.width);
}

std::string first_lines(const std::string& text, int most) {
  std::size_t end = 0;
  for (int line = 0; line < most && end < text.size(); ++line) end = text.find('\n', end) + 1;
  return end == text.size() ? text : text.substr(0, end) + label_of("") + "...\n";
}

std::string gutter(std::string_view left, std::string_view right) {
  return padded(left, kLabelWidth - 3 - display_width(right)) + std::string(right) + " | ";
}

std::string behind_bar(std::string_view untrusted, std::size_t most_lines) {
  std::string block;
  const std::string shown = visible(excerpt(untrusted, most_lines, 200 * most_lines));
  for (const std::string_view line : split_lines(shown)) block += fmt::format("  | {}\n", line);
  return block;
}

std::string labelled(const char* label, std::string_view untrusted, std::size_t most_lines) {
  const std::string_view text = trimmed(untrusted);
  if (text.size() > 60 || text.find('\n') != std::string_view::npos) {
    // The first line keeps its indent, as the others do.
    const std::size_t start = untrusted.find_last_of('\n', text.data() - untrusted.data()) + 1;
    return say(label) + '\n' +
           behind_bar({untrusted.data() + start, text.data() + text.size()}, most_lines);
  }
  return padded(say(label), kLabelWidth) + (text.empty() ? say("output.none") : visible(text)) +
         '\n';
}

}  // namespace tiltjudge
