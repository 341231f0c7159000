// Reading files, writing them whole or not at all, and folders that clean up after themselves.
#pragma once

#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

namespace tiltjudge {

namespace fs = std::filesystem;

/// Throws `InputError`, naming the file and the cause.
std::string read_file(const fs::path& path);

/// As `read_file`, for a file that anyone may have made: it must be an ordinary one, of at most
/// `most_bytes`.
std::string read_small_file(const fs::path& path, std::size_t most_bytes);

/// Replaces `path` in one step, so that no reader sees half of it. A device or a pipe is written
/// directly, and a symbolic link is followed. Throws `InputError`.
void write_file(const fs::path& path, std::string_view bytes);

/// Throws `InputError` unless `write_file(path, ...)` can be expected to work.
void require_writable(const fs::path& path);

/// Creates `path` and its parents if need be. Throws `InputError` unless files can be made in it.
void require_folder(const fs::path& path);

/// The regular files below `folder`, sorted. Hidden ones, hidden folders and links to folders are
/// left out. Throws `InputError` if `folder` or one below it cannot be listed.
std::vector<fs::path> files_below(const fs::path& folder);

struct Listing {
  std::vector<fs::path> files;  ///< Also links that lead nowhere, pipes and devices.
  std::vector<std::pair<fs::path, std::string>> unlisted;  ///< Folders, and the system's reason.
  std::vector<fs::path> hidden;
  std::vector<fs::path> linked_folders;
};

/// As `files_below`, but it carries on past a folder below `folder` that cannot be listed.
Listing list_below(const fs::path& folder);

/// Removes `path` and all below it, even folders whose permissions were taken away.
void remove_tree(const fs::path& path) noexcept;

/// A private folder, removed with this object.
class TempFolder {
 public:
  /// Under the system's folder for temporary files. Throws `HarnessError`.
  TempFolder();
  explicit TempFolder(const fs::path& parent);
  ~TempFolder() { remove_tree(path_); }
  TempFolder(const TempFolder&) = delete;
  TempFolder& operator=(const TempFolder&) = delete;

  const fs::path& path() const { return path_; }

 private:
  fs::path path_;
};

}  // namespace tiltjudge
