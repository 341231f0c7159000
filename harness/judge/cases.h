// Inputs that have a name: stored, saved or brought by the user.
#pragma once

#include <filesystem>

#include "harness/judge/problem.h"

namespace tiltjudge {

struct NamedInput {
  std::string name;
  std::string text;
  bool is_given = false;  ///< By the user, who is owed a fresh run of it.
  /// If set, the input is too large to keep, and this holds it in place of `text`.
  std::filesystem::path file = {};

  std::string read() const;
  bool is(const std::string& input) const;
};

struct CaseFiles {
  std::vector<NamedInput> cases;  ///< Named by their files. A bad case's input is among them.
  std::vector<FileNote> bad;      ///< Answer files that disagree with the reference.
  std::vector<FileNote> invalid;  ///< Files that hold no valid input. Each message names its file.
  std::vector<FileNote> skipped;
};

/// `path` itself if it is no folder, or else the `.in` files below it.
std::vector<std::filesystem::path> case_files_at(const std::filesystem::path& path,
                                                 std::vector<FileNote>& skipped);

/// Those of `NAME.ans` and `NAME.out` that stand beside `NAME.in`.
std::vector<std::filesystem::path> answer_files_of(const std::filesystem::path& file);

/// In parts that take little memory. `problem` must outlive it.
Source source_of(const Problem& problem, std::vector<NamedInput> inputs);
Source source_of(const Problem& problem, const std::vector<std::string>& texts);

}  // namespace tiltjudge
