#include "tiltjudge/board_reader.h"

#include <gtest/gtest.h>
#include <rapidcheck/gtest.h>

#include <sstream>

#include "reference/test_boards.h"

namespace tiltjudge::testing {
namespace {

const std::string kRows = "#####\n#R.B#\n#.#O#\n#####\n";
const std::string kClean = "4 5\n" + kRows;

std::string replaced(const std::string& text, char old_char, const std::string& new_text) {
  std::string result;
  for (const char c : text) result += c == old_char ? new_text : std::string(1, c);
  return result;
}

std::string utf16(const std::string& ascii, bool big) {
  std::string bytes;
  for (const char c : ascii) bytes += big ? std::string{'\0', c} : std::string{c, '\0'};
  return bytes;
}

std::vector<Board> read_all(const std::string& text) {
  std::istringstream in(text);
  BoardReader reader(in, "f");
  std::vector<Board> boards;
  while (const auto board = reader.next()) boards.push_back(*board);
  return boards;
}

std::string error_of(const std::string& text) try {
  read_all(text);
  return "no error";
} catch (const BoardError& error) {
  return error.what();
}

TEST(Reader, TakesFilesAsPeopleKeepThem) {
  for (const std::string& text :
       {replaced(kClean, '\n', "\r\n"), replaced(kClean, '\n', "\r"), "\xEF\xBB\xBF" + kClean,
        "\xFF\xFE" + utf16(replaced(kClean, '\n', "\r\n"), false), "\xFE\xFF" + utf16(kClean, true),
        utf16(kClean, false), kClean.substr(0, kClean.size() - 1),
        "\n" + replaced(kClean, '\n', "\n\n"), replaced(kRows, '\n', "\n\n"),
        "  " + replaced(kClean, '\n', " \t\n    "), replaced(kClean, '#', "# "),
        replaced(kClean, ' ', "\xC2\xA0"),
        replaced(replaced(replaced(kClean, 'R', "r"), 'B', "b"), 'O', "o"),
        "예제 입력 1\n" + kClean, "# Case 1 #\n" + kClean, "#1\n" + kRows, kRows}) {
    EXPECT_EQ(to_text(parse_board(text)), kClean) << text;
  }
}

TEST(Reader, StreamsBoardsWithAndWithoutHeaders) {
  EXPECT_EQ(read_all(kClean + kClean + "next\n" + kClean + "\n" + kRows + "\n" + kRows).size(), 5U);
}

TEST(Reader, NamesTheLineAndTheCause) {
  const std::vector<std::pair<std::string, std::string>> refusals{
      {replaced(kClean, 'O', "0"), "f:4: the digit 0 in column 4; the hole is the letter O"},
      {"5 5\n" + kRows, "f:1: the header says 5 rows, but 4 follow"},
      {"5 5\n" + kRows + kClean, "f:1: the header says 5 rows, but 4 follow"},
      {kClean + "#####\n", "f:6: the header says 4 rows, but more follow"},
      {"4 6\n" + kRows, "f:1: the header says 6 columns, but the rows have 5"},
      {replaced(kClean, 'B', "B."), "f:3: ragged row: 6 cells instead of 5"},
      {"3 5\n#####\n#RBO.\n#####\n", "f:3: a gap in the border in column 5"},
      {replaced(kClean, 'B', "."), "f:1: the blue marble 'B' is missing"},
      {replaced(kClean, 'B', "R"), "f:3: a second red marble 'R' in column 4"},
      {replaced(kClean, 'B', "X"),
       "f:3: unknown character 'X' in column 4; a cell is one of # . O R B"},
      {" \n\n", "f:1: the file is empty"},
      {"4 5\n" + std::string(5000, '#'), "f:2: the line is over 4 KiB"},
      {"11 13\n", "f:1: the size is 11x13, but each side must be from 3 to 10"},
      {"###########\n#RBO......#\n###########\n",
       "f:1: the size is 3x11, but each side must be from 3 to 10"},
      {kClean + "answer\n",
       R"(f:6: expected a header such as "5 5" or a row of walls, found "answer")"}};
  for (const auto& [text, message] : refusals) EXPECT_EQ(error_of(text), message);
}

RC_GTEST_PROP(Reader, ReadsBackWhatIsPrinted, ()) {
  const std::vector<Board> boards{any_board(), any_board()};
  RC_ASSERT(read_all(to_text(boards[0]) + to_text(boards[1])) == boards);
  const std::string text = to_text(boards[0]);
  RC_ASSERT(parse_board(text.substr(text.find('\n'))) == boards[0]);
}

RC_GTEST_PROP(Reader, AnyBytesGiveValidBoardsOrAnError, (const std::vector<char>& noise)) {
  std::string damaged = to_text(any_board());
  for (std::size_t index = 0; index < std::min<std::size_t>(noise.size(), 3); ++index) {
    damaged[any_of(0, static_cast<int>(damaged.size()) - 1)] = noise[index];
  }
  for (const std::string& text : {damaged, std::string(noise.begin(), noise.end())}) {
    try {
      for (const Board& board : read_all(text)) RC_ASSERT(is_valid(board));
    } catch (const BoardError& error) {
      RC_ASSERT(std::string(error.what()).starts_with("f:"));
    }
  }
}

}  // namespace
}  // namespace tiltjudge::testing
