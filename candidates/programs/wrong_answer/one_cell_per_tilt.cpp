// Wrong: a tilt moves each marble one cell instead of all the way.
#include <cstdio>
#include <cstring>
#include <queue>

char area[10 * 11 + 1];
int steps_to[110][110];

int main() {
  int height = 0;
  if (std::scanf("%d %*d", &height) != 1) return 0;
  std::memset(area, '#', sizeof area - 1);
  for (int y = 0; y < height; ++y) {
    if (std::scanf("%10s", area + y * 11) != 1) return 0;
  }
  const auto index_of = [](char symbol) {
    return static_cast<int>(static_cast<char*>(std::memchr(area, symbol, sizeof area)) - area);
  };
  const int hole = index_of('O');
  std::queue<std::pair<int, int>> work;
  int result = -1;
  for (work.emplace(index_of('R'), index_of('B')); !work.empty() && result < 0; work.pop()) {
    const auto [red, blue] = work.front();
    for (const int move : {-11, 1, 11, -1}) {
      const int to_red = area[red + move] == '#' ? red : red + move;
      const int to_blue = area[blue + move] == '#' ? blue : blue + move;
      if (to_red == red && to_blue == blue) continue;
      if (to_red == to_blue || to_blue == hole || steps_to[to_red][to_blue] != 0) continue;
      const int steps = steps_to[to_red][to_blue] = steps_to[red][blue] + 1;
      if (to_red == hole) result = steps;
      if (steps < 10) work.emplace(to_red, to_blue);
    }
  }
  std::printf("%d\n", result);
}
