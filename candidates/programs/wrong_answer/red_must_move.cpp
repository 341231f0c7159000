// Wrong: skips a tilt in which red stays where it is, although blue moves.
#include <iostream>
#include <map>
#include <queue>
#include <utility>

struct Point {
  int y, x;
  Point operator+(Point other) const { return {y + other.y, x + other.x}; }
  bool operator==(Point other) const { return y == other.y && x == other.x; }
  bool operator<(Point other) const { return y != other.y ? y < other.y : x < other.x; }
};

char tile[10][10];
std::map<char, Point> place;

bool step(Point& marble, Point other, Point way) {
  const Point next = marble + way;
  if (marble == place['O'] || tile[next.y][next.x] == '#') return false;
  if (next == other && !(other == place['O'])) return false;
  marble = next;
  return true;
}

int solve() {
  std::queue<std::pair<Point, Point>> open({{place['R'], place['B']}});
  std::map<std::pair<Point, Point>, int> cost{{open.front(), 0}};
  for (; !open.empty() && cost[open.front()] != 10; open.pop()) {
    for (const Point way : {Point{1, 0}, Point{0, -1}, Point{-1, 0}, Point{0, 1}}) {
      auto [red, blue] = open.front();
      while (step(red, blue, way) || step(blue, red, way)) continue;
      if (red == open.front().first || blue == place['O']) continue;
      if (red == place['O']) return cost[open.front()] + 1;
      if (cost.insert({{red, blue}, cost[open.front()] + 1}).second) open.emplace(red, blue);
    }
  }
  return -1;
}

int main() {
  Point size{};
  std::cin >> size.y >> size.x;
  for (int i = 0; i < size.y * size.x; ++i) {
    char& symbol = tile[i / size.x][i % size.x];
    std::cin >> symbol;
    place[symbol] = {i / size.x, i % size.x};
  }
  std::cout << solve();
}
