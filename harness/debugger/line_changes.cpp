#include "harness/debugger/line_changes.h"

#include <fmt/format.h>

#include <algorithm>
#include <dtl/dtl.hpp>

namespace tiltjudge::debugger {
namespace {

constexpr int kContext = 3;

using Lines = std::span<const std::string_view>;

std::string joined(Lines lines, int begin, int end, std::string_view mark = "") {
  std::string text;
  for (const std::string_view line : lines.subspan(begin, end - begin)) {
    text.append(mark).append(line);
    if (!mark.empty() && !line.ends_with('\n')) text += "\n\\ No newline at end of file\n";
  }
  return text;
}

/// Hunks that are near enough to share their context.
std::string section(Lines before, Lines after, std::span<const Hunk> hunks) {
  const Hunk& last = hunks.back();
  const int lead = std::min(kContext, hunks[0].before);
  const int end = std::min(last.before + last.removed + kContext, static_cast<int>(before.size()));
  int done = hunks[0].before - lead;
  const int start_after = hunks[0].after - lead;
  const int end_after = last.after + last.added + end - last.before - last.removed;
  std::string text = fmt::format("@@ -{},{} +{},{} @@\n", done + 1, end - done, start_after + 1,
                                 end_after - start_after);
  for (const Hunk& hunk : hunks) {
    text += joined(before, done, hunk.before, " ");
    done = hunk.before + hunk.removed;
    text += joined(before, hunk.before, done, "-") +
            joined(after, hunk.after, hunk.after + hunk.added, "+");
  }
  return text + joined(before, done, end, " ");
}

/// How many characters the two share at their starts and ends.
long shared_ends(std::string_view one, std::string_view other) {
  const long start = std::ranges::mismatch(one, other).in1 - one.begin();
  const auto ends =
      std::mismatch(one.rbegin(), one.rend() - start, other.rbegin(), other.rend() - start);
  return start + (ends.first - one.rbegin());
}

/// A tab tells where a name with blanks ends. One with stranger bytes is quoted as in C.
std::string header_name(std::string_view name) {
  std::string escaped;
  for (const char c : name) {
    const auto byte = static_cast<unsigned char>(c);
    const bool is_plain = byte >= ' ' && byte != 0x7F && c != '"' && c != '\\';
    escaped += is_plain ? std::string(1, c) : fmt::format("\\{:03o}", byte);
  }
  if (escaped != name || name.ends_with(' ')) return '"' + escaped + '"';
  return name.find(' ') == std::string_view::npos ? escaped : escaped + '\t';
}

}  // namespace

std::vector<std::string_view> lines_of(std::string_view text) {
  std::vector<std::string_view> lines;
  while (!text.empty()) {
    lines.push_back(text.substr(0, std::min(text.find('\n'), text.size()) + 1));
    text.remove_prefix(lines.back().size());
  }
  return lines;
}

std::vector<Hunk> hunks_between(std::string_view before, std::string_view after) {
  std::vector<std::string_view> one = lines_of(before);
  std::vector<std::string_view> other = lines_of(after);
  // Among equal lines a change could be split in two, so the common end is set aside.
  const auto same = std::ranges::mismatch(one, other).in1 - one.begin();
  for (; std::min(std::ssize(one), std::ssize(other)) > same && one.back() == other.back();
       other.pop_back())
    one.pop_back();
  dtl::Diff<std::string_view> diff(one, other);
  diff.compose();
  std::vector<Hunk> hunks{{}};
  for (const auto& [line, edit] : diff.getSes().getSequence()) {
    Hunk& last = hunks.back();
    if (edit.type == dtl::SES_COMMON)
      hunks.push_back({last.before + last.removed + 1, 0, last.after + last.added + 1, 0});
    else
      ++(edit.type == dtl::SES_ADD ? last.added : last.removed);
  }
  std::erase_if(hunks, [](const Hunk& hunk) { return hunk.removed + hunk.added == 0; });
  return hunks;
}

int line_before(std::span<const Hunk> hunks, int line) {
  int shift = 0;
  for (const Hunk& hunk : hunks) {
    if (line <= hunk.after) break;
    if (line <= hunk.after + hunk.added)
      return std::max(hunk.before + std::min(line - hunk.after, hunk.removed), 1);
    shift += hunk.removed - hunk.added;
  }
  return line + shift;
}

std::optional<Hunk> change_of_line(std::string_view before, std::string_view after, int line) {
  for (const Hunk& hunk : hunks_between(before, after)) {
    if (hunk.removed <= 1 && hunk.added <= 1 && hunk.before + hunk.removed == line) return hunk;
    if (line <= hunk.before || line > hunk.before + hunk.removed || hunk.added == 0) continue;
    const std::string_view old = lines_of(before)[line - 1];
    const std::vector<std::string_view> lines = lines_of(after);
    const auto first = lines.begin() + hunk.after;
    const auto likeness = [&](std::string_view each) { return shared_ends(old, each); };
    const auto likest = std::ranges::max_element(first, first + hunk.added, {}, likeness);
    if (2 * likeness(*likest) > std::ssize(old))
      return Hunk{line - 1, 1, static_cast<int>(likest - lines.begin()), 1};
  }
  return std::nullopt;
}

std::string without_hunk(std::string_view before, std::string_view after, const Hunk& hunk) {
  const std::vector<std::string_view> lines = lines_of(after);
  return joined(lines, 0, hunk.after) +
         joined(lines_of(before), hunk.before, hunk.before + hunk.removed) +
         joined(lines, hunk.after + hunk.added, static_cast<int>(lines.size()));
}

std::string unified_diff(const std::string& name, std::string_view before, std::string_view after) {
  const std::vector<Hunk> hunks = hunks_between(before, after);
  if (hunks.empty()) return "";
  std::string text = fmt::format("--- {0}\n+++ {0}\n", header_name(name));
  for (std::size_t first = 0, end = 1; first < hunks.size(); first = end++) {
    while (end < hunks.size() &&
           hunks[end].before - hunks[end - 1].before - hunks[end - 1].removed <= 2 * kContext)
      ++end;
    text +=
        section(lines_of(before), lines_of(after), std::span(hunks).subspan(first, end - first));
  }
  return text;
}

}  // namespace tiltjudge::debugger
