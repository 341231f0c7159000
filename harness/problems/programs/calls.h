// Calls of generators as setters write them, one by one or in a script. No shell ever sees them.
#pragma once

#include <span>

#include "harness/problems/programs/parts.h"

namespace tiltjudge::programs {

/// Split at white space, but not between quotes.
Arguments words_of(std::string_view line);

/// For a line such as `gen 10 5`, whose program is among `sources` by its name or its stem.
std::optional<Call> call_among(std::string_view line,
                               std::span<const std::filesystem::path> sources);

/// A test that `call` prints, which is also tried as a generator.
void add_generated_test(const Call& call, const std::filesystem::path& answer, Parts& parts);

/// Adds the calls of a script. Throws `InputError`, naming the line.
void add_script(const std::filesystem::path& script, Parts& parts);

/// For a value of `--generator`: a program, a program with arguments, or a script.
void add_generator(const std::string& given, Parts& parts);

}  // namespace tiltjudge::programs
