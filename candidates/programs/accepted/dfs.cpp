// Depth-first search to depth 10 that never tilts along the same axis twice running.
#include <algorithm>
#include <cstdio>
#include <vector>

namespace {

constexpr int kNotFound = 11;
constexpr int kDropped = -1;

class Maze {
 public:
  bool read() {
    int height = 0;
    if (std::scanf("%d %d", &height, &width_) != 2) return false;
    cells_.resize(height * width_);
    for (char& cell : cells_) {
      if (std::scanf(" %c", &cell) != 1) return false;
    }
    return true;
  }

  int solve() {
    explore(find('R'), find('B'), 1, 1);
    explore(find('R'), find('B'), width_, 1);
    return best_ == kNotFound ? -1 : best_;
  }

 private:
  int find(char piece) const {
    return std::find(cells_.begin(), cells_.end(), piece) - cells_.begin();
  }

  int slide(int from, int step, int obstacle) const {
    for (; cells_[from + step] != '#' && from + step != obstacle; from += step) {
      if (cells_[from + step] == 'O') return kDropped;
    }
    return from;
  }

  // Tries both ways along `axis` as tilt number `depth`.
  void explore(int red, int blue, int axis, int depth) {
    if (depth >= best_) return;
    for (const int step : {axis, -axis}) {
      // Red slides twice, in case blue stood in its way the first time.
      int new_red = slide(red, step, blue);
      const int new_blue = slide(blue, step, new_red);
      if (new_blue == kDropped) continue;
      if (new_red != kDropped) new_red = slide(new_red, step, new_blue);
      if (new_red == kDropped) {
        best_ = std::min(best_, depth);
      } else {
        explore(new_red, new_blue, axis == 1 ? width_ : 1, depth + 1);
      }
    }
  }

  std::vector<char> cells_;
  int width_ = 0;
  int best_ = kNotFound;
};

}  // namespace

int main() {
  Maze maze;
  if (!maze.read()) return 1;
  std::printf("%d\n", maze.solve());
}
