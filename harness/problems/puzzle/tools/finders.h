// How each set of the hard boards is found. `effort` is the percentage of the full number of steps.
#pragma once

#include <vector>

#include "tiltjudge/board.h"

namespace tiltjudge {

std::vector<Board> find_brittle(int effort);
std::vector<Board> find_tempting(int effort);
std::vector<Board> find_large(int effort);
std::vector<Board> find_extreme(int effort);
std::vector<Board> find_long_extreme(int effort);
std::vector<Board> find_records(int effort);

}  // namespace tiltjudge
