// Solves Tolls by trying every simple path, with and without a coupon on each road.
#include <stdio.h>

int n, m, k, edges;
int head[10], link_to[20], dest[20], toll[20], on_path[10];
long long best[10];

void add_edge(int a, int b, int w) {
  edges++;
  dest[edges] = b;
  toll[edges] = w;
  link_to[edges] = head[a];
  head[a] = edges;
}

void drive(int u, long long paid) {
  if (best[u] < 0 || paid < best[u]) best[u] = paid;
  on_path[u] = 1;
  for (int e = head[u]; e; e = link_to[e]) {
    int v = dest[e];
    if (on_path[v]) continue;
    drive(v, paid + toll[e]);
    if (k > 0) {
      k--;
      drive(v, paid + toll[e] / 2);
      k++;
    }
  }
  on_path[u] = 0;
}

int main(void) {
  int t;
  scanf("%d", &t);
  while (t--) {
    scanf("%d %d %d", &n, &m, &k);
    edges = 0;
    for (int i = 1; i <= n; i++) {
      head[i] = 0;
      best[i] = -1;
    }
    for (int i = 0; i < m; i++) {
      int a, b, w;
      scanf("%d %d %d", &a, &b, &w);
      add_edge(a, b, w);
      add_edge(b, a, w);
    }
    drive(1, 0);
    for (int i = 2; i <= n; i++) printf("%lld%c", best[i], i < n ? ' ' : '\n');
  }
  return 0;
}
