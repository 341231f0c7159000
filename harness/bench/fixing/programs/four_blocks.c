#include <stdio.h>

typedef struct {
  int rx, ry, bx, by, cnt;
} State;

int n, m;
char map[12][12];
int visited[12][12][12][12];
State queue[10005];
int head, tail;

void push(int rx, int ry, int bx, int by, int cnt) {
  if (visited[rx][ry][bx][by]) return;
  visited[rx][ry][bx][by] = 1;
  queue[tail].rx = rx;
  queue[tail].ry = ry;
  queue[tail].bx = bx;
  queue[tail].by = by;
  queue[tail].cnt = cnt;
  tail++;
}

int bfs(void) {
  while (head < tail) {
    State cur = queue[head++];
    if (cur.cnt >= 10) break;
    int rx, ry, bx, by;

    // up
    rx = cur.rx, ry = cur.ry, bx = cur.bx, by = cur.by;
    while (map[rx - 1][ry] != '#' && map[rx][ry] != 'O') rx--;
    while (map[bx - 1][by] != '#' && map[bx][by] != 'O') bx--;
    if (map[bx][by] != 'O') {
      if (map[rx][ry] == 'O') return cur.cnt + 1;
      if (rx == bx && ry == by) {
        if (cur.rx < cur.bx) {
          bx++;
        } else {
          rx++;
        }
      }
      push(rx, ry, bx, by, cur.cnt + 1);
    }

    // down
    rx = cur.rx, ry = cur.ry, bx = cur.bx, by = cur.by;
    while (map[rx + 1][ry] != '#' && map[rx][ry] != 'O') rx++;
    while (map[bx + 1][by] != '#' && map[bx][by] != 'O') bx++;
    if (map[bx][by] != 'O') {
      if (map[rx][ry] == 'O') return cur.cnt + 1;
      if (rx == bx && ry == by) {
        if (cur.rx > cur.bx) {
          bx--;
        } else {
          rx--;
        }
      }
      push(rx, ry, bx, by, cur.cnt + 1);
    }

    // left
    rx = cur.rx, ry = cur.ry, bx = cur.bx, by = cur.by;
    while (map[rx][ry - 1] != '#' && map[rx][ry] != 'O') ry--;
    while (map[bx][by - 1] != '#' && map[bx][by] != 'O') by--;
    if (map[bx][by] != 'O') {
      if (map[rx][ry] == 'O') return cur.cnt + 1;
      if (rx == bx && ry == by) {
        if (cur.ry < cur.by) {
          by++;
        } else {
          ry++;
        }
      }
      push(rx, ry, bx, by, cur.cnt + 1);
    }

    // right
    rx = cur.rx, ry = cur.ry, bx = cur.bx, by = cur.by;
    while (map[rx][ry + 1] != '#' && map[rx][ry] != 'O') ry++;
    while (map[bx][by + 1] != '#' && map[bx][by] != 'O') by++;
    if (map[bx][by] != 'O') {
      if (map[rx][ry] == 'O') return cur.cnt + 1;
      if (rx == bx && ry == by) {
        if (cur.ry > cur.by) {
          by--;
        } else {
          ry--;
        }
      }
      push(rx, ry, bx, by, cur.cnt + 1);
    }
  }
  return -1;
}

int main(void) {
  int sx = 0, sy = 0, tx = 0, ty = 0;
  if (scanf("%d %d", &n, &m) != 2) return 0;
  for (int i = 0; i < n; i++) {
    if (scanf("%11s", map[i]) != 1) return 0;
    for (int j = 0; j < m; j++) {
      if (map[i][j] == 'R') {
        sx = i;
        sy = j;
      }
      if (map[i][j] == 'B') {
        tx = i;
        ty = j;
      }
    }
  }
  push(sx, sy, tx, ty, 0);
  printf("%d\n", bfs());
  return 0;
}
