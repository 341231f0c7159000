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
  bool blocks(Cell cell) override {
    const bool last =
        is_vertical(order[0]) ? cell.row == board.rows - 2 : cell.col == board.cols - 2;
    return last || Textbook::blocks(cell);
  }
};

}  // namespace

std::vector<Solver> rolling_mistakes() {
  constexpr std::string_view kLetters =
      "a rolling loop that needs `.`, on a grid that still holds `R` and `B`";
  constexpr std::string_view kBounds =
      "a bounds test or loop that compares rows with M and columns with N";
  return {
      mistake<ShortRoll<1>>("one-cell", "A tilt moves the marbles one cell instead of all the way.",
                            "an `if` where the rolling needs a `while`"),
      mistake<ShortRoll<6>>("short-roll",
                            "A marble cannot roll the whole length of the largest board.",
                            "a rolling loop with a fixed number of steps"),
      mistake<StartBlocks<true, true>>(
          "starts-block", "The cells where the marbles started stay on the board as obstacles.",
          kLetters),
      mistake<StartBlocks<true, false>>(
          "red-start-blocks", "The cell where red started stays on the board as an obstacle.",
          kLetters),
      mistake<StartBlocks<false, true>>(
          "blue-start-blocks", "The cell where blue started stays on the board as an obstacle.",
          kLetters),
      mistake<SidesSwapped>("sides-swapped", "It swaps N and M, which shows only on oblong boards.",
                            kBounds),
      mistake<InteriorSwapped>(
          "interior-swapped",
          "It swaps N and M in the bounds of the interior, which shows only on oblong boards.",
          kBounds),
      mistake<ReadSwapped>(
          "read-swapped",
          "It swaps N and M as it reads the board, which shows only on oblong boards.", kBounds),
      mistake<LastLineLost>("last-line-lost",
                            "It treats the last interior row or column as a wall.",
                            "a bound of `N - 2` or `M - 2` tested with `<`"),
  };
}

}  // namespace tiltjudge::faulty
