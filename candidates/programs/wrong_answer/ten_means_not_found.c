// Wrong: the best count starts at 10, so a win in exactly ten tilts looks like no win.
#include <stdio.h>
#include <string.h>

static char maze[11 * 16];
static int best = 10;

static void go(int red, int blue, int delta, int used) {
  const int red_in_front = delta > 0 ? red > blue : red < blue;
  if (used >= best) return;
  for (; maze[blue + delta] != '#'; blue += delta) {
    if (maze[blue + delta] == 'O') return;
  }
  for (; maze[red + delta] != '#'; red += delta) {
    if (maze[red + delta] == 'O') {
      best = used;
      return;
    }
  }
  if (red == blue) *(red_in_front ? &blue : &red) -= delta;
  go(red, blue, 16 / delta, used + 1);
  go(red, blue, -16 / delta, used + 1);
}

int main(void) {
  int n, m;
  if (scanf("%d%d", &n, &m) < 2) return 0;
  for (int i = 0; i < n && scanf("%15s", &maze[i * 16]) == 1;) i++;
  const int red = (char*)memchr(maze, 'R', sizeof maze) - maze;
  const int blue = (char*)memchr(maze, 'B', sizeof maze) - maze;
  go(red, blue, -16, 1);
  go(red, blue, 16, 1);
  go(red, blue, -1, 1);
  go(red, blue, 1, 1);
  printf("%d", best == 10 ? -1 : best);
  return 0;
}
