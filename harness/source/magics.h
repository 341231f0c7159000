// IPython's own commands, which start with `%` or `!`.
#pragma once

#include <string>
#include <vector>

namespace tiltjudge::source {

/// Leaves plain Python, line for line. `%time` keeps its statement, and other commands go.
void remove_magics(std::vector<std::string>& lines);

}  // namespace tiltjudge::source
