// Wrong: remembers only where red has been, whatever blue's place was.
#include <cstdio>
#include <tuple>
#include <vector>

char field[11][11];
bool red_was_at[11][11];

int roll(int& y, int& x, int dy, int dx) {
  int length = 0;
  for (; field[y][x] != 'O' && field[y + dy][x + dx] != '#'; ++length) y += dy, x += dx;
  return length;
}

int search(int start_ry, int start_rx, int start_by, int start_bx) {
  std::vector<std::tuple<int, int, int, int, int>> list{
      {start_ry, start_rx, start_by, start_bx, 1}};
  red_was_at[start_ry][start_rx] = true;
  for (std::size_t i = 0; i < list.size(); ++i) {
    for (const auto& [dy, dx] : {std::pair{0, 1}, {0, -1}, {1, 0}, {-1, 0}}) {
      auto [ry, rx, by, bx, turn] = list[i];
      const int red_extra = roll(ry, rx, dy, dx) - roll(by, bx, dy, dx);
      if (turn > 10 || field[by][bx] == 'O') continue;
      if (field[ry][rx] == 'O') return turn;
      if (ry == by && rx == bx && red_extra > 0) ry -= dy, rx -= dx;
      if (ry == by && rx == bx) by -= dy, bx -= dx;
      if (!red_was_at[ry][rx]) list.emplace_back(ry, rx, by, bx, turn + 1);
      red_was_at[ry][rx] = true;
    }
  }
  return -1;
}

int main() {
  int n = 0, m = 0, ry = 0, rx = 0, by = 0, bx = 0;
  if (std::scanf("%d %d", &n, &m) != 2) return 0;
  for (int y = 0; y < n && std::scanf("%10s", field[y]) == 1; ++y) {
    for (int x = 0; x < m; ++x) {
      if (field[y][x] == 'R') ry = y, rx = x;
      if (field[y][x] == 'B') by = y, bx = x;
    }
  }
  std::printf("%d\n", search(ry, rx, by, bx));
}
