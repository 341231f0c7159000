// Variant `unbounded`: breadth-first search over whole pictures of the board, until none is new.
#include <iostream>
#include <queue>
#include <string>
#include <unordered_map>
#include <utility>

// A marble that drops leaves the picture.
void roll(std::string& picture, char marble, int step) {
  std::size_t cell = picture.find(marble);
  if (cell == std::string::npos) return;
  for (; picture[cell + step] == '.'; cell += step) std::swap(picture[cell], picture[cell + step]);
  if (picture[cell + step] == 'O') picture[cell] = '.';
}

int fewest_tilts(const std::string& start, int width) {
  std::unordered_map<std::string, int> tilts{{start, 0}};
  std::queue<std::string> waiting;
  for (waiting.push(start); !waiting.empty(); waiting.pop()) {
    const int next_count = tilts[waiting.front()] + 1;
    for (const int step : {-width, -1, width, 1}) {
      std::string picture = waiting.front();
      for (const char marble : {'R', 'B', 'R'}) roll(picture, marble, step);
      if (picture.find('B') == std::string::npos) continue;
      if (picture.find('R') == std::string::npos) return next_count;
      if (tilts.emplace(picture, next_count).second) waiting.push(picture);
    }
  }
  return -1;
}

int main() {
  int height = 0, width = 0;
  std::cin >> height >> width;
  std::string start(height * width, '#');
  for (char& cell : start) std::cin >> cell;
  std::cout << fewest_tilts(start, width) << '\n';
}
