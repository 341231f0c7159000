// Moves both marbles across the grid one cell at a time; a position is a four-digit number.
#include <stdio.h>
#include <stdlib.h>

enum { kKeys = 10000, kWon = -1, kLost = -2 };

static char map[12][12];
static int distance[kKeys];  // Tilts plus one, so that 0 means unseen.

// Moves the marble at (*y, *x) one cell if it can. A dropped marble stays on the hole.
static int nudge(int* y, int* x, int dy, int dx, int other_y, int other_x) {
  const char ahead = map[*y + dy][*x + dx];
  if (map[*y][*x] == 'O' || ahead == '#') return 0;
  if (ahead != 'O' && *y + dy == other_y && *x + dx == other_x) return 0;
  *y += dy;
  *x += dx;
  return 1;
}

static int tilt(int key, int dy, int dx) {
  int red_y = key / 1000, red_x = key / 100 % 10, blue_y = key / 10 % 10, blue_x = key % 10;
  for (int moved = 1; moved;) {
    moved = nudge(&red_y, &red_x, dy, dx, blue_y, blue_x);
    moved += nudge(&blue_y, &blue_x, dy, dx, red_y, red_x);
  }
  if (map[blue_y][blue_x] == 'O') return kLost;
  if (map[red_y][red_x] == 'O') return kWon;
  return red_y * 1000 + red_x * 100 + blue_y * 10 + blue_x;
}

static int read_start(void) {
  int height, width, key = 0;
  if (scanf("%d%d", &height, &width) != 2) exit(1);
  for (int y = 0; y < height; y++) {
    getchar();
    for (int x = 0; x < width; x++) {
      map[y][x] = (char)getchar();
      if (map[y][x] == 'R') key += y * 1000 + x * 100;
      if (map[y][x] == 'B') key += y * 10 + x;
    }
  }
  return key;
}

int main(void) {
  static const int ways[4][2] = {{0, 1}, {1, 0}, {0, -1}, {-1, 0}};
  static int keys[kKeys];
  int count = 1;
  keys[0] = read_start();
  distance[keys[0]] = 1;
  for (int i = 0; i < count && distance[keys[i]] <= 10; i++) {
    for (int way = 0; way < 4; way++) {
      const int key = tilt(keys[i], ways[way][0], ways[way][1]);
      if (key == kWon) {
        printf("%d\n", distance[keys[i]]);
        exit(0);
      }
      if (key == kLost || distance[key]) continue;
      distance[key] = distance[keys[i]] + 1;
      keys[count++] = key;
    }
  }
  puts("-1");
  return 0;
}
