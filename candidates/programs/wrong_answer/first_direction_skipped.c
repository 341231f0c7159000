// Wrong: "previous direction" starts at 0, so the first tilt can never be direction 0.
#include <stdio.h>

struct ball {
  int r, c, out;
};

static const int dr[] = {0, 1, 0, -1}, dc[] = {1, 0, -1, 0};
static char board[10][11];

static struct ball push(struct ball ball, struct ball other, int d) {
  while (!ball.out && board[ball.r + dr[d]][ball.c + dc[d]] != '#') {
    if (!other.out && ball.r + dr[d] == other.r && ball.c + dc[d] == other.c) break;
    ball.r += dr[d];
    ball.c += dc[d];
    ball.out = board[ball.r][ball.c] == 'O';
  }
  return ball;
}

static int wins_within(struct ball red, struct ball blue, int previous, int budget, int first) {
  if (blue.out || red.out || budget == 0) return red.out && !blue.out;
  for (int d = 0; d < 4; d++) {
    if (d == previous || (!first && d == (previous + 2) % 4)) continue;
    const struct ball partway = push(blue, red, d), moved = push(red, partway, d);
    if (wins_within(moved, push(partway, moved, d), d, budget - 1, 0)) return 1;
  }
  return 0;
}

int main(void) {
  struct ball red = {0}, blue = {0};
  int rows = 0, cols = 0, budget = 1;
  if (scanf("%d %d", &rows, &cols) == EOF) return 0;
  for (int r = 0; r < rows; r++) {
    if (scanf("%10s", board[r]) == EOF) return 0;
    for (int c = 0; c < cols; c++) {
      if (board[r][c] == 'R') red = (struct ball){r, c, 0};
      if (board[r][c] == 'B') blue = (struct ball){r, c, 0};
    }
  }
  while (budget <= 10 && !wins_within(red, blue, 0, budget, 1)) budget++;
  printf("%d\n", budget <= 10 ? budget : -1);
  return 0;
}
