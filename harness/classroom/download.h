// Who is in a download, and which of its entries are whose.
#pragma once

#include <functional>

#include "harness/classroom/student.h"

namespace tiltjudge::classroom {

struct Download {
  std::vector<Student> students;
  std::vector<FileNote> skipped;  ///< What is nobody's.
};

struct Reading {
  fs::path scratch;  ///< Archives are unpacked below it.
  Spelling spelling = {};
  /// Whether an entry is one of the command's own files, such as a page of an earlier run.
  std::function<bool(const fs::path&)> is_own = [](const fs::path&) { return false; };
};

/// `path` is a folder or an archive. No other thread may be running. Throws `InputError`.
Download read_download(const fs::path& path, const Reading& reading);

/// Sorts them by name, once no two have the same.
void settle_names(std::vector<Student>& students);

/// The commonest first.
std::vector<Classroom::Form> forms_among(const std::vector<Student>& students);

}  // namespace tiltjudge::classroom
