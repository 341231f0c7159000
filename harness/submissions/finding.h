// From the paths of a command line to the programs to judge.
#pragma once

#include "harness/judge/submission.h"

namespace tiltjudge::submissions {

struct Search {
  std::string language = {};           ///< As `--lang` has it.
  std::vector<std::string> also = {};  ///< Files and folders that belong to every solution.
};

/// The programs in one file, or on standard input for "-": one for a source, and any number for a
/// post. If it has none, one with an obstacle.
std::vector<Submission> submissions_in(const std::filesystem::path& file, const Search& search);

/// Expands folders, in sorted order, and drops repeats. Whatever it leaves out is added to
/// `skipped`. Throws `InputError` for a path that is not there, and for a folder with no solution.
std::vector<Submission> find_submissions(const std::vector<std::string>& paths,
                                         const Search& search, std::vector<FileNote>& skipped);

/// Why a file in a folder is not judged; empty if it is.
Message reason_to_skip(const std::filesystem::path& file);

}  // namespace tiltjudge::submissions
