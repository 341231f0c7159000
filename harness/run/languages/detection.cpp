// Telling a file's language, and whether it is a solution at all.
#include <fmt/format.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cctype>

#include "harness/run/languages/executable.h"
#include "harness/run/languages/languages.h"
#include "harness/source/comments.h"
#include "harness/support/errors.h"
#include "harness/support/text.h"

namespace tiltjudge::run {
namespace {

/// They have a solution's extension or an executable's first bytes, and are neither.
constexpr std::array kOtherNames{"__init__.py", "module-info.java", "package-info.java", "gradlew",
                                 "mvnw"};
constexpr std::array kOtherExtensions{".o", ".so", ".sample"};

Dialect default_dialect(const Language& language) {
  return {&language, std::string(language.standards.substr(0, language.standards.find(' ')))};
}

std::optional<Dialect> find_dialect(std::string_view name) {
  for (const Language& language : languages()) {
    const auto names = fmt::format("{} {} {}", language.id, language.extensions, language.aliases);
    for (const std::string_view known : split_tokens(names)) {
      if (name == known) return default_dialect(language);
      if (name.starts_with(known) &&
          source::is_one_of(name.substr(known.size()), language.standards)) {
        return Dialect{&language, std::string(name.substr(known.size())), true};
      }
    }
  }
  return std::nullopt;
}

/// A script for an interpreter that has an entry gets that language's limits.
Dialect script_dialect(std::string_view start) {
  for (const std::string_view word : split_tokens(start.substr(0, start.find('\n')))) {
    // A script in an optional language was run as an executable before the language was known.
    const auto dialect = find_dialect(fs::path(word).filename().string());
    if (dialect && !dialect->language->is_optional) return *dialect;
  }
  return dialect_named(kExecutable);
}

bool is_known_other(const fs::path& file) {
  const std::string name = file.filename();
  return name.starts_with('.') || name.find(".so.") != std::string::npos ||
         std::count(kOtherNames.begin(), kOtherNames.end(), name) != 0 ||
         std::count(kOtherExtensions.begin(), kOtherExtensions.end(), file.extension()) != 0;
}

}  // namespace

Dialect dialect_named(std::string_view name) {
  if (auto dialect = find_dialect(lower_case(name))) return *dialect;
  std::string known;
  for (const Language& language : languages())
    known += fmt::format("{}{}", known.empty() ? "" : ", ", language.id);
  throw InputError("error.unknown-language", {{"name", name}, {"known", known}});
}

std::optional<Dialect> dialect_by_extension(const fs::path& file) {
  const std::string extension = lower_case(file.extension().string());
  for (const Language& language : languages()) {
    if (!extension.empty() && source::is_one_of(extension.substr(1), language.extensions)) {
      return default_dialect(language);
    }
  }
  return std::nullopt;
}

std::optional<Dialect> dialect_of(const fs::path& file) {
  if (auto dialect = dialect_by_extension(file)) return dialect;
  const std::string start = first_bytes(file);
  if (start.starts_with(kElfMagic)) return dialect_named(kExecutable);
  if (start.starts_with("#!")) return script_dialect(start);
  return std::nullopt;
}

bool is_solution(const fs::path& file) {
  std::error_code ignored;
  if (!fs::is_regular_file(file, ignored) || is_known_other(file)) return false;
  return dialect_by_extension(file) || (access(file.c_str(), X_OK) == 0 && dialect_of(file));
}

}  // namespace tiltjudge::run
