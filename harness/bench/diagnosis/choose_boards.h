// Chooses the boards of harness/problems/puzzle/diagnosis/telling_boards.txt.
#pragma once

#include <string>

namespace tiltjudge {

/// The text of that file, which is the same for the same faulty solvers.
std::string choose_telling_boards();

}  // namespace tiltjudge
