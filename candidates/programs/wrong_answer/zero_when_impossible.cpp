// Wrong: the answer starts at 0 and stays there when no tilts win, instead of becoming -1.
#include <iostream>
#include <string>

int answer;

// Returns whether the marble fell out of `state`.
bool sink(std::string& state, char marble, int gravity) {
  const auto found = state.find(marble);
  if (found == std::string::npos) return true;
  char* spot = &state[found];
  *spot = '.';
  while (spot[gravity] == '.') spot += gravity;
  if (spot[gravity] == 'O') return true;
  *spot = marble;
  return false;
}

void backtrack(std::string state, int gravity, int sideways, int depth) {
  if (depth > 10 || (answer != 0 && depth >= answer)) return;
  sink(state, 'B', gravity);
  const bool red_fell = sink(state, 'R', gravity);
  if (sink(state, 'B', gravity)) return;
  if (red_fell) answer = depth;
  backtrack(state, sideways, gravity, depth + 1);
  backtrack(state, -sideways, gravity, depth + 1);
}

int main() {
  std::string state;
  std::getline(std::cin, state);
  std::getline(std::cin, state, '\0');
  const int pitch = state.find('\n') + 1;
  for (const int sign : {-1, 1}) {
    backtrack(state, sign * pitch, 1, 1);
    backtrack(state, sign, pitch, 1);
  }
  std::cout << answer << '\n';
}
