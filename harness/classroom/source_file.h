// One source of a student, and what a look at it tells of the files that it needs.
#pragma once

#include <set>

#include "harness/judge/submission.h"
#include "harness/run/languages/languages.h"

namespace tiltjudge::classroom {

struct StudentFile {
  fs::path file;
  std::string shown;  ///< Its path within the class, through any archive.
  /// Its path among the student's files, without what the platform put before it.
  fs::path name;
  std::int64_t handed_in = 0;  ///< Higher is later, where the platform's names tell.
};

struct SourceFile {
  /// `language` is null for a header.
  SourceFile(const StudentFile& file, const run::Language* language, std::string text);

  const StudentFile* file;
  const run::Language* language;
  std::string text;
  std::string code = {};                   ///< Without comments and literals.
  std::string imports = {};                ///< The lines that ask for other files.
  std::set<std::string> functions = {};    ///< With a body, at the top level of C or C++.
  std::optional<Submission> in_post = {};  ///< Set if it is a program that was found in a post.

  std::string stem() const { return file->name.stem(); }
  bool is_native() const;
  bool is_script() const;
  bool has_main() const;
  bool has_main_guard() const;
  bool looks_like_a_test() const;
  bool may_read_input() const;

  /// Whether it cannot do without `other`.
  bool needs(const SourceFile& other) const;
  /// Whether both are C or C++ helpers with the same functions, of which only one can be linked.
  bool is_version_of(const SourceFile& other) const;
};

}  // namespace tiltjudge::classroom
