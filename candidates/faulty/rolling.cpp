// Mistakes about how far a marble rolls, and about the shape of the board.
#include "candidates/faulty/mistakes.h"

namespace tiltjudge::faulty {
namespace {

template <int kMostCells>
struct ShortRoll : Textbook {
  Roll roll(Cell from, Direction direction) override {
    stop = stepped(from, direction, kMostCells + 1);
    return Textbook::roll(from, direction);
  }
  bool blocks(Cell cell) override { return cell == stop || Textbook::blocks(cell); }
  Cell stop;
};

template <bool kRed, bool kBlue>
struct StartBlocks : Textbook {
  bool blocks(Cell cell) override {
    return (kRed && cell == board.red) || (kBlue && cell == board.blue) || Textbook::blocks(cell);
  }
};

struct SidesSwapped : Textbook {
  bool blocks(Cell cell) override {
    return cell.row >= board.cols || cell.col >= board.rows || Textbook::blocks(cell);
  }
};

struct InteriorSwapped : Textbook {
  bool blocks(Cell cell) override {
    return cell.row >= board.cols - 1 || cell.col >= board.rows - 1 || Textbook::blocks(cell);
  }
};

/// Reads the cells one by one into M rows of N.
struct ReadSwapped : Textbook {
  void read(const Board& given) override {
    board = given;
    for (Cell* piece : {&board.hole, &board.red, &board.blue}) {
      const int index = piece->row * given.cols + piece->col;
      *piece = {index / given.rows, index % given.rows};
    }
  }
  bool blocks(Cell cell) override {
    const int index = cell.row * board.rows + cell.col;
    return cell.col < 0 || cell.col >= board.rows ||
           board.is_wall({index / board.cols, index % board.cols});
  }
};

struct LastLineLost : Textbook {
  static constexpr OrderMatters kOrder = OrderMatters::kFirstAxis;
  bool blocks(Cell cell) override {
    const bool last =
        is_vertical(order[0]) ? cell.row == board.rows - 2 : cell.col == board.cols - 2;
    return last || Textbook::blocks(cell);
  }
};

}  // namespace

std::vector<Solver> rolling_mistakes() {
  return {
      mistake<ShortRoll<1>>("one-cell"),
      mistake<ShortRoll<6>>("short-roll"),
      mistake<StartBlocks<true, true>>("starts-block", "letters-block"),
      mistake<StartBlocks<true, false>>("red-start-blocks", "letters-block"),
      mistake<StartBlocks<false, true>>("blue-start-blocks", "letters-block"),
      mistake<SidesSwapped>("sides-swapped", "swapped-bounds"),
      mistake<InteriorSwapped>("interior-swapped", "swapped-bounds"),
      mistake<ReadSwapped>("read-swapped", "swapped-bounds"),
      mistake<LastLineLost>("last-line-lost"),
  };
}

}  // namespace tiltjudge::faulty
