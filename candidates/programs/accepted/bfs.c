// Breadth-first search with a fixed-size queue and fixed-size arrays.
#include <stdio.h>

enum { kSide = 10, kCells = kSide * kSide, kLimit = 10 };

typedef struct {
  int red, blue, tilts;
} State;

static char grid[kCells + 1];
static char seen[kCells][kCells];
static State queue[kCells * kCells];

// Where a marble ends if it has the board to itself.
static int roll(int cell, int step) {
  while (grid[cell] != 'O' && grid[cell + step] != '#') cell += step;
  return cell;
}

static int search(State start) {
  static const int steps[] = {-1, 1, -kSide, kSide};
  int head = 0, tail = 0;
  queue[tail++] = start;
  while (head < tail && queue[head].tilts < kLimit) {
    const State now = queue[head++];
    for (int i = 0; i < 4; i++) {
      State next = {roll(now.red, steps[i]), roll(now.blue, steps[i]), now.tilts + 1};
      if (grid[next.blue] == 'O') continue;
      if (grid[next.red] == 'O') return next.tilts;
      if (next.red == next.blue) {
        int* behind = (now.red - now.blue) * steps[i] < 0 ? &next.red : &next.blue;
        *behind -= steps[i];
      }
      if (!seen[next.red][next.blue]) queue[tail++] = next;
      seen[next.red][next.blue] = 1;
    }
  }
  return -1;
}

int main(void) {
  int rows, cols;
  if (scanf("%d %d", &rows, &cols) != 2) return 1;
  for (int row = 0; row < rows; row++) {
    if (scanf("%10s", grid + row * kSide) != 1) return 1;
  }
  State start = {0, 0, 0};
  for (int cell = 0; cell < kCells; cell++) {
    if (grid[cell] == 'R') start.red = cell;
    if (grid[cell] == 'B') start.blue = cell;
  }
  printf("%d\n", search(start));
  return 0;
}
