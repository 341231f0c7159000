// Solves Barges by backtracking, with the crates of each barge in a bit mask.
#include <stdio.h>
#include <string.h>

int n, m, p;
int room[5], aboard[5];
int w[8], price[8], foes[8], plan[8], best_plan[8];
long long best;

void place(int i, long long earned) {
  if (i == n) {
    if (earned > best) {
      best = earned;
      memcpy(best_plan, plan, sizeof plan);
    }
    return;
  }
  plan[i] = 0;
  place(i + 1, earned);
  for (int b = 1; b <= m; b++) {
    if (room[b] < w[i] || (aboard[b] & foes[i])) continue;
    plan[i] = b;
    room[b] -= w[i];
    aboard[b] |= 1 << i;
    place(i + 1, earned + (long long)w[i] * price[i]);
    aboard[b] &= ~(1 << i);
    room[b] += w[i];
  }
}

int main(void) {
  int t;
  scanf("%d", &t);
  while (t--) {
    scanf("%d %d %d", &n, &m, &p);
    memset(foes, 0, sizeof foes);
    memset(aboard, 0, sizeof aboard);
    for (int b = 1; b <= m; b++) scanf("%d", &room[b]);
    for (int i = 0; i < n; i++) scanf("%d %d", &w[i], &price[i]);
    for (int i = 0; i < p; i++) {
      int a, b;
      scanf("%d %d", &a, &b);
      foes[a - 1] |= 1 << (b - 1);
      foes[b - 1] |= 1 << (a - 1);
    }
    best = -1;
    place(0, 0);
    printf("%lld\n", best);
    for (int i = 0; i < n; i++) printf("%d%c", best_plan[i], i + 1 < n ? ' ' : '\n');
  }
  return 0;
}
