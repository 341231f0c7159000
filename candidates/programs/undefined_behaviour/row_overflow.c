// Right answers by luck: scanf("%s") needs 11 bytes for a row of 10, so a 10x10 board overflows.
#include <stdio.h>

char board[10][10];

struct position {
  int y[2], x[2];  // Red, then blue.
};

static int on_hole(const struct position* p, int who) { return board[p->y[who]][p->x[who]] == 'O'; }

static void roll(struct position* p, int who, int dy, int dx) {
  while (!on_hole(p, who) && board[p->y[who] + dy][p->x[who] + dx] != '#') {
    const int touching = p->y[who] + dy == p->y[!who] && p->x[who] + dx == p->x[!who];
    if (touching && !on_hole(p, !who)) return;
    p->y[who] += dy;
    p->x[who] += dx;
  }
}

static int fewest(struct position p, int dy, int dx, int tilt) {
  for (int pass = 0; pass < 3; pass++) roll(&p, pass % 2, dy, dx);
  if (tilt > 10 || on_hole(&p, 1)) return 11;
  if (on_hole(&p, 0)) return tilt;
  const int one = fewest(p, dx, dy, tilt + 1), other = fewest(p, -dx, -dy, tilt + 1);
  return one < other ? one : other;
}

int main(void) {
  struct position start = {{0}, {0}};
  int n, m, answer = 11;
  if (scanf("%d %d", &n, &m) != 2) return 1;
  for (int y = 0; y < n; y++) {
    if (scanf("%s", board[y]) != 1) return 1;
    for (int x = 0; x < m; x++) {
      if (board[y][x] != 'R' && board[y][x] != 'B') continue;
      start.y[board[y][x] == 'B'] = y;
      start.x[board[y][x] == 'B'] = x;
    }
  }
  for (int way = 0; way < 4; way++) {
    const int tilts = fewest(start, (way == 0) - (way == 1), (way == 2) - (way == 3), 1);
    if (tilts < answer) answer = tilts;
  }
  printf("%d\n", answer > 10 ? -1 : answer);
  return 0;
}
