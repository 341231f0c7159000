// Wrong: red stays on the hole after it drops, and stops blue from following it in.
#include <algorithm>
#include <array>
#include <iostream>
#include <string>

using Marbles = std::array<int, 2>;  // Red, then blue.

std::string cells;
int stride;
int reached_in[100][100];  // Tilts plus one; 0 if not reached.
int best = 11;

Marbles tilt(Marbles marbles, int delta) {
  const int leader = marbles[0] * delta > marbles[1] * delta ? 0 : 1;
  for (const int who : {leader, 1 - leader}) {
    int& at = marbles[who];
    while (cells[at] != 'O' && cells[at + delta] != '#' && at + delta != marbles[1 - who]) {
      at += delta;
    }
  }
  return marbles;
}

void visit(Marbles marbles, int tilts) {
  int& record = reached_in[marbles[0]][marbles[1]];
  if (tilts >= best || cells[marbles[1]] == 'O' || (record != 0 && record <= tilts + 1)) return;
  record = tilts + 1;
  if (cells[marbles[0]] == 'O') best = std::min(best, tilts);
  for (const int delta : {stride, -stride, -1, 1}) visit(tilt(marbles, delta), tilts + 1);
}

int main() {
  std::string word;
  std::cin >> word >> stride;
  while (std::cin >> word) cells.append(word);
  visit({static_cast<int>(cells.find('R')), static_cast<int>(cells.find('B'))}, 0);
  std::cout << (best > 10 ? -1 : best) << '\n';
}
