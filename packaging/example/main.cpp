#include <tiltjudge/board_reader.h>

#include <iostream>

#include "solver.h"

int main() {
  tiltjudge::BoardReader reader(std::cin, "input");
  while (const auto board = reader.next()) std::cout << solve(*board) << '\n';
}
