// Reads an input by its shape, which validates it.
#pragma once

#include "harness/problems/shapes/scope.h"

namespace tiltjudge::shapes {

/// One value. Places are offsets into the input.
struct Cell {
  Name name;
  std::size_t begin;
  std::size_t end;
  Number value;  ///< Of a word, its length. NaN for one of unknown kind that is no number.
  std::int64_t position;
};

/// The rounds of a `repeat`, the values of an `a[n]` or the letters of a word.
struct Run {
  std::optional<std::size_t> counter;  ///< The cell that says how many there are.
  std::vector<std::size_t> edges;      ///< Where each begins, and where the last ends.
  const Count* count = nullptr;        ///< Null for a word.
};

struct Reading {
  struct Closed {
    List list;
    Scope scope;  ///< At its end.
  };

  std::vector<Cell> cells;
  std::vector<Run> runs;
  std::vector<Closed> lists;
  /// The lines that each `one of` with no alternatives has passed over, by its `Item::line`.
  std::map<int, std::vector<std::string>> unchosen;
};

/// Where an input departs from its shape.
struct Objection {
  int shape_line;  ///< 0 if the input goes on after the shape's end.
  int input_line;
};

/// Nothing if `input` is valid. It must end its last line. `into` may be null.
std::optional<Objection> read_input(const Shape& shape, std::string_view input, Reading* into);

/// A place between two lines of an input.
struct Cursor {
  std::string_view input;
  Scope scope;
  std::size_t offset = 0;

  bool is_at_end() const { return offset >= input.size(); }
  std::string_view line() const;
};

/// Moves past `items`, whose names need no fields. False if the input does not go on so.
bool pass_over(const std::vector<Item>& items, Cursor& cursor);

}  // namespace tiltjudge::shapes
