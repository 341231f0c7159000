#include "harness/source/prose.h"

#include <algorithm>
#include <array>

#include "harness/source/comments.h"
#include "harness/support/text.h"

namespace tiltjudge::source {
namespace {

constexpr int kWordsOfASentence = 4;

/// Up to a comment of any language, with a quote for each literal. A quote that is not closed is
/// an apostrophe.
std::string bare_code(std::string_view line) {
  std::string code;
  std::string unclosed;
  for (std::size_t at = 0; at < line.size() && line[at] != '#';) {
    const bool is_known = unclosed.find(line[at]) != std::string::npos;
    const Piece piece = is_known ? Piece{line.substr(at, 1)} : piece_at(line, at, Syntax::kJava);
    if (piece.is_comment) break;
    const bool is_closed = piece.text.size() > 1 && piece.text.ends_with(line[at]);
    if (piece.is_literal && !is_closed) unclosed += line[at];
    code += is_closed ? '"' : line[at];
    at += is_closed ? piece.text.size() : 1;
  }
  return code;
}

bool is_plain_word(std::string_view word) {
  constexpr std::array kKeywords{"if",      "else",       "for",    "in",       "not",   "and",
                                 "or",      "is",         "import", "from",     "as",    "return",
                                 "while",   "const",      "static", "unsigned", "long",  "public",
                                 "private", "class",      "final",  "typedef",  "using", "struct",
                                 "extends", "implements", "throws", "void",     "int"};
  return std::ranges::all_of(word, [](unsigned char c) { return std::isalpha(c) != 0; }) &&
         std::ranges::count(kKeywords, word) == 0;
}

/// Such as "Lab 3 (BFS): Kim". No statement starts with a name and a number.
bool is_numbered_title(std::string_view line) {
  const std::string_view name = take_token(line);
  const std::string_view number = take_token(line);
  return !number.empty() && is_plain_word(name) && std::isupper(name[0]) != 0 && number[0] >= '0' &&
         number[0] <= '9';
}

}  // namespace

bool is_prose(std::string_view line) {
  const std::string code = bare_code(line);
  const std::string_view bare = trimmed(code);
  if (bare.empty() || std::string_view(";{}").find(bare.back()) != std::string_view::npos)
    return false;
  if (is_numbered_title(bare)) return true;
  int words = 0;
  bool has_other_script = false;
  for (const std::string_view word : split_tokens(bare)) {
    words = is_plain_word(word) ? words + 1 : 0;
    if (words == kWordsOfASentence) return true;
    has_other_script =
        has_other_script || std::ranges::any_of(word, [](unsigned char c) { return c >= 0xEA; });
  }
  // Names may be Korean too, but then stand in an assignment, a call or a header.
  const bool is_code = holds_any(bare, {" = "}) ||
                       (holds_any(bare, {"("}) && (bare.ends_with(')') || bare.ends_with(':')) &&
                        (split_tokens(bare).size() == 1 || bare.starts_with("def ")));
  return has_other_script && !is_code;
}

bool is_statement(std::string_view line) {
  const std::string_view words = trimmed(line);
  for (const char* start : {"#include", "#define", "#pragma", "import ", "from ", "using ",
                            "package ", "use ", "namespace ", "class ", "public "}) {
    if (words.starts_with(start)) return true;
  }
  return holds_any(bare_code(line), {"=", "(", ")", ";", "{", "}"}) && !words.starts_with("==");
}

std::vector<bool> quoted_lines(std::string_view text) {
  std::vector<bool> quoted(1);
  for (std::size_t at = 0; at < text.size();) {
    const std::string_view rest = text.substr(at);
    const bool opens =
        rest.starts_with("/*") || rest.starts_with(R"(""")") || rest.starts_with("'''");
    const std::string_view piece =
        opens ? piece_at(text, at, Syntax::kJava).text : rest.substr(0, 1);
    const std::size_t breaks = std::ranges::count(piece, '\n');
    if (opens && breaks > 0) quoted.back() = true;
    quoted.insert(quoted.end(), breaks, opens);
    at += piece.size();
  }
  return quoted;
}

}  // namespace tiltjudge::source
