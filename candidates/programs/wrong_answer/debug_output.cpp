// Wrong: still prints the size of every layer of the search before the right answer.
#include <cstdio>
#include <unordered_set>

char symbols[256];

unsigned char settle(unsigned char ball, int pull, unsigned char other) {
  for (;; ball += pull) {
    const int ahead = ball + pull;
    if (symbols[ahead] == 'O') return 0;
    if (symbols[ahead] == '#' || ahead == other) return ball;
  }
}

int count_tilts(int start) {
  std::unordered_set<int> layer{start};
  for (int depth = 1; depth <= 10; ++depth) {
    std::printf("depth %d: %zu states\n", depth, layer.size());
    std::unordered_set<int> deeper;
    for (const int both : layer) {
      for (const int pull : {16, 1, -1, -16}) {
        const int red = settle(both / 256, pull, both % 256);
        const int blue = settle(both % 256, pull, red);
        if (red == 0 && blue != 0) return depth;
        if (blue != 0) deeper.insert(settle(red, pull, blue) * 256 + blue);
      }
    }
    layer.swap(deeper);
  }
  return -1;
}

int main() {
  int start = 0;
  while (std::getchar() != '\n') continue;
  for (int at = 0, symbol = std::getchar(); symbol != EOF; symbol = std::getchar()) {
    symbols[at] = static_cast<char>(symbol);
    start += symbol == 'R' ? at * 256 : symbol == 'B' ? at : 0;
    at = symbol == '\n' ? (at | 15) + 1 : at + 1;
  }
  std::printf("%d\n", count_tilts(start));
}
