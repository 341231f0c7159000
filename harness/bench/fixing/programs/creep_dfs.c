#include <stdio.h>

#define INF 987654321
#define NOTHING 0
#define SUCCESS 1
#define FAIL 2

struct ball {
  int y;
  int x;
  int out;
};

int N, M;
int wall[11][11];
int holeY, holeX;
int best = INF;
int dy[4] = {-1, 0, 1, 0};
int dx[4] = {0, 1, 0, -1};

int step(struct ball* me, const struct ball* other, int d) {
  if (me->out) return 0;
  int ny = me->y + dy[d];
  int nx = me->x + dx[d];
  if (wall[ny][nx]) return 0;
  if (!other->out && ny == other->y && nx == other->x) return 0;
  me->y = ny;
  me->x = nx;
  if (ny == holeY && nx == holeX) {
    me->out = 1;
  }
  return 1;
}

int tilt(struct ball* red, struct ball* blue, int d) {
  while (1) {
    int moved = 0;
    moved += step(red, blue, d);
    moved += step(blue, red, d);
    if (moved == 0) break;
  }
  if (blue->out) return FAIL;
  if (red->out) return SUCCESS;
  return NOTHING;
}

int same(struct ball a, struct ball b) { return a.y == b.y && a.x == b.x; }

void dfs(struct ball red, struct ball blue, int depth, int last) {
  if (depth > 10) return;
  if (depth >= best) return;
  for (int d = 0; d < 4; d++) {
    if (last != -1) {
      if (d == last) continue;
      if (d == (last + 2) % 4) continue;
    }
    struct ball nr = red;
    struct ball nb = blue;
    int result = tilt(&nr, &nb, d);
    if (result == FAIL) {
      continue;
    }
    if (result == SUCCESS) {
      best = depth;
      return;
    }
    if (same(nr, red) && same(nb, blue)) {
      continue;
    }
    dfs(nr, nb, depth + 1, d);
  }
}

int main(void) {
  struct ball red = {0, 0, 0};
  struct ball blue = {0, 0, 0};
  char line[16];
  if (scanf("%d %d", &N, &M) != 2) {
    return 0;
  }
  for (int i = 0; i < N; i++) {
    if (scanf("%15s", line) != 1) {
      return 0;
    }
    for (int j = 0; j < M; j++) {
      switch (line[j]) {
        case '#':
          wall[i][j] = 1;
          break;
        case 'R':
          red.y = i;
          red.x = j;
          break;
        case 'B':
          blue.y = i;
          blue.x = j;
          break;
        case 'O':
          holeY = i;
          holeX = j;
          break;
        default:
          break;
      }
    }
  }
  dfs(red, blue, 1, -1);
  if (best == INF) {
    best = -1;
  }
  printf("%d\n", best);
  return 0;
}
