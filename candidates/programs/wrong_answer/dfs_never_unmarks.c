// Wrong: a depth-first search that never unmarks, so a long route hides a short one.
#include <limits.h>
#include <stdbool.h>
#include <stdio.h>

static char tiles[128];
static bool marked[128][128];
static int offsets[4] = {1, 0, -1, 0};
static int answer = INT_MAX;

static int travel(int from, int offset) {
  int steps = 0;
  while (tiles[from + steps * offset] != 'O' && tiles[from + (steps + 1) * offset] != '#') steps++;
  return steps;
}

static void dfs(int red, int blue, int depth) {
  if (depth > 10 || tiles[blue] == 'O') return;
  if (tiles[red] == 'O') {
    if (depth < answer) answer = depth;
    return;
  }
  if (marked[red][blue]) return;
  marked[red][blue] = true;
  for (const int* offset = offsets; offset < offsets + 4; offset++) {
    int red_steps = travel(red, *offset), blue_steps = travel(blue, *offset);
    const int end = red + red_steps * *offset;
    if (end == blue + blue_steps * *offset && tiles[end] != 'O') {
      red_steps > blue_steps ? red_steps-- : blue_steps--;
    }
    dfs(red + red_steps * *offset, blue + blue_steps * *offset, depth + 1);
  }
}

int main(void) {
  int n, m, red = 0, blue = 0;
  if (scanf("%d %d", &n, &m) != 2) return 0;
  offsets[1] = m;
  offsets[3] = -m;
  for (int i = 0; i < n * m && scanf(" %c", &tiles[i]) == 1; i++) {
    red = tiles[i] == 'R' ? i : red;
    blue = tiles[i] == 'B' ? i : blue;
  }
  dfs(red, blue, 0);
  printf("%d\n", answer == INT_MAX ? -1 : answer);
  return 0;
}
