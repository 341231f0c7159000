#include "harness/boards/atlas.h"

#include <algorithm>

#include "harness/boards/search.h"
#include "harness/support/embedded.h"
#include "harness/support/text.h"

namespace tiltjudge {

EmbeddedFiles atlas_files();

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

Shelf load_shelf(std::string_view file) {
  Shelf shelf;
  for (const std::string_view line : split_lines(embedded_bytes(atlas_files(), file))) {
    shelf.push_back(quickly_solved(parse_line(line)));
  }
  return shelf;
}

Atlas load_atlas() {
  Atlas loaded{load_shelf("brittle.txt"), load_shelf("tempting.txt"), load_shelf("large.txt"),
               load_shelf("records.txt")};
  std::ranges::stable_sort(loaded.records, std::greater{}, &Case::fewest);
  for (const Case& record : loaded.records) {
    const auto [rows, cols] = shape_of(record.board);
    loaded.by_shape[rows][cols].push_back(record);
    if (rows != cols) loaded.by_shape[cols][rows].push_back(record);
  }
  return loaded;
}

}  // namespace

const Atlas& atlas() {
  static const Atlas loaded = load_atlas();
  return loaded;
}

}  // namespace tiltjudge
