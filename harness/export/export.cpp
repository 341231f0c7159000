#include "harness/export/export.h"

#include <set>
#include <vector>

#include "harness/export/contents.h"
#include "harness/support/errors.h"
#include "harness/support/files.h"
#include "harness/support/interrupt.h"

namespace tiltjudge {
namespace {

[[noreturn]] void refuse(const fs::path& folder, const Message& cause) {
  throw InputError("error.cannot-export", {{"folder", folder.native()}, {"cause", cause}});
}

void require_empty(const fs::path& folder) {
  std::error_code error;
  if (!fs::is_directory(folder, error)) refuse(folder, Message("error.not-a-folder"));
  const bool empty = fs::is_empty(folder, error);
  if (error) refuse(folder, outside(error.message()));
  if (!empty) refuse(folder, Message("error.not-empty"));
}

/// Returns the names that `root` gains.
std::set<fs::path> write_tree(const FileTree& files, const fs::path& root) {
  std::set<fs::path> names;
  for (const auto& [path, bytes] : files) {
    throw_if_interrupted();
    require_folder((root / path).parent_path());
    write_file(root / path, bytes);
    names.insert(*fs::path(path).begin());
  }
  return names;
}

/// The draft is made inside `folder`, which may be the working folder or a mount point and so
/// cannot itself be replaced.
void fill(const fs::path& folder, const FileTree& files) {
  const TempFolder draft(folder);
  std::vector<fs::path> placed;
  for (const fs::path& name : write_tree(files, draft.path())) {
    std::error_code error;
    fs::rename(draft.path() / name, folder / name, error);
    if (error) {
      for (const fs::path& path : placed) remove_tree(path);
      refuse(folder, outside(error.message()));
    }
    placed.push_back(folder / name);
  }
}

}  // namespace

void export_cases(PackageFormat format, Variant variant, const fs::path& folder,
                  std::span<const StoredCase> own) {
  std::error_code ignored;
  const bool existed = fs::exists(folder, ignored);
  if (existed) require_empty(folder);
  require_folder(folder);
  try {
    fill(folder,
         format == PackageFormat::kIcpc ? icpc_package(variant, own) : oj_folder(variant, own));
  } catch (...) {
    if (!existed) fs::remove(folder, ignored);
    throw;
  }
}

}  // namespace tiltjudge
