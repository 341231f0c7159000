#include "harness/report/terminal/marks.h"

#include <fmt/format.h>

#include <algorithm>

#include "harness/report/catalogue/catalogue.h"
#include "harness/report/terminal/labels.h"
#include "harness/support/display.h"
#include "harness/support/text.h"

namespace tiltjudge {
namespace {

constexpr std::size_t kBytesAtAGlance = 20;
constexpr std::size_t kLinesAtAGlance = 2;

/// As much of what precedes a mark as leaves half of `room` to the rest, if that needs it.
std::string lead_in(const std::string& before, int rest, int room) {
  const int most = std::max(room - rest, room / 2);
  return display_width(before) <= most ? before : "..." + last_columns(before, most - 3);
}

std::string mark_under(std::string_view start, int width, const Style& style) {
  return std::string(start) +
         style.paint(Ink::kRed, '^' + std::string(std::max(width - 1, 0), '~')) + '\n';
}

std::string describe_place(const std::string& file, const Suspect& suspect, const Style& style) {
  const std::string arrow = padded("--> ", kLabelWidth, true);
  const std::string place = fmt::format(":{}:{}", suspect.line, suspect.column());
  const std::string certainty = ": " + say("certainty." + suspect.certainty);
  const int room = style.width - kLabelWidth - display_width(place + certainty);
  std::string name = visible_line(file);
  if (display_width(name) > room) name = "..." + last_columns(name, room - 3);
  return arrow + style.paint(Ink::kBold, name + place) + certainty + '\n';
}

/// One side of a difference, as it is shown.
struct Around {
  std::string above;  ///< The line before, if there is one.
  std::string before;
  std::string after;
};

Around around(const Difference::Side& side, bool shows_blanks) {
  const auto shown = [&](std::string_view text) {
    if (text.ends_with('\r')) text.remove_suffix(1);
    return shows_blanks ? replaced(visible(text), " ", "·") : visible(text);
  };
  const std::string_view before = side.before;
  const std::size_t start = before.rfind('\n') + 1;
  const std::string_view above = before.substr(0, std::max<std::size_t>(start, 1) - 1);
  const bool is_cut = start == 0 && characters_in(before) + 1 < side.column;
  const std::string end = (before.size() == start ? "" : " ") + say("difference.end");
  return {shown(above.substr(above.rfind('\n') + 1)),
          (is_cut ? "..." : "") + shown(before.substr(start)),
          side.after.empty() ? end : shown(side.after.substr(0, side.after.find('\n')))};
}

}  // namespace

std::string describe_suspect_line(const std::string& file, const Suspect& suspect,
                                  const Style& style) {
  const std::string_view code = suspect.source();
  const std::size_t indent = std::min(code.find_first_not_of(" \t"), suspect.mark_begin);
  const int room = style.width - kLabelWidth;
  const std::string rest = visible_code(code.substr(suspect.mark_begin));
  const std::string new_rest =
      visible_code(std::string_view(suspect.rewritten)
                       .substr(std::min(suspect.mark_begin, suspect.rewritten.size())));
  const std::string before = lead_in(visible_code(code.substr(indent, suspect.mark_begin - indent)),
                                     std::max(display_width(rest), display_width(new_rest)), room);
  const int marked = display_width(
      visible_code(code.substr(suspect.mark_begin, suspect.mark_end - suspect.mark_begin)));
  std::string text = describe_place(file, suspect, style) +
                     gutter("", std::to_string(suspect.line)) + clipped(before + rest, room) +
                     '\n' +
                     mark_under(gutter("") + padded("", display_width(before)),
                                std::min(marked, room - display_width(before)), style);
  if (suspect.rewritten.empty()) return text;
  // An edit is of no use in part, so a long one goes on in further lines.
  std::string label = say("label.edit");
  for (std::string left = before + new_rest; !left.empty(); label.clear()) {
    const std::string part = first_columns(left, room);
    text += gutter(label) + style.paint(Ink::kGreen, part) + '\n';
    left.erase(0, part.size());
  }
  return text;
}

std::string numbered_code(const Suspect& suspect, std::string_view label, const Style& style) {
  return clipped(
             gutter(label, std::to_string(suspect.line)) + visible_code(trimmed(suspect.source())),
             style.width) +
         '\n';
}

bool is_hard_to_see(const Failure& failure, std::string_view expected) {
  if (!failure.difference || trimmed(failure.output).empty()) return false;
  const Difference::Side& place = failure.difference->actual;
  return failure.difference->is_in_blanks() || expected.size() > kBytesAtAGlance ||
         place.line > kLinesAtAGlance || place.column > kBytesAtAGlance;
}

std::string describe_difference(const Difference& difference, const Style& style) {
  const bool shows_blanks = difference.is_in_blanks();
  const Around due = around(difference.expected, shows_blanks);
  const Around got = around(difference.actual, shows_blanks);
  const int room = style.width - kLabelWidth;
  const int rest = std::max(display_width(due.after), display_width(got.after));
  const auto row = [&](const char* label, const Around& side) {
    return label_of(label) + clipped(lead_in(side.before, rest, room) + side.after, room) + '\n';
  };
  const Message place("difference.at",
                      {{"line", difference.actual.line}, {"column", difference.actual.column}});
  std::string text = wrapped(
      "", words_for(paragraph({place, shows_blanks ? Message("difference.blanks") : Message()})),
      style.width);
  if (!got.above.empty() && display_width(got.above) <= room)
    text += style.paint(Ink::kFaint,
                        gutter("", std::to_string(difference.actual.line - 1)) + got.above) +
            '\n';
  return text + row("label.expected", due) + row("label.actual", got) +
         mark_under(padded("", kLabelWidth + display_width(lead_in(got.before, rest, room))), 1,
                    style);
}

}  // namespace tiltjudge
