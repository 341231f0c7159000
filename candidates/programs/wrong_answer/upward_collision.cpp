// Wrong: the collision rule for "up" is a copy of the one for "down".
#include <iostream>
#include <list>
#include <set>
#include <string>
#include <vector>

enum Way { kUp, kDown, kLeft, kRight };

struct Beads {
  int ry, rx, by, bx, moves;
};

const int kDy[] = {-1, 1, 0, 0}, kDx[] = {0, 0, -1, 1};
std::vector<std::string> toy;

bool falls(int& y, int& x, Way way) {
  while (toy[y + kDy[way]][x + kDx[way]] != '#') {
    y += kDy[way];
    x += kDx[way];
    if (toy[y][x] == 'O') return true;
  }
  return false;
}

void separate(const Beads& before, Beads& after, Way way) {
  switch (way) {
    case kUp:
      before.ry < before.by ? ++after.ry : ++after.by;
      break;
    case kDown:
      before.ry < before.by ? --after.ry : --after.by;
      break;
    case kLeft:
      before.rx > before.bx ? ++after.rx : ++after.bx;
      break;
    case kRight:
      before.rx < before.bx ? --after.rx : --after.bx;
  }
}

int escape(const Beads& first) {
  std::list<Beads> line{first};
  std::set<std::vector<int>> history;
  for (const Beads& before : line) {
    for (const Way way : {kUp, kDown, kLeft, kRight}) {
      Beads after = before;
      if (++after.moves > 10 || falls(after.by, after.bx, way)) continue;
      if (falls(after.ry, after.rx, way)) return after.moves;
      if (after.ry == after.by && after.rx == after.bx) separate(before, after, way);
      if (history.insert({after.ry, after.rx, after.by, after.bx}).second) line.push_back(after);
    }
  }
  return -1;
}

int main() {
  int n = 0, m = 0;
  std::cin >> n >> m;
  toy.resize(n);
  Beads first{};
  for (int y = 0; y < n; ++y) {
    std::cin >> toy[y];
    if (const int x = toy[y].find('R'); x >= 0) first.ry = y, first.rx = x;
    if (const int x = toy[y].find('B'); x >= 0) first.by = y, first.bx = x;
  }
  std::cout << escape(first) << '\n';
}
