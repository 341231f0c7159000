#include "harness/classroom/roster/sheet.h"

#include <csv.h>

#include <memory>

#include "harness/support/errors.h"

namespace tiltjudge::classroom {

std::vector<Row> rows_in(std::string_view text, char separator) {
  csv_parser parser{};
  csv_init(&parser, CSV_REPALL_NL);
  const std::unique_ptr<csv_parser, decltype(&csv_free)> owner(&parser, &csv_free);
  csv_set_delim(&parser, separator);
  csv_set_space_func(&parser, [](unsigned char) { return 0; });
  const auto add_cell = [](void* bytes, std::size_t size, void* rows) {
    static_cast<std::vector<Row>*>(rows)->back().emplace_back(
        std::string_view(static_cast<const char*>(bytes), size));
  };
  const auto end_row = [](int, void* rows) {
    static_cast<std::vector<Row>*>(rows)->emplace_back();
  };
  std::vector<Row> rows(1);
  csv_parse(&parser, text.data(), text.size(), add_cell, end_row, &rows);
  csv_set_opts(&parser, CSV_STRICT | CSV_STRICT_FINI);
  if (csv_fini(&parser, add_cell, end_row, &rows) != 0)
    throw InputError("roster.open-quote", {{"row", rows.size()}});
  rows.pop_back();
  return rows;
}

}  // namespace tiltjudge::classroom
