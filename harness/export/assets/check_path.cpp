// Output validator for the variant `path`: check_path INPUT ANSWER FEEDBACK_FOLDER < OUTPUT
// Exits 42 for any shortest winning sequence, 43 for a wrong output, and 1 if the judge is at
// fault.
#include <fstream>
#include <iostream>
#include <string>

namespace {

constexpr int kAccepted = 42;
constexpr int kWrongAnswer = 43;
constexpr int kJudgeError = 1;

struct Board {
  int width = 0;
  std::string cells;  // Row after row. A marble that has dropped is not among them.

  bool holds(char marble) const { return cells.find(marble) != std::string::npos; }

  void roll(char marble, int step) {
    if (!holds(marble)) return;
    std::size_t at = cells.find(marble);
    cells[at] = '.';
    while (cells[at + step] == '.') at += step;
    if (cells[at + step] != 'O') cells[at] = marble;
  }

  // Red rolls a second time, in case blue was in its way.
  void tilt(char letter) {
    const int steps[] = {-1, 1, -width, width};
    for (const char marble : {'R', 'B', 'R'}) roll(marble, steps[std::string("LRUD").find(letter)]);
  }
};

Board read_board(std::istream& in) {
  Board board;
  int height = 0;
  in >> height >> board.width;
  for (std::string row; in >> row;) board.cells += row;
  return board;
}

// Both of these return nothing if there is no fault.
std::string sequence_fault(Board board, const std::string& letters) {
  if (letters.find_first_not_of("LRUD") != std::string::npos) return "a letter is none of LRUD";
  for (const char letter : letters) {
    if (!board.holds('R')) return "the tilts go on after red has dropped";
    board.tilt(letter);
    if (!board.holds('B')) return "blue drops";
  }
  return board.holds('R') ? "red does not drop" : "";
}

std::string output_fault(const Board& board, const std::string& fewest, std::istream& output) {
  const bool winnable = fewest != "-1";
  std::string count, letters, extra;
  if (!(output >> count) || count != fewest) return "the first token is not " + fewest;
  if (winnable && (!(output >> letters) || std::to_string(letters.size()) != fewest)) {
    return "the second token is not " + fewest + " letters long";
  }
  if (output >> extra) return "something follows the answer";
  return winnable ? sequence_fault(board, letters) : "";
}

int judge_error(const char* cause) {
  std::cerr << "check_path: " << cause << '\n';
  return kJudgeError;
}

}  // namespace

int main(int argc, char** argv) {
  if (argc < 4) return judge_error("expected INPUT ANSWER FEEDBACK_FOLDER");
  std::ifstream input(argv[1]), answer(argv[2]);
  const Board board = read_board(input);
  std::string fewest;
  if (board.cells.empty() || !(answer >> fewest)) return judge_error("cannot read the case");
  if (!output_fault(board, fewest, answer.seekg(0)).empty()) {
    return judge_error("the judge's own answer is wrong");
  }
  const std::string fault = output_fault(board, fewest, std::cin);
  if (fault.empty()) return kAccepted;
  std::ofstream(std::string(argv[3]) + "/judgemessage.txt") << fault << '\n';
  return kWrongAnswer;
}
