#include "harness/problems/programs/packages/reading.h"

#include <algorithm>

#include "harness/problems/programs/kits.h"
#include "harness/run/languages/languages.h"

namespace tiltjudge::programs {
namespace {

constexpr double kMostLimit = 1 << 20;

void require_in_range(double limit, const fs::path& file, const char* key) {
  if (!(limit >= 0 && limit <= kMostLimit))
    throw InputError("error.out-of-range", {{"file", file.native()}, {"key", key}});
}

}  // namespace

bool is_present(const fs::path& path) {
  std::error_code ignored;
  return fs::exists(path, ignored);
}

bool is_folder(const fs::path& path) {
  std::error_code ignored;
  return fs::is_directory(path, ignored);
}

bool is_source(const fs::path& file) { return run::dialect_by_extension(file).has_value(); }

fs::path if_present(fs::path path) { return is_present(path) ? std::move(path) : fs::path(); }

std::vector<fs::path> entries_of(const fs::path& folder) {
  std::error_code error;
  std::vector<fs::path> entries;
  for (fs::directory_iterator it(folder, error), end; !error && it != end; it.increment(error)) {
    if (!it->path().filename().native().starts_with('.')) entries.push_back(it->path());
  }
  if (error) throw cannot_read(folder, error);
  std::ranges::sort(entries);
  return entries;
}

fs::path named_in(const fs::path& manifest, const fs::path& relative) {
  fs::path file = manifest.parent_path() / relative;
  if (relative.empty() || !lies_within(file, manifest.parent_path()))
    throw InputError("package.outside", {{"file", manifest.native()}, {"path", relative.native()}});
  return file;
}

InputError malformed(const fs::path& file, std::string_view english) {
  return InputError("error.cannot-read", {{"file", file.native()}, {"cause", english}});
}

InputError interactive(const fs::path& file) {
  return InputError("package.interactive", {{"file", file.native()}});
}

void set_time_limit(double seconds, const fs::path& file, const char* key, Parts& parts) {
  require_in_range(seconds, file, key);
  if (seconds > 0 && !parts.settings.time_limit) parts.settings.time_limit = seconds;
}

void set_memory_limit(double megabytes, const fs::path& file, const char* key, Parts& parts) {
  require_in_range(megabytes, file, key);
  if (megabytes >= 1 && !parts.settings.memory_limit)
    parts.settings.memory_limit = static_cast<int>(megabytes);
}

TestGroup& group_named(const std::string& name, Parts& parts) {
  const auto found = std::ranges::find(parts.groups, name, &TestGroup::name);
  return found != parts.groups.end() ? *found : parts.groups.emplace_back(TestGroup{name});
}

void add_solution(const fs::path& file, Label label, Parts& parts) try {
  if (label == Label::kAccepted) parts.references.push_back(file);
  if (label == Label::kRejected) parts.rejected.push_back(file);
  run::Kit kit = kit_of(file, parts.library);
  if (kit.text || !kit.companions.empty())
    parts.settings.kit_of[fs::weakly_canonical(file)] = std::move(kit);
} catch (const InputError&) {
  return;  // Its build will say what it lacks.
}

}  // namespace tiltjudge::programs
