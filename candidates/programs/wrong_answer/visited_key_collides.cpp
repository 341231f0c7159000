// Wrong: the visited key is red * 10 + blue, although a cell's number goes up to 99.
#include <bitset>
#include <iostream>
#include <vector>

class Solver {
 public:
  explicit Solver(std::istream& in) {
    int rows = 0, cols = 0;
    in >> rows >> cols;
    for (int i = 0; i < rows * cols; ++i) {
      char symbol = 0;
      in >> symbol;
      const int number = i / cols * 10 + i % cols;
      open_[number] = symbol != '#';
      if (symbol == 'O') hole_ = number;
      if (symbol == 'R') start_.red = number;
      if (symbol == 'B') start_.blue = number;
    }
  }

  int solve() {
    std::vector<Pair> current{start_};
    for (int tilts = 1; tilts <= 10; ++tilts) {
      std::vector<Pair> upcoming;
      for (const Pair pair : current) {
        for (const int shift : {-10, 10, 1, -1}) {
          int red = rest(pair.red, shift, pair.blue);
          const int blue = rest(pair.blue, shift, red);
          red = rest(red, shift, blue);
          if (blue == hole_) continue;
          if (red == hole_) return tilts;
          if (!visited_[red * 10 + blue]) upcoming.push_back({red, blue});
          visited_.set(red * 10 + blue);
        }
      }
      current.swap(upcoming);
    }
    return -1;
  }

 private:
  struct Pair {
    int red, blue;
  };

  int rest(int at, int shift, int other) const {
    while (at != hole_ && open_[at + shift] && (at + shift != other || other == hole_)) at += shift;
    return at;
  }

  std::bitset<100> open_;
  std::bitset<1100> visited_;
  Pair start_{};
  int hole_ = 0;
};

int main() { std::cout << Solver(std::cin).solve() << '\n'; }
