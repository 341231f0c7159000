#include "harness/classroom/source_file.h"

#include <algorithm>

#include "harness/run/languages/companions.h"
#include "harness/source/comments.h"
#include "harness/source/definitions.h"
#include "harness/source/imports.h"
#include "harness/source/input_output.h"
#include "harness/source/language.h"
#include "harness/support/text.h"

namespace tiltjudge::classroom {
namespace {

source::Syntax syntax_of_file(const SourceFile& file) {
  return source::nearest_syntax(file.language == nullptr ? "c++" : file.language->id);
}

bool asks_for(const SourceFile& user, std::string_view name) {
  return source::has_word(user.imports, name);
}

bool native_needs(const SourceFile& user, const SourceFile& other) {
  if (asks_for(user, other.file->name.filename().native())) return true;
  if (other.language == nullptr || other.has_main()) return false;
  if (user.language == nullptr && user.stem() == other.stem()) return true;
  const auto is_own = [&](const std::string& name) { return user.functions.contains(name); };
  const auto is_called = [&](const std::string& name) { return source::has_word(user.code, name); };
  return std::ranges::none_of(other.functions, is_own) &&
         std::ranges::any_of(other.functions, is_called);
}

}  // namespace

SourceFile::SourceFile(const StudentFile& file, const run::Language* language, std::string text)
    : file(&file), language(language), text(std::move(text)) {
  code = source::code_only(this->text, syntax_of_file(*this));
  imports = source::import_lines(this->text, syntax_of_file(*this));
  if (is_native()) functions = source::functions_in(this->text);
}

bool SourceFile::is_native() const {
  return language == nullptr || language->id == "c" || language->id == "c++";
}

bool SourceFile::is_script() const { return language != nullptr && language->entry_point.empty(); }

bool SourceFile::has_main() const {
  return language != nullptr && run::has_entry_point(text, language->id);
}

bool SourceFile::has_main_guard() const {
  return is_script() && source::has_main_guard(text, syntax_of_file(*this));
}

bool SourceFile::looks_like_a_test() const {
  return holds_any(lower_case(stem()), {"test", "bench", "spec"});
}

bool SourceFile::may_read_input() const {
  return !is_script() || language->is_optional || source::reads_input(text) ||
         holds_any(text, {"input", "read(0"});
}

bool SourceFile::needs(const SourceFile& other) const {
  if (this == &other || other.in_post || is_native() != other.is_native()) return false;
  if (is_native()) return native_needs(*this, other);
  if (language != other.language || stem() == other.stem()) return false;
  if (is_script() || language->id == "rust")
    return asks_for(*this, other.stem() == "__init__" || other.stem() == "mod"
                               ? other.file->name.parent_path().filename().native()
                               : other.stem());
  if (language->id != "java") return !other.has_main();
  return source::has_word(code, other.stem()) && !source::has_word(code, "class " + other.stem());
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
