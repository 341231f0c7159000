#include "tiltjudge/board_reader.h"

#include <algorithm>
#include <cctype>
#include <sstream>
#include <utility>
#include <vector>

#include "reference/line_reader.h"

namespace tiltjudge {

struct BoardHeader {
  long rows;
  long cols;
  long line;
};

namespace {

using std::to_string;

std::optional<BoardHeader> as_header(const Line& line) {
  std::istringstream words(line.text);
  BoardHeader header{0, 0, line.number};
  if (words >> header.rows >> header.cols && words.eof()) return header;
  return std::nullopt;
}

std::string cells_of(std::string text) {
  std::erase(text, ' ');
  return text;
}

/// Tells a row, even a damaged one, from a title such as "# Example 1".
bool looks_like_row(const Line& line) {
  const std::string cells = cells_of(line.text);
  const auto is_cell = [](char c) {
    return std::string_view("#.ORBorb").find(c) != std::string::npos;
  };
  const auto known = std::count_if(cells.begin(), cells.end(), is_cell);
  const bool framed = cells.front() == '#' && cells.back() == '#';
  return cells.find('#') != std::string::npos &&
         (framed ? known * 2 > std::ssize(cells) : known == std::ssize(cells));
}

}  // namespace

class BoardReader::Parser {
 public:
  Parser(std::istream& in, std::string file) : lines_(*in.rdbuf(), std::move(file)) {}

  std::optional<Board> next() {
    if (!peek()) {
      if (rows_.empty()) fail(1, "the file is empty");
      return std::nullopt;
    }
    if (header_) refuse_extra_row();
    skip_title();
    header_ = as_header(*peek());
    rows_.clear();
    if (header_) {
      read_announced_rows();
    } else {
      read_bare_rows();
    }
    return build();
  }

 private:
  [[noreturn]] void fail(long line, const std::string& cause) const {
    throw BoardError(lines_.file(), line, cause);
  }

  const std::optional<Line>& peek(bool wait = true) {
    if (!ahead_) ahead_ = lines_.next(wait);
    return ahead_;
  }

  Line take() { return *std::exchange(ahead_, std::nullopt); }

  static bool starts_board(const Line& line) { return as_header(line) || looks_like_row(line); }

  void skip_title() {
    if (starts_board(*peek())) return;
    const Line title = take();
    if (peek() && starts_board(*peek())) return;
    fail(title.number, "expected a header such as \"5 5\" or a row of walls, found \"" +
                           title.text.substr(0, 40) + '"');
  }

  /// A row belongs to the board above unless a wider gap than that board's own sets it apart.
  bool continues_board(const Line& line) const {
    return looks_like_row(line) &&
           (rows_.size() < 2 || line.blanks_before <= rows_[1].blanks_before);
  }

  void refuse_extra_row() {
    if (ahead_ && continues_board(*ahead_)) {
      fail(ahead_->number,
           "the header says " + to_string(header_->rows) + " rows, but more follow");
    }
  }

  void read_announced_rows() {
    take();
    check_size(header_->line, header_->rows, header_->cols);
    while (std::ssize(rows_) < header_->rows) {
      if (!peek() || as_header(*peek())) {
        fail(header_->line, "the header says " + to_string(header_->rows) + " rows, but " +
                                to_string(rows_.size()) + " follow");
      }
      rows_.push_back(take());
    }
    peek(false);
    refuse_extra_row();
  }

  bool has_bottom_and_pieces() const {
    std::string cells;
    for (const Line& row : rows_) cells += row.text;
    return rows_.back().text.find_first_not_of("# ") == std::string::npos &&
           cells.find_first_not_of("#. ") != std::string::npos;
  }

  void read_bare_rows() {
    rows_.push_back(take());
    long count = 1;
    for (; peek() &&
           (continues_board(*peek()) || (looks_like_row(*peek()) && !has_bottom_and_pieces()));
         ++count) {
      Line row = take();
      if (count <= kMaxSide) rows_.push_back(std::move(row));
    }
    check_size(rows_[0].number, count, std::ssize(cells_of(rows_[0].text)));
  }

  void check_size(long line, long rows, long cols) const {
    if (std::min(rows, cols) >= kMinSide && std::max(rows, cols) <= kMaxSide) return;
    fail(line, "the size is " + to_string(rows) + "x" + to_string(cols) +
                   ", but each side must be from 3 to 10");
  }

  void check_width(const Line& row, int cols) const {
    const auto width_of = [](const Line& line) { return cells_of(line.text).size(); };
    const std::size_t width = width_of(row);
    if (std::cmp_equal(width, cols)) return;
    if (std::all_of(rows_.begin(), rows_.end(),
                    [&](const Line& r) { return width_of(r) == width; })) {
      fail(header_->line, "the header says " + to_string(cols) + " columns, but the rows have " +
                              to_string(width));
    }
    fail(row.number, "ragged row: " + to_string(width) + " cells instead of " + to_string(cols));
  }

  void place(Board& board, Cell cell, char symbol) const {
    const long line = rows_[cell.row].number;
    const auto column = [&] { return " in column " + to_string(cell.col + 1); };
    const auto put = [&](Cell& piece, const char* name) {
      if (piece != Cell{}) fail(line, std::string("a second ") + name + column());
      piece = cell;
    };
    switch (std::toupper(symbol)) {
      case '#':
        if (board.is_interior(cell)) board.set_wall(cell);
        return;
      case '.':
        break;
      case 'O':
        put(board.hole, "hole 'O'");
        break;
      case 'R':
        put(board.red, "red marble 'R'");
        break;
      case 'B':
        put(board.blue, "blue marble 'B'");
        break;
      case '0':
        fail(line, "the digit 0" + column() + "; the hole is the letter O");
      default:
        fail(line, std::string("unknown character '") + symbol + "'" + column() +
                       "; a cell is one of # . O R B");
    }
    if (!board.is_interior(cell)) fail(line, "a gap in the border" + column());
  }

  Board build() const {
    Board board;
    board.rows = static_cast<int>(rows_.size());
    board.cols = static_cast<int>(header_ ? header_->cols : cells_of(rows_[0].text).size());
    for (int row = 0; row < board.rows; ++row) {
      check_width(rows_[row], board.cols);
      const std::string cells = cells_of(rows_[row].text);
      for (int col = 0; col < board.cols; ++col) place(board, {row, col}, cells[col]);
    }
    const long start = header_ ? header_->line : rows_[0].number;
    if (board.hole == Cell{}) fail(start, "the hole 'O' is missing");
    if (board.red == Cell{}) fail(start, "the red marble 'R' is missing");
    if (board.blue == Cell{}) fail(start, "the blue marble 'B' is missing");
    return board;
  }

  LineReader lines_;
  std::optional<Line> ahead_;
  std::optional<BoardHeader> header_;  ///< Of the board being read, or last read.
  std::vector<Line> rows_;
};

BoardReader::BoardReader(std::istream& in, std::string file)
    : parser_(std::make_unique<Parser>(in, std::move(file))) {}

BoardReader::~BoardReader() = default;

std::optional<Board> BoardReader::next() { return parser_->next(); }

Board parse_board(std::string_view text, const std::string& file) {
  std::istringstream in{std::string(text)};
  BoardReader reader(in, file);
  const Board board = reader.next().value();
  if (reader.next()) throw BoardError(file, 1, "expected one board, but more follow");
  return board;
}

}  // namespace tiltjudge
