// Finished builds, kept between commands and shared by commands that run at once.
#pragma once

#include <optional>
#include <string>

#include "harness/run/sandbox/descriptor.h"
#include "harness/support/files.h"

namespace tiltjudge::run {

/// A folder in the cache. No command evicts it while this object lives.
class Artefact {
 public:
  Artefact() = default;
  Artefact(fs::path folder, Descriptor lock) : folder_(std::move(folder)), lock_(std::move(lock)) {}

  const fs::path& folder() const { return folder_; }

 private:
  fs::path folder_;
  Descriptor lock_;
};

class Cache {
 public:
  /// `root` is an existing folder that holds nothing else.
  Cache(fs::path root, std::uintmax_t most_bytes)
      : root_(std::move(root)), most_bytes_(most_bytes) {}

  const fs::path& root() const { return root_; }

  /// `key` is a digest of all that decides the contents. A damaged entry is dropped, not found.
  std::optional<Artefact> find(const std::string& key) const;

  /// Copies the files below `folder` in, then evicts the least recently used entries that do not
  /// fit. Throws `HarnessError`.
  Artefact store(const std::string& key, const fs::path& folder) const;

  /// Drops the entry, unless it is in use.
  void forget(const std::string& key) const;

 private:
  void trim() const;

  fs::path root_;
  std::uintmax_t most_bytes_;
};

/// Under XDG_CACHE_HOME or ~/.cache; where that is unusable, a folder that is removed on exit.
const Cache& user_cache();

/// A second one beside it, so that builds do not push out results. Null where none can be kept.
const Cache* result_cache();

/// Whether it outlasts this command, and may hold so many bytes.
bool cache_keeps(std::uintmax_t bytes);

/// As the members of `user_cache()`. What it has no room for goes to a folder that is removed on
/// exit.
std::optional<Artefact> find_cached(const std::string& key);
Artefact store_cached(const std::string& key, const fs::path& folder);

}  // namespace tiltjudge::run
