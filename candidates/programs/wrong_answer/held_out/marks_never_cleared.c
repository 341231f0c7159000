// Wrong: the depth-first search never unmarks, so a long route hides a short one.
#include <stdio.h>
#include <string.h>

enum { STRIDE = 16, CELLS = 256, DROPPED = 0, NOT_FOUND = 99 };

static const int steps[4] = {1, STRIDE, -1, -STRIDE};
static char board[CELLS];
static char marked[CELLS][CELLS];
static int best = NOT_FOUND;

static int advance(int at, int step, int other) {
  if (at == DROPPED || board[at + step] == '#' || at + step == other) return at;
  return board[at + step] == 'O' ? DROPPED : at + step;
}

static void dfs(int red, int blue, int depth) {
  if (blue == DROPPED || depth > 10 || depth >= best) return;
  if (red == DROPPED) {
    best = depth;
    return;
  }
  if (marked[red][blue]) return;
  marked[red][blue] = 1;
  for (int d = 0; d < 4; d++) {
    int next_red = red, next_blue = blue;
    for (int tick = 0; tick < 10; tick++) {
      next_red = advance(next_red, steps[d], next_blue);
      next_blue = advance(next_blue, steps[d], next_red);
    }
    dfs(next_red, next_blue, depth + 1);
  }
}

static int locate(char mark) { return (int)((char*)memchr(board, mark, CELLS) - board); }

int main(void) {
  int rows;
  if (scanf("%d %*d", &rows) != 1) return 1;
  for (int row = 0; row < rows; row++) {
    if (scanf("%15s", &board[row * STRIDE]) != 1) return 1;
  }
  dfs(locate('R'), locate('B'), 0);
  printf("%d\n", best == NOT_FOUND ? -1 : best);
  return 0;
}
