#include "harness/classroom/fingerprint.h"

#include <algorithm>
#include <cctype>

namespace tiltjudge::classroom {
namespace {

/// Through `close`, or to the end.
std::size_t length_through(std::string_view text, std::size_t from, std::string_view close,
                           bool has_escapes) {
  while (from < text.size() && !text.substr(from).starts_with(close))
    from += has_escapes && text[from] == '\\' ? 2 : 1;
  return std::min(text.size(), from + close.size());
}

std::size_t comment_length(std::string_view text, bool has_hash_comments) {
  if (text.starts_with(has_hash_comments ? "#" : "//")) return length_through(text, 1, "\n", false);
  if (!has_hash_comments) return text.starts_with("/*") ? length_through(text, 2, "*/", false) : 0;
  // Python's long strings serve as comments.
  const bool is_long = text.starts_with(R"(""")") || text.starts_with("'''");
  return is_long ? length_through(text, 3, text.substr(0, 3), true) : 0;
}

}  // namespace

std::string bare_source(std::string_view text, bool has_hash_comments) {
  std::string bare;
  while (!text.empty()) {
    std::size_t length = comment_length(text, has_hash_comments);
    if (length == 0) {
      const bool is_quote = text[0] == '"' || text[0] == '\'';
      length = is_quote
                   ? length_through(text.substr(0, text.find('\n')), 1, text.substr(0, 1), true)
                   : 1;
      if (std::isspace(static_cast<unsigned char>(text[0])) == 0) bare += text.substr(0, length);
    }
    text.remove_prefix(length);
  }
  return bare;
}

}  // namespace tiltjudge::classroom
