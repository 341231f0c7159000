#include "harness/report/terminal/table.h"

#include "harness/support/display.h"

namespace tiltjudge {
namespace {

std::vector<int> widths_of(const Table& table) {
  std::vector<int> widths;
  for (const Table::Column& column : table.columns) {
    int width = 0;
    for (const Table::Row& row : table.rows)
      width = std::max(width, display_width(row.cells[widths.size()]));
    widths.push_back(width == 0 ? 0 : std::max(width, display_width(column.title)));
  }
  return widths;
}

}  // namespace

std::string draw_table(const Table& table, const Style& style) {
  const std::vector<int> widths = widths_of(table);
  const auto draw = [&](const Table::Row& row) {
    std::string line;
    for (std::size_t index = 0; index < widths.size(); ++index) {
      if (widths[index] == 0) continue;
      const std::string cell =
          padded(row.cells[index], widths[index], table.columns[index].to_right);
      line += (index == 0 && row.ink ? style.paint(*row.ink, cell) : cell) + "  ";
    }
    return line.erase(line.find_last_not_of(' ') + 1);
  };
  Table::Row titles;
  for (const Table::Column& column : table.columns) titles.cells.push_back(column.title);
  std::string text = style.paint(Ink::kBold, draw(titles)) + '\n';
  for (const Table::Row& row : table.rows) text += draw(row) + '\n';
  return text;
}

}  // namespace tiltjudge
