// Wrong: red always rolls first, so blue blocks it from where blue started.
#include <stdio.h>

enum { RED, BLUE };

typedef struct {
  char cell[11][11];
  int row[2], col[2], dropped[2];
} Game;

static const int drow[] = {-1, 0, 1, 0};
static const int dcol[] = {0, -1, 0, 1};

static void push(Game* game, int marble, int dir) {
  if (game->dropped[marble]) return;
  int r = game->row[marble], c = game->col[marble];
  game->cell[r][c] = '.';
  while (game->cell[r + drow[dir]][c + dcol[dir]] == '.') {
    r += drow[dir];
    c += dcol[dir];
  }
  if (game->cell[r + drow[dir]][c + dcol[dir]] == 'O') {
    game->dropped[marble] = 1;
    return;
  }
  game->cell[r][c] = "RB"[marble];
  game->row[marble] = r;
  game->col[marble] = c;
}

static int wins_within(Game game, int dir, int left) {
  push(&game, RED, dir);
  push(&game, BLUE, dir);
  if (game.dropped[BLUE]) return 0;
  if (game.dropped[RED]) return 1;
  return left > 1 &&
         (wins_within(game, (dir + 1) % 4, left - 1) || wins_within(game, (dir + 3) % 4, left - 1));
}

static int deepen(const Game* game) {
  for (int limit = 1; limit <= 10; limit++) {
    for (int dir = 0; dir < 4; dir++) {
      if (wins_within(*game, dir, limit)) return limit;
    }
  }
  return -1;
}

int main(void) {
  static Game game;
  int height, width;
  if (scanf("%d%d", &height, &width) != 2) return 1;
  for (int r = 0; r < height; r++) {
    if (scanf("%10s", game.cell[r]) != 1) return 1;
    for (int c = 0; c < width; c++) {
      if (game.cell[r][c] != 'R' && game.cell[r][c] != 'B') continue;
      int marble = game.cell[r][c] == 'R' ? RED : BLUE;
      game.row[marble] = r;
      game.col[marble] = c;
    }
  }
  printf("%d\n", deepen(&game));
  return 0;
}
