// An entry is a folder that appears whole, by a rename, and never changes. Its users hold a shared
// lock on it; whoever evicts it needs the exclusive one.
#include "harness/run/build/cache.h"

#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <sys/statvfs.h>
#include <unistd.h>

#include <algorithm>
#include <atomic>
#include <cstdlib>
#include <vector>

#include "harness/support/environment.h"
#include "harness/support/errors.h"

namespace tiltjudge::run {
namespace {

/// Holds the entry's size, which shows damage and spares `trim` from walking every entry.
constexpr const char* kSizeFile = ".size";
constexpr std::uintmax_t kBlockBytes = 4096;
constexpr std::uintmax_t kDefaultMegabytes = 1024;
constexpr std::uintmax_t kResultsShare = 8;  ///< Results may take an eighth as much as builds.
constexpr auto kAbandonedAfter = std::chrono::hours(1);

/// Closed if the folder is missing, or was evicted before the lock was had.
Descriptor lock_folder(const fs::path& folder, int operation) {
  Descriptor lock(open(folder.c_str(), O_RDONLY | O_DIRECTORY | O_CLOEXEC));
  struct stat held {};
  struct stat present {};
  const bool locked = lock.get() >= 0 && flock(lock.get(), operation) == 0 &&
                      fstat(lock.get(), &held) == 0 && stat(folder.c_str(), &present) == 0 &&
                      held.st_ino == present.st_ino;
  return locked ? std::move(lock) : Descriptor();
}

/// With a block for each file, as small ones take that much of a disk.
std::uintmax_t measured_size(const fs::path& folder) {
  std::uintmax_t bytes = 2 * kBlockBytes;
  std::error_code error;
  for (fs::recursive_directory_iterator it(folder, error), end; !error && it != end;
       it.increment(error)) {
    if (it->path().filename() == kSizeFile) continue;
    bytes += kBlockBytes + (it->is_regular_file(error) ? it->file_size(error) : 0);
  }
  return bytes;
}

std::uintmax_t recorded_size(const fs::path& folder) try {
  return std::strtoull(read_file(folder / kSizeFile).c_str(), nullptr, 10);
} catch (const InputError&) {
  return 0;
}

/// Moves it aside first, so that a new entry can take its name while it is being removed.
bool evict(const fs::path& folder) {
  const Descriptor lock = lock_folder(folder, LOCK_EX | LOCK_NB);
  if (lock.get() < 0) return false;
  const TempFolder aside(folder.parent_path());
  return rename(folder.c_str(), aside.path().c_str()) == 0;
}

/// Compilers cannot set modes in the sandbox, so every file is made executable here.
void copy_files(const fs::path& from, const fs::path& to) {
  for (const fs::directory_entry& entry : fs::recursive_directory_iterator(from)) {
    const fs::path target = to / entry.path().lexically_relative(from);
    if (fs::is_directory(entry.symlink_status())) fs::create_directory(target);
    if (!fs::is_regular_file(entry.symlink_status())) continue;
    fs::copy_file(entry.path(), target);
    fs::permissions(target, fs::perms::owner_all);
  }
}

/// It must be ours alone, or others could plant programs in it, and programs must run from it.
bool prepare(const fs::path& root) {
  std::error_code ignored;
  fs::create_directories(root.parent_path(), ignored);
  if (mkdir(root.c_str(), S_IRWXU) != 0 && errno != EEXIST) return false;
  struct stat status {};
  struct statvfs volume {};
  return stat(root.c_str(), &status) == 0 && status.st_uid == geteuid() &&
         (status.st_mode & (S_IWGRP | S_IWOTH)) == 0 && access(root.c_str(), W_OK) == 0 &&
         statvfs(root.c_str(), &volume) == 0 && (volume.f_flag & ST_NOEXEC) == 0 &&
         lock_folder(root, LOCK_SH | LOCK_NB).get() >= 0;
}

std::atomic<bool> spare_is_in_use = false;

const fs::path& spare_root() {
  static const TempFolder folder;
  return folder.path();
}

/// Empty if it cannot be used.
fs::path lasting_root(const char* name) {
  fs::path base = environment("XDG_CACHE_HOME");
  if (!base.is_absolute()) base = fs::path(environment("HOME")) / ".cache";
  const fs::path root = base / "tiltjudge" / name;
  // A colon would split a Java class path.
  if (root.is_absolute() && root.native().find(':') == std::string::npos && prepare(root)) {
    return fs::canonical(root);
  }
  return {};
}

fs::path usable_root() {
  if (fs::path root = lasting_root("builds"); !root.empty()) return root;
  spare_is_in_use = true;
  return spare_root();
}

std::uintmax_t size_bound() {
  const std::string text = environment("TILTJUDGE_CACHE_MB");
  if (text.size() > 9 || text.find_first_not_of("0123456789") != std::string::npos) {
    throw InputError("error.cache-size", {{"text", text}});
  }
  return (text.empty() ? kDefaultMegabytes : std::stoull(text)) << 20;
}

}  // namespace

std::optional<Artefact> Cache::find(const std::string& key) const {
  const fs::path folder = root_ / key;
  Descriptor lock = lock_folder(folder, LOCK_SH);
  if (lock.get() < 0) return std::nullopt;
  if (recorded_size(folder) != measured_size(folder)) {
    lock.close();
    evict(folder);
    return std::nullopt;
  }
  checked(futimens(lock.get(), nullptr), "cannot mark a cached build as used");
  return Artefact(folder, std::move(lock));
}

Artefact Cache::store(const std::string& key, const fs::path& folder) const try {
  const TempFolder draft(root_);
  Descriptor lock = lock_folder(draft.path(), LOCK_SH);
  checked(lock.get(), "cannot lock a new entry of the build cache");
  copy_files(folder, draft.path());
  write_file(draft.path() / kSizeFile, std::to_string(measured_size(draft.path())));
  // Another command may have stored the same first, and a third may be evicting that.
  for (int attempt = 0; attempt < 3; ++attempt) {
    if (rename(draft.path().c_str(), (root_ / key).c_str()) == 0) {
      trim();
      return {root_ / key, std::move(lock)};
    }
    if (auto theirs = find(key)) return std::move(*theirs);
  }
  throw HarnessError("cannot replace " + (root_ / key).string());
} catch (const std::runtime_error& error) {
  throw HarnessError(Message("error.cannot-cache", {{"cause", message_of(error)}}));
}

void Cache::forget(const std::string& key) const { evict(root_ / key); }

void Cache::trim() const {
  std::vector<std::pair<fs::file_time_type, fs::path>> entries;
  for (const fs::directory_entry& entry : fs::directory_iterator(root_)) {
    std::error_code gone;
    const auto used = entry.last_write_time(gone);
    if (!gone) entries.emplace_back(used, entry.path());
  }
  std::sort(entries.rbegin(), entries.rend());
  std::uintmax_t kept = 0;
  for (const auto& [used, folder] : entries) {
    const std::uintmax_t size = recorded_size(folder);
    const bool unwanted = size == 0 ? fs::file_time_type::clock::now() - used > kAbandonedAfter
                                    : kept + size > most_bytes_;
    if (!unwanted || !evict(folder)) kept += size;
  }
}

const Cache& user_cache() {
  static const Cache cache(usable_root(), size_bound());
  return cache;
}

const Cache* result_cache() {
  static const Cache cache(lasting_root("results"), size_bound() / kResultsShare);
  return cache.root().empty() ? nullptr : &cache;
}

bool cache_keeps(std::uintmax_t bytes) {
  std::error_code ignored;
  const bool has_room = fs::space(user_cache().root(), ignored).available >= bytes;
  return has_room && !spare_is_in_use && size_bound() >= bytes;
}

std::optional<Artefact> find_cached(const std::string& key) {
  if (auto found = user_cache().find(key)) return found;
  return spare_is_in_use ? Cache(spare_root(), size_bound()).find(key) : std::nullopt;
}

Artefact store_cached(const std::string& key, const fs::path& folder) try {
  return user_cache().store(key, folder);
} catch (const HarnessError&) {
  spare_is_in_use = true;
  return Cache(spare_root(), size_bound()).store(key, folder);
}

}  // namespace tiltjudge::run
