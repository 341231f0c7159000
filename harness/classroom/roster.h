// Who is in a class, and which files are whose.
#pragma once

#include "harness/findings/result.h"
#include "harness/support/files.h"

namespace tiltjudge::classroom {

struct StudentFile {
  fs::path file;
  std::string shown;  ///< Its path within the class, through any archive.
  /// Its path among the student's files, without what Moodle or Canvas put before it.
  fs::path name;
};

struct Student {
  std::string name;
  std::vector<StudentFile> files = {};
  std::vector<FileNote> left_out = {};
};

struct Roster {
  std::vector<Student> students;  ///< By name. No two have the same.
  std::vector<FileNote> skipped;  ///< What is nobody's.
};

/// `path` is a folder or an archive; archives are unpacked below `scratch`. Throws `InputError`.
Roster read_roster(const fs::path& path, const fs::path& scratch);

/// Whose an entry at the top of a class is.
struct Owner {
  std::string name;
  std::string id = {};        ///< Tells namesakes apart.
  std::string own_name = {};  ///< Of the file, as the student had it.

  bool operator==(const Owner&) const = default;
};

Owner owner_of(const std::string& entry, bool is_folder);

}  // namespace tiltjudge::classroom
