#include "harness/problems/programs/includes.h"

#include <algorithm>

#include "harness/problems/programs/kits.h"
#include "harness/support/errors.h"
#include "harness/support/files.h"

namespace tiltjudge::programs {
namespace {

fs::path shared_start(const fs::path& one, const fs::path& other) {
  fs::path start;
  for (auto a = one.begin(), b = other.begin(); a != one.end() && b != other.end() && *a == *b;
       ++a, ++b)
    start /= *a;
  return start;
}

/// Those that share more of their path with `source` come first.
std::vector<fs::path> nearest_first(const fs::path& source, const std::vector<std::string>& given) {
  std::vector<fs::path> folders;
  for (const std::string& folder : given) {
    if (std::error_code ignored; !fs::is_directory(folder, ignored))
      throw InputError("error.include-folder", {{"folder", folder}});
    folders.push_back(fs::canonical(folder));
  }
  std::ranges::stable_sort(folders, std::greater(), [&](const fs::path& folder) {
    return shared_start(folder, source).native().size();
  });
  return folders;
}

}  // namespace

std::vector<run::Companion> included_by(const fs::path& source,
                                        const std::vector<std::string>& folders) {
  const fs::path place = place_of(source);
  return kit_of(source, {.included = {{place, nearest_first(place, folders)}}}).companions;
}

std::vector<fs::path> folders_for_reference(const fs::path& reference, const fs::path& solver,
                                            const std::vector<std::string>& folders) {
  std::vector<fs::path> own = nearest_first(place_of(reference), folders);
  // The two checkouts are what is left without the end that the two paths share.
  fs::path theirs = place_of(reference).parent_path();
  fs::path ours = place_of(solver).parent_path();
  while (ours.has_relative_path() && ours != theirs && ours.filename() == theirs.filename()) {
    ours = ours.parent_path();
    theirs = theirs.parent_path();
  }
  for (fs::path& folder : own) {
    const fs::path copy = theirs / folder.lexically_relative(ours);
    const bool is_ours = shared_start(folder, ours) == ours;
    if (std::error_code ignored; is_ours && fs::is_directory(copy, ignored))
      folder = fs::canonical(copy);
  }
  return own;
}

}  // namespace tiltjudge::programs
