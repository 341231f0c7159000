// Apart from the rest of files.h, as the launcher links nothing else of it.
#include <unistd.h>

#include "harness/support/files.h"

namespace tiltjudge {
namespace {

/// Lifts every subfolder of `folder` up into `root`, so that no depth of nesting outgrows a path.
void empty_into(const fs::path& root, const fs::path& folder, long& lifted) {
  std::error_code error;
  for (fs::directory_iterator it(folder, error), end; !error && it != end; it.increment(error)) {
    std::error_code ignored;
    if (!fs::is_directory(it->symlink_status(ignored))) continue;
    fs::permissions(it->path(), fs::perms::owner_all, ignored);
    fs::rename(it->path(), root / std::to_string(lifted++), ignored);
  }
}

}  // namespace

void remove_tree(const fs::path& path) noexcept try {
  std::error_code error;
  fs::remove_all(path, error);
  if (!error) return;
  fs::permissions(path, fs::perms::owner_all, error);
  const fs::path flat = path / (".tiltjudge-flat-" + std::to_string(getpid()));
  fs::create_directory(flat, error);
  long lifted = 0;
  empty_into(flat, path, lifted);
  for (long next = 0; next < lifted; ++next) empty_into(flat, flat / std::to_string(next), lifted);
  fs::remove_all(path, error);
} catch (const std::bad_alloc&) {
  // Callers are destructors; a folder left behind is the lesser harm.
}

}  // namespace tiltjudge
