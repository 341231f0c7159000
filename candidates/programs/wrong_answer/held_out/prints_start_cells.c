// Wrong: a debugging line with the marbles' cells is left in.
#include <stdbool.h>
#include <stdio.h>

typedef struct {
  int y, x;
} Point;
typedef struct {
  Point red, blue;
  int tilts;
} State;

static const int dy[4] = {0, 0, 1, -1};
static const int dx[4] = {1, -1, 0, 0};
static char map[12][12];
static bool visited[10][10][10][10];
static State queue[10001];

static bool in_hole(Point p) { return map[p.y][p.x] == 'O'; }

static int roll(Point* p, int d) {
  int distance = 0;
  while (!in_hole(*p) && map[p->y + dy[d]][p->x + dx[d]] != '#') {
    p->y += dy[d];
    p->x += dx[d];
    distance++;
  }
  return distance;
}

static int bfs(State start) {
  int head = 0, tail = 0;
  queue[tail++] = start;
  while (head < tail) {
    State now = queue[head++];
    if (now.tilts == 10) continue;
    for (int d = 0; d < 4; d++) {
      Point red = now.red, blue = now.blue;
      int red_distance = roll(&red, d), blue_distance = roll(&blue, d);
      if (in_hole(blue)) continue;
      if (in_hole(red)) return now.tilts + 1;
      if (red.y == blue.y && red.x == blue.x) {
        Point* behind = red_distance > blue_distance ? &red : &blue;
        behind->y -= dy[d];
        behind->x -= dx[d];
      }
      if (visited[red.y][red.x][blue.y][blue.x]) continue;
      visited[red.y][red.x][blue.y][blue.x] = true;
      queue[tail++] = (State){red, blue, now.tilts + 1};
    }
  }
  return -1;
}

int main(void) {
  int n, m;
  State start = {0};
  if (scanf("%d %d", &n, &m) != 2) return 1;
  for (int y = 0; y < n; y++) {
    for (int x = 0; x < m; x++) {
      if (scanf(" %c", &map[y][x]) != 1) return 1;
      if (map[y][x] == 'R') start.red = (Point){y, x};
      if (map[y][x] == 'B') start.blue = (Point){y, x};
    }
  }
  printf("R %d %d B %d %d\n", start.red.y, start.red.x, start.blue.y, start.blue.x);
  printf("%d\n", bfs(start));
  return 0;
}
