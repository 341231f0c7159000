#include "harness/report/gradebook.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <cmath>

#include "harness/report/catalogue/catalogue.h"
#include "harness/support/display.h"
#include "harness/support/text.h"

namespace tiltjudge {
namespace {

constexpr std::size_t kLongestCell = 2000;
constexpr std::string_view kByteOrderMark = "\xEF\xBB\xBF";

using Cells = std::vector<std::string>;

std::string as_text(std::string text) {
  for (const char* sign : {"=", "+", "-", "@", "＝", "＋", "－", "＠"}) {
    if (trimmed(text).starts_with(sign)) text.insert(0, "'");
  }
  return text;
}

std::string own_cell(const std::string& untrusted) {
  return as_text(visible_line(excerpt(untrusted, 1, kLongestCell)));
}

/// A platform must find its dashes, numbers and `="007"` as it wrote them.
std::string roster_cell(const std::string& text) {
  const bool is_quoted = text.size() > 3 && text.starts_with("=\"") && text.ends_with('"');
  const std::string_view rest =
      std::string_view(text).substr(is_quoted ? 2 : 0, text.size() - (is_quoted ? 3 : 0));
  return rest.find_first_not_of("0123456789+-., ") == std::string_view::npos ? text : as_text(text);
}

/// Some locales split at a semicolon, whatever the separator.
std::string csv_line(Cells cells, std::string (*guard)(const std::string&), char separator = ',') {
  for (std::string& cell : cells) {
    cell = guard(cell);
    if (cell.find_first_of(std::string("\",;\n") + separator) != std::string::npos)
      cell = '"' + replaced(cell, "\"", "\"\"") + '"';
  }
  return fmt::format("{}\r\n", fmt::join(cells, std::string(1, separator)));
}

std::string reason_for(const Result& row) {
  if (row.verdict == Verdict::kError || !row.grade.value().score)
    return replaced(words_for(row.message), "\n", " ");
  if (row.verdict == Verdict::kCompileError)
    return summary_of(row) + ": " + first_error_in(words_for(row.message));
  if (row.verdict != Verdict::kAccepted || row.warnings.empty()) return summary_of(row);
  return say("remark.warning", {{"kind", title_of("warning", row.warnings.front().kind)}});
}

Cells titles_of(const Report& report) {
  Cells titles{say("column.student"), say("column.file"),  say("column.language"),
               say("column.verdict"), say("column.score"), say("column.mistake")};
  if (!report.results.empty()) {
    for (const Grade::Group& group : report.results.front().grade.value().groups)
      titles.push_back(words_for(group.name));
  }
  titles.insert(titles.end(), {say("column.attempts"), say("column.identical"),
                               say("column.reason"), say("column.left-out")});
  return titles;
}

Cells cells_of(const Result& row) {
  const Grade& grade = row.grade.value();
  const auto figure = [&](int points) { return grade.score ? std::to_string(points) : ""; };
  Cells cells{grade.student,
              grade.attempts == 0 ? "" : row.name,
              row.identity.language,
              std::string(code_of(row.verdict)),
              figure(grade.score.value_or(0)),
              id_of_mistake(row.diagnosis)};
  for (const Grade::Group& group : grade.groups) cells.push_back(figure(group.points));
  Cells left_out;
  for (const FileNote& note : grade.left_out) left_out.push_back(note.file);
  Cells reasons{reason_for(row)};
  for (const Message& note : grade.notes) reasons.push_back(words_for(note));
  cells.insert(
      cells.end(),
      {std::to_string(grade.attempts), fmt::format("{}", fmt::join(grade.identical, ", ")),
       fmt::format("{}", fmt::join(reasons, "; ")), fmt::format("{}", fmt::join(left_out, ", "))});
  return cells;
}

/// With the decimal mark of `full_marks`, which may also mark thousands: "1,000.00".
std::string scaled(int score, const std::string& full_marks) {
  const std::size_t mark = full_marks.find_last_of(".,");
  const bool has_comma =
      mark != std::string::npos && full_marks[mark] == ',' && full_marks.size() - mark != 4;
  const std::string plain =
      has_comma ? replaced(replaced(full_marks, ".", ""), ",", ".") : replaced(full_marks, ",", "");
  const double most = std::strtod(plain.c_str(), nullptr);
  const std::string figure = fmt::format("{}", most > 0 ? std::round(score * most) / 100 : score);
  return has_comma ? replaced(figure, ".", ",") : figure;
}

std::string filled_in(RosterSheet sheet, const std::vector<Result>& results) {
  for (const Result& result : results) {
    const Grade& grade = result.grade.value();
    for (const std::size_t row : grade.roster_rows) {
      Cells& cells = sheet.rows.at(row);
      cells.resize(std::max(cells.size(), sheet.score_column + 1));
      cells[sheet.score_column] = grade.score ? scaled(*grade.score, sheet.full_marks.at(row)) : "";
    }
  }
  std::string text(kByteOrderMark);
  for (const Cells& cells : sheet.rows) text += csv_line(cells, roster_cell, sheet.separator);
  return text;
}

}  // namespace

std::string gradebook(const Report& report) {
  if (report.classroom.roster) return filled_in(*report.classroom.roster, report.results);
  std::string text = std::string(kByteOrderMark) + csv_line(titles_of(report), own_cell);
  for (const Result& row : report.results) text += csv_line(cells_of(row), own_cell);
  return text;
}

}  // namespace tiltjudge
