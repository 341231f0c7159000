// A table as a platform exports it or a spreadsheet saves it.
#pragma once

#include <string>
#include <vector>

namespace tiltjudge::classroom {

using Row = std::vector<std::string>;

/// A line with nothing on it is a row with no cells. Throws `InputError`, with the cause alone, if
/// a quotation is never closed.
std::vector<Row> rows_in(std::string_view text, char separator);

}  // namespace tiltjudge::classroom
