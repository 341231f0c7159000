// Solves Tolls by Dijkstra's algorithm over pairs of a town and the coupons spent.
#include <algorithm>
#include <functional>
#include <iostream>
#include <queue>
#include <tuple>
#include <utility>
#include <vector>
using namespace std;
using ll = long long;
using State = tuple<ll, int, int>;

const ll INF = 1000000000000000000;
const int MAXN = 10;
vector<pair<int, int>> adj[MAXN];

void solve() {
  int n, m, k;
  cin >> n >> m >> k;
  for (int i = 1; i <= n; i++) adj[i].clear();
  while (m--) {
    int a, b, w;
    cin >> a >> b >> w;
    adj[a].emplace_back(b, w);
    adj[b].emplace_back(a, w);
  }
  vector<vector<ll>> dist(MAXN, vector<ll>(k + 1, INF));
  priority_queue<State, vector<State>, greater<>> pq;
  pq.emplace(0, 1, 0);
  while (!pq.empty()) {
    auto [d, u, spent] = pq.top();
    pq.pop();
    if (dist[u][spent] != INF) continue;
    dist[u][spent] = d;
    for (auto [v, w] : adj[u]) {
      pq.emplace(d + w, v, spent);
      if (spent < k) pq.emplace(d + w / 2, v, spent + 1);
    }
  }
  for (int v = 2; v <= n; v++) {
    ll ans = *min_element(dist[v].begin(), dist[v].end());
    if (ans == INF) {
      ans = -1;
    }
    cout << ans << (v < n ? ' ' : '\n');
  }
}

int main() {
  int t;
  cin >> t;
  while (t--) solve();
}
