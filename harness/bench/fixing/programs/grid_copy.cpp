#include <algorithm>
#include <cstdio>
using namespace std;

int N, M;
int answer = 11;

struct Board {
  char a[11][11];
  bool redIn, blueIn;

  void slide(int y, int x, int vy, int vx) {
    char ball = a[y][x];
    if (ball != 'R' && ball != 'B') return;
    a[y][x] = '.';
    while (a[y + vy][x + vx] == '.') {
      y += vy;
      x += vx;
    }
    if (a[y + vy][x + vx] == 'O') {
      if (ball == 'R') {
        redIn = true;
      } else {
        blueIn = true;
      }
      return;
    }
    a[y][x] = ball;
  }

  void up() {
    for (int i = 1; i < N - 1; i++) {
      for (int j = 1; j < M - 1; j++) {
        slide(i, j, -1, 0);
      }
    }
  }

  void down() {
    for (int i = N - 2; i >= 1; i--) {
      for (int j = 1; j < M - 1; j++) {
        slide(i, j, 1, 0);
      }
    }
  }

  void left() {
    for (int j = 1; j < M - 1; j++) {
      for (int i = 1; i < N - 1; i++) {
        slide(i, j, 0, -1);
      }
    }
  }

  void right() {
    for (int j = M - 2; j >= 1; j--) {
      for (int i = 1; i < N - 1; i++) {
        slide(i, j, 0, 1);
      }
    }
  }
};

bool equalBoard(const Board& p, const Board& q) {
  for (int i = 0; i < N; i++) {
    for (int j = 0; j < M; j++) {
      if (p.a[i][j] != q.a[i][j]) return false;
    }
  }
  return true;
}

void go(const Board& cur, int cnt, int axis) {
  if (cur.blueIn) return;
  if (cur.redIn) {
    answer = min(answer, cnt);
    return;
  }
  if (cnt == 10) return;
  for (int k = 0; k < 4; k++) {
    if (k / 2 == axis) continue;
    Board nxt = cur;
    if (k == 0) {
      nxt.up();
    } else if (k == 1) {
      nxt.down();
    } else if (k == 2) {
      nxt.left();
    } else {
      nxt.right();
    }
    if (equalBoard(cur, nxt)) continue;
    go(nxt, cnt + 1, k / 2);
  }
}

int main() {
  Board first{};
  if (scanf("%d %d", &N, &M) != 2) return 0;
  for (int i = 0; i < N; i++) {
    if (scanf("%10s", first.a[i]) != 1) return 0;
  }
  go(first, 0, -1);
  if (answer > 10) {
    puts("-1");
  } else {
    printf("%d\n", answer);
  }
  return 0;
}
