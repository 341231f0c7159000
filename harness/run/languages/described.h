// Languages that a user describes in a file. docs/languages.md has the format.
#pragma once

#include <filesystem>

namespace tiltjudge::run {

/// Adds them all, as `add_language` does. Throws `InputError`, naming the file and the fault.
void add_described_languages(const std::filesystem::path& file);

}  // namespace tiltjudge::run
