// Solves Barges by counting through all plans in order.
#include <iostream>
#include <utility>
#include <vector>
using namespace std;

int main() {
  int t;
  cin >> t;
  while (t--) {
    int n, m, p;
    cin >> n >> m >> p;
    vector<int> cap(m + 1), weight(n), price(n);
    for (int b = 1; b <= m; b++) cin >> cap[b];
    for (int i = 0; i < n; i++) cin >> weight[i] >> price[i];
    vector<pair<int, int>> clashes(p);
    for (auto& [a, b] : clashes) cin >> a >> b;

    int plans = 1;
    for (int i = 0; i < n; i++) plans *= m + 1;
    long long best = -1;
    vector<int> plan(n), answer;
    for (int code = 0; code < plans; code++) {
      for (int i = n - 1, rest = code; i >= 0; i--) {
        plan[i] = rest % (m + 1);
        rest /= m + 1;
      }
      vector<int> load(m + 1);
      long long earned = 0;
      bool ok = true;
      for (int i = 0; i < n; i++) {
        if (plan[i] == 0) continue;
        load[plan[i]] += weight[i];
        earned += 1LL * weight[i] * price[i];
        if (load[plan[i]] > cap[plan[i]]) ok = false;
      }
      for (auto [a, b] : clashes) {
        if (plan[a - 1] != 0 && plan[a - 1] == plan[b - 1]) {
          ok = false;
          break;
        }
      }
      if (ok && earned > best) {
        best = earned;
        answer = plan;
      }
    }
    cout << best << '\n';
    for (int i = 0; i < n; i++) cout << answer[i] << (i + 1 < n ? ' ' : '\n');
  }
}
