// The ordinary solution: breadth-first search with a four-dimensional visited table.
#include <iostream>
#include <queue>
#include <string>

struct Marble {
  int row, col, rolled;
};

struct State {
  Marble red, blue;
  int tilts;
};

const int kRowStep[] = {-1, 1, 0, 0};
const int kColStep[] = {0, 0, -1, 1};

std::string board[10];
bool visited[10][10][10][10];

bool in_hole(Marble marble) { return board[marble.row][marble.col] == 'O'; }

Marble roll(Marble marble, int direction) {
  marble.rolled = 0;
  while (!in_hole(marble) &&
         board[marble.row + kRowStep[direction]][marble.col + kColStep[direction]] != '#') {
    marble.row += kRowStep[direction];
    marble.col += kColStep[direction];
    ++marble.rolled;
  }
  return marble;
}

int bfs(const State& start) {
  std::queue<State> pending;
  pending.push(start);
  while (!pending.empty() && pending.front().tilts < 10) {
    const State state = pending.front();
    pending.pop();
    for (int direction = 0; direction < 4; ++direction) {
      Marble red = roll(state.red, direction);
      Marble blue = roll(state.blue, direction);
      if (in_hole(blue)) continue;
      if (in_hole(red)) return state.tilts + 1;
      if (red.row == blue.row && red.col == blue.col) {
        Marble& later = red.rolled > blue.rolled ? red : blue;
        later.row -= kRowStep[direction];
        later.col -= kColStep[direction];
      }
      if (visited[red.row][red.col][blue.row][blue.col]) continue;
      visited[red.row][red.col][blue.row][blue.col] = true;
      pending.push({red, blue, state.tilts + 1});
    }
  }
  return -1;
}

int main() {
  std::ios::sync_with_stdio(false);
  std::cin.tie(nullptr);
  int rows = 0, cols = 0;
  std::cin >> rows >> cols;
  State start{};
  for (int row = 0; row < rows; ++row) {
    std::cin >> board[row];
    for (int col = 0; col < cols; ++col) {
      if (board[row][col] == 'R') start.red = {row, col, 0};
      if (board[row][col] == 'B') start.blue = {row, col, 0};
    }
  }
  std::cout << bfs(start) << '\n';
}
