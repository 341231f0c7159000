#include "harness/problems/puzzle/generate/hard_boards.h"

#include <algorithm>

#include "harness/problems/puzzle/search/search.h"
#include "harness/support/embedded.h"
#include "harness/support/text.h"

namespace tiltjudge {

EmbeddedFiles hard_board_files();

namespace {

/// A line holds the rows of a board's interior, with a space between them.
Board parse_line(std::string_view line) {
  Board board;
  Cell cell{1, 0};
  for (const char symbol : line) {
    cell = symbol == ' ' ? Cell{cell.row + 1, 0} : Cell{cell.row, cell.col + 1};
    if (symbol == '#') board.set_wall(cell);
    if (symbol == 'O') board.hole = cell;
    if (symbol == 'R') board.red = cell;
    if (symbol == 'B') board.blue = cell;
  }
  board.rows = cell.row + 2;
  board.cols = cell.col + 2;
  return board;
}

BoardSet load_set(std::string_view file) {
  BoardSet set;
  for (const std::string_view line : split_lines(embedded_bytes(hard_board_files(), file))) {
    set.push_back(quickly_solved(parse_line(line)));
  }
  return set;
}

HardBoards load_hard_boards() {
  HardBoards loaded{load_set("brittle.txt"), load_set("tempting.txt"),     load_set("large.txt"),
                    load_set("extreme.txt"), load_set("long-extreme.txt"), load_set("records.txt")};
  std::ranges::stable_sort(loaded.records, std::greater{}, &Case::fewest);
  for (const Case& record : loaded.records) {
    const auto [rows, cols] = shape_of(record.board);
    loaded.by_shape[rows][cols].push_back(record);
    if (rows != cols) loaded.by_shape[cols][rows].push_back(record);
  }
  return loaded;
}

}  // namespace

const HardBoards& hard_boards() {
  static const HardBoards loaded = load_hard_boards();
  return loaded;
}

}  // namespace tiltjudge
