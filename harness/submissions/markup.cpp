#include "harness/submissions/markup.h"

#include <algorithm>
#include <array>
#include <charconv>

#include "harness/support/text.h"

namespace tiltjudge::submissions {
namespace {

constexpr std::size_t kLongestEntity = 8;
constexpr int kNoBreakSpace = 160;

/// `name` is what stands between the ampersand and the semicolon. 0 for what code does not need.
char sign_named(std::string_view name) {
  for (const auto& [known, sign] : {std::pair{"lt", '<'},
                                    {"gt", '>'},
                                    {"quot", '"'},
                                    {"apos", '\''},
                                    {"nbsp", ' '},
                                    {"amp", '&'}}) {
    if (name == known) return sign;
  }
  if (!name.starts_with('#')) return 0;
  const bool is_hex = name.starts_with("#x");
  int code = 0;
  std::from_chars(name.data() + (is_hex ? 2 : 1), name.data() + name.size(), code,
                  is_hex ? 16 : 10);
  if (code == kNoBreakSpace) return ' ';
  return code > 0 && code < 128 ? static_cast<char>(code) : '\0';
}

bool ends_a_line(std::string_view tag) {
  constexpr std::array kNames{"<br", "</div", "</p", "</li", "</tr"};
  const std::string name = lower_case(tag.substr(0, tag.find_first_of(" />", 2)));
  return std::ranges::count(kNames, name) > 0;
}

}  // namespace

bool is_markup(std::string_view text) {
  return holds_any(text, {"</div>", "</p>", "<br>", "<br/>", "<br />"}) &&
         (trimmed(text).starts_with('<') || holds_any(text, {"&nbsp;"}));
}

std::string without_markup(std::string_view html) {
  std::string text;
  while (!html.empty()) {
    std::size_t length = 1;
    if (html[0] == '<') {
      length = std::min(html.find('>'), html.size() - 1) + 1;
      const std::string_view tag = html.substr(0, length);
      text.append(std::ranges::count(tag, '\n'), '\n');
      if (ends_a_line(tag) && !html.substr(length).starts_with('\n')) text += '\n';
    } else {
      const std::size_t end =
          html[0] == '&' ? html.substr(0, kLongestEntity).find(';') : std::string_view::npos;
      const char sign = end == std::string_view::npos ? '\0' : sign_named(html.substr(1, end - 1));
      if (sign != 0) length = end + 1;
      text += sign != 0 ? sign : html[0];
    }
    html.remove_prefix(length);
  }
  return text;
}

}  // namespace tiltjudge::submissions
