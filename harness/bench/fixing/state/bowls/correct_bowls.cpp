// Solves Bowls by playing every permutation of the cards.
#include <algorithm>
#include <iostream>
#include <utility>
#include <vector>
using namespace std;

long long play(vector<int> stones, const vector<pair<int, int>>& cards) {
  int n = static_cast<int>(stones.size());
  long long score = 0;
  for (auto [bowl, factor] : cards) {
    int at = bowl - 1;
    int hand = stones[at];
    if (hand == 0) continue;
    stones[at] = 0;
    for (int& s : stones) s += hand / n;
    for (int left = hand % n; left > 0; left--) {
      at = (at + 1) % n;
      stones[at]++;
    }
    score += static_cast<long long>(stones[at]) * factor;
  }
  return score;
}

int main() {
  int tests;
  cin >> tests;
  while (tests--) {
    int n, k;
    cin >> n >> k;
    vector<int> stones(n);
    for (int& s : stones) cin >> s;
    vector<pair<int, int>> cards(k);
    for (auto& card : cards) cin >> card.first >> card.second;
    sort(cards.begin(), cards.end());
    long long best = 0;
    do {
      best = max(best, play(stones, cards));
    } while (next_permutation(cards.begin(), cards.end()));
    cout << best << '\n';
  }
}
