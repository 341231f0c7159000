// Limits that this command inherits from its shell, and that no solution may be blamed for.
#pragma once

#include <string>
#include <string_view>

namespace tiltjudge::run {

/// Such as "ulimit -v 3000000", for the hard limits on memory that are in force. Mostly empty.
const std::string& inherited_limits();

/// Throws `InputError` if there are such limits and `words` tell of memory that could not be had.
void blame_inherited_limits(std::string_view words);

}  // namespace tiltjudge::run
