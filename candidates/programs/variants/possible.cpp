// Variant `possible`: follows the set of all positions that each further tilt can reach.
#include <iostream>
#include <set>
#include <string>
#include <utility>

using Position = std::pair<int, int>;  // Red's cell, then blue's.

std::string cells;

void advance(int& marble, int other, int step) {
  if (cells[marble] == 'O' || cells[marble + step] == '#') return;
  if (marble + step != other || cells[other] == 'O') marble += step;
}

bool can_win(int width) {
  std::set<Position> reachable{{cells.find('R'), cells.find('B')}};
  for (int tilts = 0; tilts < 10; ++tilts) {
    for (const Position& from : std::exchange(reachable, {})) {
      for (const int step : {1, width, -1, -width}) {
        auto [red, blue] = from;
        for (int tick = 0; tick < 8; ++tick) {
          advance(red, blue, step);
          advance(blue, red, step);
        }
        if (cells[blue] == 'O') continue;
        if (cells[red] == 'O') return true;
        reachable.emplace(red, blue);
      }
    }
  }
  return false;
}

int main() {
  int height = 0, width = 0;
  std::cin >> height >> width;
  for (std::string row; std::cin >> row;) cells += row;
  std::cout << (can_win(width) ? 1 : 0) << '\n';
}
