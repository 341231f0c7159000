#include "harness/debugger/saving.h"

#include <algorithm>

#include "harness/debugger/line_changes.h"
#include "harness/source/encoding.h"

namespace tiltjudge::debugger {
namespace {

/// How a file spells its characters.
struct Form {
  std::string_view mark;
  const char* encoding;
  std::string_view line_feed;
  std::string_view carriage_return;
};

Form form_of(std::string_view bytes) {
  using namespace std::string_view_literals;
  if (bytes.starts_with("\xFF\xFE")) return {"\xFF\xFE", "UTF-16LE", "\n\0"sv, "\r\0"sv};
  if (bytes.starts_with("\xFE\xFF")) return {"\xFE\xFF", "UTF-16BE", "\0\n"sv, "\0\r"sv};
  if (bytes.starts_with("\xEF\xBB\xBF")) return {"\xEF\xBB\xBF", "UTF-8", "\n", "\r"};
  return {"", source::encode(bytes, "UTF-8") == bytes ? "UTF-8" : "CP949", "\n", "\r"};
}

struct Line {
  std::string_view content;
  std::string_view end;
};

std::vector<Line> lines_in(std::string_view bytes, const Form& form) {
  const std::size_t unit = form.line_feed.size();
  std::vector<Line> lines;
  for (std::size_t at = 0; !bytes.empty(); at += unit) {
    const std::string_view rest = bytes.substr(std::min(at, bytes.size()));
    std::size_t end = rest.starts_with(form.carriage_return) ? unit : 0;
    if (rest.substr(end).starts_with(form.line_feed)) end += unit;
    if (end == 0 && !rest.empty()) continue;
    lines.push_back({bytes.substr(0, at), rest.substr(0, end)});
    bytes = rest.substr(end);
    at = -unit;
  }
  return lines;
}

}  // namespace

std::string saved_like(std::string_view bytes, std::string_view text) {
  const std::string decoded = source::decode(bytes);
  const Form form = form_of(bytes);
  const std::vector<Line> old = lines_in(bytes.substr(form.mark.size()), form);
  const std::vector<std::string_view> before = lines_of(decoded);
  const std::vector<std::string_view> after = lines_of(text);
  std::string saved(form.mark);
  int done = 0;
  const auto keep_until = [&](long end) {
    for (; done < end; ++done) saved.append(old.at(done).content).append(old.at(done).end);
  };
  for (const Hunk& hunk : hunks_between(decoded, text)) {
    keep_until(hunk.before);
    std::string_view end = old.at(std::min<long>(done, std::ssize(old) - 1)).end;
    if (end.empty()) end = old.size() > 1 ? old[0].end : form.line_feed;
    for (const std::string_view line : std::span(after).subspan(hunk.after, hunk.added)) {
      const auto moved = std::ranges::find(before, line);
      saved += moved != before.end()
                   ? std::string(old.at(moved - before.begin()).content)
                   : source::encode(line.substr(0, line.find('\n')), form.encoding);
      if (line.ends_with('\n')) saved += end;
    }
    done += hunk.removed;
  }
  keep_until(std::ssize(old));
  return saved;
}

}  // namespace tiltjudge::debugger
