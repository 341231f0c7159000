#include "harness/source/definitions.h"

#include "harness/source/comments.h"
#include "harness/support/text.h"

namespace tiltjudge::source {
namespace {

/// Longer names cannot be a file's; the compiler is left to say so.
constexpr std::size_t kLongestStem = 240;

/// The names and keywords outside all brackets, with ";" wherever a declaration has ended.
std::string top_level_words(std::string_view text) {
  std::string words;
  int depth = 0;
  for (const char c : code_only(text, Syntax::kJava)) {
    depth += (c == '{' || c == '(') - (c == '}' || c == ')');
    if (depth != 0) continue;
    if (c == ';' || c == '}') {
      words += " ; ";
    } else {
      words += is_word_byte(c) ? c : ' ';
    }
  }
  return words;
}

}  // namespace

bool has_function(std::string_view text, std::string_view name, Syntax syntax) {
  const std::string code = code_only(text, syntax);
  for (auto at = find_word(code, name); at != std::string::npos;
       at = find_word(code, name, at + 1)) {
    const bool is_member =
        at > 0 && std::string_view(".:>").find(code[at - 1]) != std::string::npos;
    if (!is_member && trimmed(std::string_view(code).substr(at + name.size())).starts_with('('))
      return true;
  }
  return false;
}

bool has_main_guard(std::string_view text, Syntax syntax) {
  return holds_any(without_comments(text, syntax), {"__main__", "require.main", "import.meta"});
}

std::set<std::string> functions_in(std::string_view text) {
  const std::string code = code_only(text, Syntax::kCpp);
  std::set<std::string> names;
  std::string candidate;
  int depth = 0;
  for (std::size_t at = 0; at < code.size(); ++at) {
    if (code[at] == '(' && depth == 0 && candidate.empty()) {
      candidate = last_word(trimmed(std::string_view(code).substr(0, at)));
    }
    if (code[at] == '{' && depth == 0 && !candidate.empty()) names.insert(candidate);
    if (code[at] == '{' || code[at] == ';') candidate.clear();
    depth += (code[at] == '{' ? 1 : 0) - (code[at] == '}' ? 1 : 0);
  }
  return names;
}

std::string java_file_stem(std::string_view text) {
  const std::string words = top_level_words(text);
  bool is_public = false;
  bool names_type = false;
  for (const std::string_view word : split_tokens(words)) {
    if (is_public && names_type && word.size() <= kLongestStem) return std::string(word);
    is_public = word == "public" || (is_public && word != ";");
    names_type = word == "class" || word == "interface" || word == "enum" || word == "record";
  }
  return "Main";
}

}  // namespace tiltjudge::source
