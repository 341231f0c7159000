// Solves Moss on a padded grid, with the visited cells in a bit mask.
#include <algorithm>
#include <iostream>
#include <vector>
using namespace std;
using ll = long long;

int n, m, d, k;
vector<vector<ll>> g;
ll best;

void grow() {
  const auto old = g;
  for (int r = 1; r <= n; r++) {
    for (int c = 1; c <= m; c++) {
      g[r][c] += max({old[r - 1][c], old[r + 1][c], old[r][c - 1], old[r][c + 1]}) / 2;
    }
  }
}

void dfs(int r, int c, int mask, ll sum) {
  if (r < 1 || r > n || c < 1 || c > m) return;
  int bit = 1 << ((r - 1) * m + c - 1);
  if (mask & bit) return;
  mask |= bit;
  sum += g[r][c];
  if (__builtin_popcount(mask) == k) {
    best = max(best, sum);
    return;
  }
  dfs(r - 1, c, mask, sum);
  dfs(r + 1, c, mask, sum);
  dfs(r, c - 1, mask, sum);
  dfs(r, c + 1, mask, sum);
}

void solve() {
  cin >> n >> m >> d >> k;
  g.assign(6, vector<ll>(6, 0));
  for (int r = 1; r <= n; r++)
    for (int c = 1; c <= m; c++) cin >> g[r][c];
  for (int night = 0; night < d; night++) grow();
  best = 0;
  for (int r = 1; r <= n; r++)
    for (int c = 1; c <= m; c++) dfs(r, c, 0, 0);
  cout << best << '\n';
}

int main() {
  int t;
  cin >> t;
  while (t--) solve();
}
