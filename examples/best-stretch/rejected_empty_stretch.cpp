// Wrong: it takes a stretch of no integers for an answer.
#include <algorithm>
#include <cstdio>

int main() {
  int n = 0;
  if (std::scanf("%d", &n) != 1) return 1;
  long long best = 0;
  long long ending_here = 0;
  for (int index = 0; index < n; ++index) {
    long long value = 0;
    if (std::scanf("%lld", &value) != 1) return 1;
    ending_here = std::max(value, ending_here + value);
    if (ending_here > best) best = ending_here;
  }
  std::printf("%lld\n", best);
}
