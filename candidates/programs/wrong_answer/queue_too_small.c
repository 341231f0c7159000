// Wrong: the queue holds 100 positions, one for each cell, and further ones are thrown away.
#include <stdio.h>

#define CAPACITY 100

static char plan[10][12];
static int reds[CAPACITY], blues[CAPACITY], turns[CAPACITY], size;

static char tile(int code) { return plan[code >> 4][code & 15]; }

static void enqueue(int red, int blue, int turn) {
  for (int i = 0; i < size; i++) {
    if (reds[i] == red && blues[i] == blue) return;
  }
  if (size == CAPACITY || turn == 10) return;
  reds[size] = red;
  blues[size] = blue;
  turns[size++] = turn;
}

// Whether this tilt wins.
static int try_tilt(int index, int add) {
  int red = reds[index], blue = blues[index];
  while (tile(blue) != '#' && tile(blue) != 'O') blue += add;
  while (tile(red) != '#' && tile(red) != 'O') red += add;
  if (tile(blue) == 'O' || tile(red) == 'O') return tile(blue) != 'O';
  const int red_trails = red == blue && reds[index] * add < blues[index] * add;
  const int blue_trails = red == blue && !red_trails;
  enqueue(red - add * (1 + red_trails), blue - add * (1 + blue_trails), turns[index] + 1);
  return 0;
}

int main(void) {
  char header[16];
  if (!fgets(header, sizeof header, stdin)) return 0;
  for (int row = 0; row < 10 && fgets(plan[row], sizeof plan[row], stdin); row++) {
    for (int code = row << 4; tile(code) != '\n'; code++) {
      if (tile(code) == 'R') reds[0] = code;
      if (tile(code) == 'B') blues[0] = code;
    }
  }
  size = 1;
  int i = 0;
  while (i < size && !(try_tilt(i, 16) || try_tilt(i, -16) || try_tilt(i, 1) || try_tilt(i, -1)))
    i++;
  printf("%d\n", i < size ? turns[i] + 1 : -1);
  return 0;
}
