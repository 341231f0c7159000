// Input validator: exits 42 if standard input is exactly one board, byte for byte, and else 43.
#include <algorithm>
#include <cstdlib>
#include <iostream>
#include <string>

namespace {

constexpr int kValid = 42;
constexpr int kInvalid = 43;

void require(bool holds, const std::string& complaint) {
  if (holds) return;
  std::cerr << complaint << '\n';
  std::exit(kInvalid);
}

std::string read_up_to(char end) {
  std::string text;
  std::getline(std::cin, text, end);
  require(std::cin.good(), "the input ends too early");
  return text;
}

int read_side(char end) {
  const std::string text = read_up_to(end);
  const bool one_digit = text.size() == 1 && text[0] >= '3' && text[0] <= '9';
  require(one_digit || text == "10", "the header is not two numbers from 3 to 10");
  return std::stoi(text);
}

std::string read_row(std::size_t width, bool is_border) {
  std::string row = read_up_to('\n');
  require(row.size() == width, "a row is not as long as the header says");
  require(row.find_first_not_of("#.ORB") == std::string::npos, "a cell is none of #.ORB");
  const bool closed =
      is_border ? row == std::string(width, '#') : row.front() == '#' && row.back() == '#';
  require(closed, "the border has a gap");
  return row;
}

}  // namespace

int main() {
  const int height = read_side(' ');
  const int width = read_side('\n');
  std::string cells;
  for (int row = 0; row < height; ++row) cells += read_row(width, row == 0 || row == height - 1);
  require(std::cin.peek() == std::char_traits<char>::eof(), "something follows the last row");
  for (const char piece : {'O', 'R', 'B'}) {
    require(std::count(cells.begin(), cells.end(), piece) == 1,
            std::string("there is not exactly one ") + piece);
  }
  return kValid;
}
