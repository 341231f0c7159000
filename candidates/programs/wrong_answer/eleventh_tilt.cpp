// Wrong: tests for a win before it tests the limit, so an eleventh tilt sometimes counts.
#include <cstdlib>
#include <iostream>
#include <queue>
#include <string>

struct Node {
  int red, blue, count;
};

std::string board;
bool visited[100][100];

int destination(int position, int offset) {
  while (board[position + offset] != '#' && board[position] != 'O') position += offset;
  return position;
}

int bfs(int width) {
  std::queue<Node> nodes;
  nodes.push({static_cast<int>(board.find('R')), static_cast<int>(board.find('B')), 0});
  while (!nodes.empty()) {
    const Node node = nodes.front();
    nodes.pop();
    if (board[node.red] == 'O') return node.count;
    if (node.count > 10) break;
    for (const int offset : {1, -1, width, -width}) {
      int red = destination(node.red, offset);
      int blue = destination(node.blue, offset);
      if (board[blue] == 'O') continue;
      if (red == blue) {
        (std::abs(red - node.red) > std::abs(blue - node.blue) ? red : blue) -= offset;
      }
      if (visited[red][blue]) continue;
      visited[red][blue] = true;
      nodes.push({red, blue, node.count + 1});
    }
  }
  return -1;
}

int main() {
  int height = 0, width = 0;
  std::cin >> height >> width;
  for (int i = 0; i < height; ++i) {
    std::string line;
    std::cin >> line;
    board += line;
  }
  std::cout << bfs(width) << '\n';
}
