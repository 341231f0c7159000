// What the commands that run programs do to find them.
#pragma once

#include "harness/cli/options.h"

namespace tiltjudge::cli {

/// Reads `file`, or else the user's own file if there is one. Throws `InputError` if it lies in a
/// folder of `submissions`, where anyone who hands in could have written it.
void load_languages(const std::string& file, const std::vector<std::string>& submissions);

/// The number of the problem that `file` is for, which was found at the argument `given`.
std::string problem_number(const std::filesystem::path& file, const std::filesystem::path& given);

/// Nothing for another problem's number, and `count` for none.
std::optional<Variant> variant_numbered(const std::string& number);

/// `options` with `--variant auto` settled by one path. Throws `InputError` for another problem's.
JudgingOptions settled_by(JudgingOptions options, const std::string& path);

/// Throws `InputError` if one of `outputs` is `input`.
void refuse_to_overwrite(const std::filesystem::path& input,
                         std::initializer_list<std::string> outputs);

/// Gives it what it uses of the folders of `--include`, if there are any.
void add_includes(Submission& solution, const ProblemOptions& options);

}  // namespace tiltjudge::cli
