// Variant `path`: breadth-first search in which every position carries the tilts that led to it.
#include <deque>
#include <iostream>
#include <iterator>
#include <map>
#include <string>

struct Route {
  int red;
  int blue;
  std::string letters;
};

int end_of_roll(const std::string& maze, int cell, int step) {
  const bool stops = maze[cell] == 'O' || maze[cell + step] == '#';
  return stops ? cell : end_of_roll(maze, cell + step, step);
}

// Empty if ten tilts are not enough.
std::string shortest_route(const std::string& maze, int width) {
  const std::map<char, int> steps{{'L', -1}, {'R', 1}, {'U', -width}, {'D', width}};
  bool queued[100][100] = {};
  std::deque<Route> routes{
      {static_cast<int>(maze.find('R')), static_cast<int>(maze.find('B')), ""}};
  for (; !routes.empty() && routes.front().letters.size() < 10; routes.pop_front()) {
    const Route& old = routes.front();
    for (const auto& [letter, step] : steps) {
      Route route{end_of_roll(maze, old.red, step), end_of_roll(maze, old.blue, step),
                  old.letters + letter};
      if (maze[route.blue] == 'O') continue;
      if (maze[route.red] == 'O') return route.letters;
      const bool red_leads = (old.red > old.blue) == (step > 0);
      if (route.red == route.blue) (red_leads ? route.blue : route.red) -= step;
      if (!queued[route.red][route.blue]) routes.push_back(route);
      queued[route.red][route.blue] = true;
    }
  }
  return "";
}

int main() {
  int height = 0, width = 0;
  std::cin >> height >> width;
  const std::string maze(std::istream_iterator<char>(std::cin), {});
  const std::string letters = shortest_route(maze, width);
  if (letters.empty()) {
    std::cout << "-1\n";
  } else {
    std::cout << letters.size() << '\n' << letters << '\n';
  }
}
