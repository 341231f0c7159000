// Solves Moss by growing the garden and trying every walk.
#include <stdio.h>
#include <string.h>

int n, m, d, k;
long long a[6][6], b[6][6];
int used[6][6];
int dx[4] = {0, 0, 1, -1}, dy[4] = {1, -1, 0, 0};

int inside(int x, int y) { return x >= 0 && x < n && y >= 0 && y < m; }

long long walk(int x, int y, int left) {
  if (left == 1) return a[x][y];
  long long best = -1;
  used[x][y] = 1;
  for (int i = 0; i < 4; i++) {
    int nx = x + dx[i], ny = y + dy[i];
    if (!inside(nx, ny) || used[nx][ny]) continue;
    long long rest = walk(nx, ny, left - 1);
    if (rest >= 0 && rest + a[x][y] > best) best = rest + a[x][y];
  }
  used[x][y] = 0;
  return best;
}

int main(void) {
  int t;
  scanf("%d", &t);
  while (t--) {
    scanf("%d %d %d %d", &n, &m, &d, &k);
    for (int i = 0; i < n; i++)
      for (int j = 0; j < m; j++) scanf("%lld", &a[i][j]);
    while (d--) {
      for (int i = 0; i < n; i++) {
        for (int j = 0; j < m; j++) {
          long long top = 0;
          for (int e = 0; e < 4; e++) {
            int x = i + dx[e], y = j + dy[e];
            if (inside(x, y) && a[x][y] > top) {
              top = a[x][y];
            }
          }
          b[i][j] = a[i][j] + top / 2;
        }
      }
      memcpy(a, b, sizeof a);
    }
    long long ans = 0;
    for (int i = 0; i < n; i++) {
      for (int j = 0; j < m; j++) {
        long long got = walk(i, j, k);
        if (got > ans) ans = got;
      }
    }
    printf("%lld\n", ans);
  }
  return 0;
}
