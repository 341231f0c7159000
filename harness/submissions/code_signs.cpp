#include "harness/submissions/code_signs.h"

#include <algorithm>
#include <array>

#include "harness/run/languages/companions.h"
#include "harness/support/text.h"

namespace tiltjudge::submissions {
namespace {

constexpr int kWordsOfASentence = 4;

/// Up to any comment, and without literals.
std::string bare_code(std::string_view line) {
  std::string code;
  for (std::size_t at = 0; at < line.size(); ++at) {
    const std::string_view rest = line.substr(at);
    if (rest.starts_with("//") || rest.starts_with("/*") || rest.starts_with('#')) break;
    const bool is_quote = rest[0] == '"' || rest[0] == '\'' || rest[0] == '`';
    const std::size_t close = is_quote ? line.find(rest[0], at + 1) : std::string_view::npos;
    code += close == std::string_view::npos ? rest[0] : '"';
    if (close != std::string_view::npos) at = close;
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

std::string guess_language(std::string_view code) {
  const auto has = [&](std::initializer_list<std::string_view> signs) {
    return holds_any(code, signs);
  };
  if (has({"#include", "# include"}))
    return has({"using namespace", "std::", "<iostream>", "<bits/", "<cstd", "<queue>", "<vector>",
                "<algorithm>"}) ||
                   (has({"bool ", "struct "}) && !has({"stdbool", "typedef struct"}))
               ? "c++"
               : "c";
  if (has({"using System", "Console.ReadLine", "Console.Write", "Console.OpenStandard"}))
    return "c#";
  if (has({"fun main"})) return "kotlin";
  if (has({"static void main", "import java."})) return "java";
  if (has({"fn main"})) return "rust";
  if (has({"func main"})) return "go";
  if (has({"console.log", "require(", "process.std"})) return "javascript";
  if (has({"int main"})) return "c++";
  return has({"def ", "input(", "import ", "print(", "sys.stdin"}) ? "python" : "";
}

bool reads_input(std::string_view code) {
  return holds_any(code, {"input(", "stdin", "open(0", "readFileSync", "readline"});
}

bool prints(std::string_view code) {
  return holds_any(code, {"print(", "print (", "stdout", "console.log"});
}

bool is_whole_program(std::string_view code, std::string_view language) {
  const run::Language& known = *run::dialect_named(language).language;
  if (known.is_optional && known.entry_point.empty()) return true;
  return known.entry_point.empty() ? reads_input(code) && prints(code)
                                   : run::has_entry_point(code, language);
}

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

}  // namespace tiltjudge::submissions
