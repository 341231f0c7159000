// Inputs of any problem, and their answers, as files.
#pragma once

#include "harness/judge/cases.h"
#include "harness/problems/programs/oracle.h"

namespace tiltjudge::programs {

/// Without a byte order mark, and with LF at the end of every line. Throws `InputError`, also for a
/// file over `kLargestInput`.
std::string read_input_file(const std::filesystem::path& file);

std::string read_answer_file(const std::filesystem::path& file);

/// The answer file, if it disagrees with the reference.
std::optional<FileNote> check_answer_file(const Oracle& oracle, const std::string& input,
                                          const std::filesystem::path& file);

/// The KIND of an input that nothing but samples vouches for.
inline constexpr std::string_view kInferredKind = "inferred";

/// Writes `SIZE-HASH.KIND.in`, and `.ans` if the answer is known, and returns the path of the
/// first.
std::filesystem::path save_input(const std::filesystem::path& folder, const std::string& size,
                                 std::string_view kind, const std::string& input,
                                 const std::optional<std::string>& answer);

}  // namespace tiltjudge::programs
