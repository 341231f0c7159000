// Aligned columns, wide characters included.
#pragma once

#include <optional>
#include <vector>

#include "harness/report/terminal/style.h"

namespace tiltjudge {

struct Table {
  struct Column {
    std::string title;
    bool to_right = false;
  };

  struct Row {
    std::vector<std::string> cells;
    std::optional<Ink> ink = {};  ///< Of the first cell.
  };

  std::vector<Column> columns;
  std::vector<Row> rows = {};
};

/// Leaves out a column whose cells are all empty.
std::string draw_table(const Table& table, const Style& style);

}  // namespace tiltjudge
