// Solves Bowls by building each order of the cards and playing it from the start.
#include <stdio.h>

int n, k;
int start[6], bowl[5], factor[5], order[5], used[5];
long long best;

long long play(void) {
  int a[6] = {0};
  long long score = 0;
  for (int i = 0; i < n; i++) a[i] = start[i];
  for (int i = 0; i < k; i++) {
    int p = bowl[order[i]];
    int hand = a[p];
    if (hand == 0) continue;
    a[p] = 0;
    for (int j = 1; j <= n; j++) {
      a[(p + j) % n] += hand / n + (j <= hand % n);
    }
    long long landed = a[(p + hand) % n];
    score += landed * factor[order[i]];
  }
  return score;
}

void arrange(int depth) {
  if (depth == k) {
    long long score = play();
    if (score > best) best = score;
    return;
  }
  for (int c = 0; c < k; c++) {
    if (used[c]) continue;
    used[c] = 1;
    order[depth] = c;
    arrange(depth + 1);
    used[c] = 0;
  }
}

int main(void) {
  int t;
  scanf("%d", &t);
  for (int tc = 0; tc < t; tc++) {
    scanf("%d %d", &n, &k);
    for (int i = 0; i < n; i++) scanf("%d", &start[i]);
    for (int i = 0; i < k; i++) {
      scanf("%d %d", &bowl[i], &factor[i]);
      bowl[i]--;
    }
    best = 0;
    arrange(0);
    printf("%lld\n", best);
  }
  return 0;
}
