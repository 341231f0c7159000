// Wrong: takes the header as width then height, which matters only on oblong boards.
#include <stdio.h>

static int width, height;
static char cell[100];
static int fewest = 11;

static int is_open(int x, int y) {
  return x >= 0 && x < width && y >= 0 && y < height && cell[y * width + x] != '#';
}

// The new index of the marble, or -1 if it drops.
static int run(int index, int dx, int dy, int blocker) {
  while (index >= 0 && is_open(index % width + dx, index / width + dy)) {
    const int ahead = index + dy * width + dx;
    if (ahead == blocker) break;
    index = cell[ahead] == 'O' ? -1 : ahead;
  }
  return index;
}

static void lean(int red, int blue, int dx, int dy, int turn) {
  red = run(red, dx, dy, blue);
  blue = run(blue, dx, dy, red);
  red = run(red, dx, dy, blue);
  if (blue < 0 || turn >= fewest) return;
  if (red < 0) fewest = turn;
  for (int sign = -1; sign <= 1 && red >= 0; sign += 2) {
    lean(red, blue, sign * dy, sign * dx, turn + 1);
  }
}

int main(void) {
  int marble[2] = {0, 0};
  if (scanf("%d %d", &width, &height) != 2) return 0;
  for (int i = 0; i < width * height; i++) {
    if (scanf(" %c", cell + i) != 1) return 0;
    if (cell[i] == 'R' || cell[i] == 'B') marble[cell[i] == 'B'] = i;
  }
  for (int sign = 1; sign >= -1; sign -= 2) {
    lean(marble[0], marble[1], sign, 0, 1);
    lean(marble[0], marble[1], 0, sign, 1);
  }
  printf("%d\n", fewest < 11 ? fewest : -1);
  return 0;
}
