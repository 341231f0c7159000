#include "harness/run/languages/companions.h"

#include <algorithm>
#include <set>

#include "harness/source/definitions.h"
#include "harness/source/imports.h"
#include "harness/source/language.h"

namespace tiltjudge::run {
namespace {

bool is_native(std::string_view id) { return id == "c" || id == "c++"; }

bool is_included(const fs::path& name, const BuildStep& step) {
  return std::ranges::any_of(step.files, [&](const BuildFile& file) {
    return source::includes(file.bytes, name.filename());
  });
}

bool is_compiled_with(const Companion& companion, const Language& language, const BuildStep& step) {
  if (!companion.is_compiled || !language.compiles_companions) return false;
  const std::optional<Dialect> own = dialect_by_extension(companion.name);
  if (!own || (own->language != &language && !(language.id == "c++" && own->language->id == "c")))
    return false;
  // Any number of classes may have a `main`.
  return !language.class_path.empty() ||
         (!has_entry_point(companion.bytes, language.id) && !is_included(companion.name, step));
}

}  // namespace

void add_companions(const std::vector<Companion>& companions, const Language& language,
                    BuildStep& step) {
  const std::string source = step.files.front().name;
  for (const Companion& companion : companions) {
    if (companion.name != source) step.files.push_back({companion.name, companion.bytes});
  }
  if (companions.empty() || step.commands.empty()) return;
  std::vector<std::string>& words = step.commands.front();
  std::set<std::string> folders{"-I."};
  std::vector<std::string> sources;
  for (const Companion& companion : companions) {
    const fs::path path = fs::path(".") / companion.name;
    // After the system's, so that a `lib/time.h` does not become <time.h>.
    for (const char* flag : {"-iquote", "-idirafter"})
      folders.insert(flag + path.parent_path().native());
    if (companion.name != source && is_compiled_with(companion, language, step))
      sources.push_back(companion.name.starts_with('-') || companion.name.starts_with('@')
                            ? path.native()
                            : companion.name);
  }
  words.insert(std::ranges::find(words, source) + 1, sources.begin(), sources.end());
  if (!is_native(language.id)) return;
  words.insert(words.end(), folders.begin(), folders.end());
  // The warm modes link one object file, so several sources are joined into one.
  if (const auto flag = std::ranges::find(words, "-c"); flag != words.end() && !sources.empty()) {
    *flag = "-r";
    words.emplace_back("-nostdlib");
  }
}

bool has_entry_point(std::string_view text, std::string_view language_id) {
  const Language& language = *dialect_named(language_id).language;
  return language.entry_point.empty() ||
         source::has_function(text, language.entry_point, source::nearest_syntax(language.id));
}

}  // namespace tiltjudge::run
