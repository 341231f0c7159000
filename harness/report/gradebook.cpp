#include "harness/report/gradebook.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "harness/report/catalogue/catalogue.h"
#include "harness/support/display.h"
#include "harness/support/text.h"

namespace tiltjudge {
namespace {

constexpr std::size_t kLongestCell = 2000;

std::string cell(std::string_view untrusted) {
  std::string text = visible_line(excerpt(untrusted, 1, kLongestCell));
  for (const char* sign : {"=", "+", "-", "@", "＝", "＋", "－", "＠"}) {
    if (trimmed(text).starts_with(sign)) text.insert(0, "'");
  }
  // Some locales split at a semicolon.
  return text.find_first_of("\",;") == std::string::npos ? text
                                                         : '"' + replaced(text, "\"", "\"\"") + '"';
}

std::string csv_line(const std::vector<std::string>& cells) {
  std::string line;
  for (const std::string& each : cells) line += cell(each) + ',';
  line.back() = '\r';
  return line + '\n';
}

std::string reason_for(const Result& row) {
  if (row.verdict == Verdict::kError) return replaced(words_for(row.message), "\n", " ");
  if (row.verdict == Verdict::kCompileError)
    return summary_of(row) + ": " + first_error_in(words_for(row.message));
  if (row.verdict != Verdict::kAccepted || row.warnings.empty()) return summary_of(row);
  return say("remark.warning", {{"kind", row.warnings.front().kind}});
}

}  // namespace

std::string gradebook(const Report& report) {
  std::vector<std::string> titles{say("column.student"),  say("column.file"),
                                  say("column.language"), say("column.verdict"),
                                  say("column.score"),    say("column.mistake")};
  if (!report.results.empty()) {
    for (const Grade::Group& group : report.results.front().grade.value().groups)
      titles.push_back(say("scored." + group.id));
  }
  titles.insert(titles.end(), {say("column.attempts"), say("column.identical"),
                               say("column.reason"), say("column.left-out")});
  std::string text = "\xEF\xBB\xBF" + csv_line(titles);
  for (const Result& row : report.results) {
    const Grade& grade = row.grade.value();
    std::vector<std::string> cells{grade.student,
                                   grade.attempts == 0 ? "" : row.name,
                                   row.identity.language,
                                   std::string(code_of(row.verdict)),
                                   std::to_string(grade.score),
                                   id_of_mistake(row.diagnosis)};
    for (const Grade::Group& group : grade.groups) cells.push_back(std::to_string(group.points));
    std::vector<std::string> left_out;
    for (const FileNote& note : grade.left_out) left_out.push_back(note.file);
    cells.insert(cells.end(), {std::to_string(grade.attempts),
                               fmt::format("{}", fmt::join(grade.identical, ", ")), reason_for(row),
                               fmt::format("{}", fmt::join(left_out, ", "))});
    text += csv_line(cells);
  }
  return text;
}

}  // namespace tiltjudge
