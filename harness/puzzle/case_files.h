// Folders of `.in` and `.ans` files: the cases a user brings, and the counterexamples they keep.
#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "harness/judge/plan.h"
#include "harness/judge/result.h"
#include "tiltjudge/reference.h"

namespace tiltjudge {

struct CaseFiles {
  std::vector<NamedInput> cases;  ///< Named by their files. A bad case's board is among them.
  std::vector<FileNote> bad;      ///< Answer files that disagree with the reference.
  std::vector<FileNote> skipped;
};

/// Adds every `.in` file below `folder`. Throws `InputError` and `BoardError`.
void read_case_folder(const std::filesystem::path& folder, Variant variant, CaseFiles& into);

/// Writes `STEM.in` and `STEM.ans`, and returns the path of the first.
std::filesystem::path write_case(const std::filesystem::path& stem, const Board& board,
                                 Variant variant);

/// As `write_case`, under a name that only this board in this variant gets.
std::filesystem::path save_case(const std::filesystem::path& folder, const Board& board,
                                Variant variant);

}  // namespace tiltjudge
