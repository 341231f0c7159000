#include "harness/report/terminal/grades.h"

#include "harness/report/catalogue/catalogue.h"
#include "harness/report/terminal/table.h"
#include "harness/report/terminal/terminal.h"
#include "harness/support/display.h"

namespace tiltjudge {

std::string describe_grades(const Report& report, const Style& style) {
  Table table{{{say("column.verdict")},
               {say("column.score"), true},
               {say("column.student")},
               {say("column.language")},
               {say("column.remark")}}};
  std::string left_out;
  for (const Result& row : report.results) {
    const Grade& grade = row.grade.value();
    const std::string remark = grade.attempts == 0 ? say("remark.nothing") : remark_on(report, row);
    table.rows.push_back({{std::string(code_of(row.verdict)), std::to_string(grade.score),
                           visible_line(grade.student), row.identity.language, remark},
                          grade.score == 100               ? Ink::kGreen
                          : row.verdict == Verdict::kError ? Ink::kYellow
                                                           : Ink::kRed});
    left_out += describe_notes("label.skipped", grade.left_out, style);
    if (grade.folders > 1) {
      const FileNote doubt{grade.student, {"note.several-folders", {{"folders", grade.folders}}}};
      left_out += describe_notes("label.note", std::array{doubt}, style);
    }
    if (row.verdict == Verdict::kError && grade.attempts > 0)
      left_out +=
          describe_notes("label.not-run", std::array{FileNote{row.name, row.message}}, style);
  }
  return left_out + '\n' + draw_table(table, style) + '\n' + totals_of(report) + '\n' +
         (report.interrupted ? say("end.interrupted") + '\n' : "");
}

}  // namespace tiltjudge
