// Tries every stretch.
#include <algorithm>
#include <cstdio>
#include <vector>

int main() {
  int n = 0;
  if (std::scanf("%d", &n) != 1) return 1;
  std::vector<long long> values(n);
  for (long long& value : values) {
    if (std::scanf("%lld", &value) != 1) return 1;
  }
  long long best = values[0];
  for (int first = 0; first < n; ++first) {
    long long sum = 0;
    for (int last = first; last < n; ++last) best = std::max(best, sum += values[last]);
  }
  std::printf("%lld\n", best);
}
