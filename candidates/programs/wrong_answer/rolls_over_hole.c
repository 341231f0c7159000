// Wrong: a marble drops only if it comes to rest on the hole.
#include <stdio.h>

enum { kCells = 100 };

static int is_wall[kCells], piece_at[256];
static signed char level[kCells][kCells];  // Tilts plus one.

static void spread(int red, int blue, int step) {
  int to_red = red, to_blue = blue;
  while (!is_wall[to_red + step]) to_red += step;
  while (!is_wall[to_blue + step]) to_blue += step;
  if (to_blue == piece_at['O']) return;
  if (to_red == to_blue) {
    if ((blue - red) / step > 0) {
      to_red -= step;
    } else {
      to_blue -= step;
    }
  }
  if (level[to_red][to_blue] == 0) level[to_red][to_blue] = level[red][blue] + 1;
}

static int solve(int width) {
  level[piece_at['R']][piece_at['B']] = 1;
  for (int round = 1; round <= 11; round++) {
    for (int pair = 0; pair < kCells * kCells; pair++) {
      const int red = pair / kCells, blue = pair % kCells;
      if (level[red][blue] != round) continue;
      if (red == piece_at['O']) return round - 1;
      for (int way = 0; way < 4; way++)
        spread(red, blue, (way & 1 ? 1 : -1) * (way & 2 ? width : 1));
    }
  }
  return -1;
}

int main(void) {
  int width, count = 0;
  if (scanf("%*d %d", &width) != 1) return 0;
  for (int symbol; (symbol = getchar()) != EOF;) {
    if (symbol == '\n') continue;
    is_wall[count] = symbol == '#';
    piece_at[symbol] = count++;
  }
  printf("%d\n", solve(width));
  return 0;
}
