#include "harness/source/imports.h"

#include "harness/source/comments.h"
#include "harness/support/text.h"

namespace tiltjudge::source {

std::string import_lines(std::string_view text, Syntax syntax) {
  const std::string code = code_only(text, syntax);
  const std::string with_literals = without_comments(text, syntax);
  std::string lines;
  for (const std::string_view line : split_lines(code)) {
    if (holds_any(line, {"import", "require", "include", "mod "}))
      lines.append(with_literals, line.data() - code.data(), line.size()) += '\n';
  }
  return lines;
}

bool includes(std::string_view text, const std::string& file_name) {
  const std::string lines = import_lines(text, Syntax::kCpp);
  return holds_any(lines, {'"' + file_name + '"', '/' + file_name + '"'});
}

bool opens_with_whole_library(std::string_view text) {
  const std::string code = code_only(text, Syntax::kCpp);
  for (const std::string_view spaced : split_lines(code)) {
    std::string line;
    for (const std::string_view token : split_tokens(spaced)) line += token;
    if (line == kWholeLibrary) return true;
    const bool is_harmless = line.empty() || line.starts_with("#include<") ||
                             line.starts_with("#define_CRT_") || line.starts_with("#pragmawarning");
    if (!is_harmless) return false;
  }
  return false;
}

}  // namespace tiltjudge::source
