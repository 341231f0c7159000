// Folders of `.in` and `.ans` files: the cases a user brings, and the counterexamples they keep.
#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "harness/judge/cases.h"
#include "tiltjudge/reference.h"

namespace tiltjudge {

/// Adds the boards of a file, or notes that it is invalid. With a `variant`, it checks the answer
/// files beside it too. Throws `InputError`.
void read_case_file(const std::filesystem::path& file, std::optional<Variant> variant,
                    CaseFiles& into);

/// Writes `STEM.in` and `STEM.ans`, and returns the path of the first.
std::filesystem::path write_case(const std::filesystem::path& stem, const Board& board,
                                 Variant variant);

/// As `write_case`, under a name that only this board in this variant gets.
std::filesystem::path save_case(const std::filesystem::path& folder, const Board& board,
                                Variant variant);

}  // namespace tiltjudge
