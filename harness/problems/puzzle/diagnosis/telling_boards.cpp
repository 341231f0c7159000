#include "harness/problems/puzzle/diagnosis/telling_boards.h"

#include <algorithm>

#include "harness/problems/puzzle/generate/portfolio.h"
#include "harness/problems/puzzle/generate/simpler_boards.h"
#include "harness/problems/puzzle/search/search.h"
#include "harness/support/embedded.h"
#include "harness/support/text.h"
#include "tiltjudge/board_reader.h"

namespace tiltjudge {

EmbeddedFiles telling_board_files();

namespace {

/// A line holds the rows of a board, with a space between them.
std::vector<Case> cases_in(std::string_view lines) {
  std::vector<Case> cases;
  for (const std::string_view line : split_lines(lines)) {
    std::string rows(line);
    std::ranges::replace(rows, ' ', '\n');
    cases.push_back(quickly_solved(parse_board(rows)));
  }
  return cases;
}

std::span<const Case> boards_of_file() {
  static const auto cases = cases_in(embedded_bytes(telling_board_files(), "telling_boards.txt"));
  return cases;
}

std::vector<Case> boards_at_limit() {
  std::vector<Case> cases = aimed_block(0, Variant::kCount, 0);
  std::erase_if(cases, [](const Case& item) {
    return item.fewest != kTiltLimit && item.fewest != kTiltLimit + 1;
  });
  std::ranges::stable_sort(cases, is_simpler);
  return cases;
}

}  // namespace

std::span<const Case> opening_boards() {
  static const std::vector<Case> cases = cases_in(
      "##### #B#.# ###.# #OR.# #####\n"
      "##### #B#R# ###.# #O..# #####\n"
      "##### #R#B# ###.# #O..# #####\n"
      "###### #..#B# #.#### #.RO## ######\n"
      "###### #.R#B# #.#### #..O## ######\n"
      "###### #.B#R# #.#### #..O## ######\n");
  return cases;
}

std::span<const Case> panel_boards() { return boards_of_file().first(kPanelSize); }

std::span<const Case> telling_boards() { return boards_of_file().subspan(kPanelSize); }

std::span<const Case> question_boards() {
  static const std::vector<Case> cases = [] {
    std::vector<Case> all = boards_at_limit();
    all.insert(all.begin(), telling_boards().begin(), telling_boards().end());
    return all;
  }();
  return cases;
}

std::vector<Case> edits_of(const Board& board) {
  std::vector<Case> edits;
  for (int index = 0; index < board.interior_area(); ++index) {
    const Cell cell{index / (board.cols - 2) + 1, index % (board.cols - 2) + 1};
    std::array edited{board, board, board};
    edited[0].red = cell;
    edited[1].blue = cell;
    edited[2].set_wall(cell, !board.is_wall(cell));
    for (const Board& edit : edited) {
      if (is_valid(edit) && edit != board) edits.push_back(quickly_solved(edit));
    }
  }
  return edits;
}

}  // namespace tiltjudge
