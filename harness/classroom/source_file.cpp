#include "harness/classroom/source_file.h"

#include <algorithm>

#include "harness/run/languages/companions.h"
#include "harness/source/comments.h"
#include "harness/submissions/code_signs.h"
#include "harness/support/text.h"

namespace tiltjudge::classroom {
namespace {

bool is_name_sign(char c) { return std::isalnum(static_cast<unsigned char>(c)) != 0 || c == '_'; }

bool has_word(std::string_view text, std::string_view word) {
  for (auto at = text.find(word); !word.empty() && at != std::string_view::npos;
       at = text.find(word, at + 1)) {
    const std::size_t end = at + word.size();
    if ((at == 0 || !is_name_sign(text[at - 1])) &&
        (end == text.size() || !is_name_sign(text[end])))
      return true;
  }
  return false;
}

std::set<std::string> functions_in(std::string_view text) {
  const std::string code = source::code_only(text, source::Syntax::kCpp);
  std::set<std::string> names;
  std::string candidate;
  int depth = 0;
  for (std::size_t at = 0; at < code.size(); ++at) {
    if (code[at] == '(' && depth == 0 && candidate.empty()) {
      const std::string_view head = trimmed(std::string_view(code).substr(0, at));
      candidate.assign(std::find_if_not(head.rbegin(), head.rend(), is_name_sign).base(),
                       head.end());
    }
    if (code[at] == '{' && depth == 0 && !candidate.empty()) names.insert(candidate);
    if (code[at] == '{' || code[at] == ';') candidate.clear();
    depth += (code[at] == '{' ? 1 : 0) - (code[at] == '}' ? 1 : 0);
  }
  return names;
}

bool imports(const SourceFile& user, std::string_view name) {
  return std::ranges::any_of(split_lines(user.text), [&](std::string_view line) {
    return holds_any(line, {"import", "require", "include", "mod "}) && has_word(line, name);
  });
}

bool native_needs(const SourceFile& user, const SourceFile& other) {
  if (imports(user, other.file->name.filename().native())) return true;
  if (other.language == nullptr || other.has_main()) return false;
  if (user.language == nullptr && user.stem() == other.stem()) return true;
  const auto is_own = [&](const std::string& name) { return user.functions.contains(name); };
  const auto is_called = [&](const std::string& name) { return has_word(user.text, name); };
  return std::ranges::none_of(other.functions, is_own) &&
         std::ranges::any_of(other.functions, is_called);
}

}  // namespace

SourceFile::SourceFile(const StudentFile& file, const run::Language* language, std::string text)
    : file(&file), language(language), text(std::move(text)) {
  if (is_native()) functions = functions_in(this->text);
}

bool SourceFile::is_native() const {
  return language == nullptr || language->id == "c" || language->id == "c++";
}

bool SourceFile::is_script() const { return language != nullptr && language->entry_point.empty(); }

bool SourceFile::has_main() const {
  return language != nullptr && run::has_entry_point(text, language->id);
}

bool SourceFile::has_main_guard() const {
  return is_script() && holds_any(text, {"__main__", "require.main", "import.meta"});
}

bool SourceFile::looks_like_a_test() const {
  return holds_any(lower_case(stem()), {"test", "bench", "spec"});
}

bool SourceFile::may_read_input() const {
  return !is_script() || language->is_optional || submissions::reads_input(text) ||
         holds_any(text, {"input", "read(0"});
}

bool SourceFile::needs(const SourceFile& other) const {
  if (this == &other || other.in_post || is_native() != other.is_native()) return false;
  if (is_native()) return native_needs(*this, other);
  if (language != other.language || stem() == other.stem()) return false;
  if (is_script() || language->id == "rust")
    return imports(*this, other.stem() == "__init__" || other.stem() == "mod"
                              ? other.file->name.parent_path().filename().native()
                              : other.stem());
  if (language->id != "java") return !other.has_main();
  const std::string code = source::code_only(text, source::Syntax::kCpp);
  return has_word(code, other.stem()) && !has_word(code, "class " + other.stem());
}

bool SourceFile::is_version_of(const SourceFile& other) const {
  const auto is_helper = [](const SourceFile& source) {
    return source.language != nullptr && !source.functions.empty() &&
           !source.functions.contains("main");
  };
  return is_helper(*this) && is_helper(other) &&
         (std::ranges::includes(functions, other.functions) ||
          std::ranges::includes(other.functions, functions));
}

}  // namespace tiltjudge::classroom
