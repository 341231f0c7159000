#include "harness/report/terminal/grades.h"

#include <algorithm>
#include <array>

#include "harness/report/catalogue/catalogue.h"
#include "harness/report/terminal/table.h"
#include "harness/report/terminal/terminal.h"
#include "harness/support/display.h"

namespace tiltjudge {
namespace {

/// Nothing for no names.
std::string line_of_names(const char* id, const std::vector<std::string>& names,
                          const Style& style) {
  Messages list;
  for (const std::string& name : names) list.push_back(verbatim(visible_line(name)));
  if (list.empty()) return "";
  return style.paint(Ink::kYellow, say(id, {{"count", list.size()}, {"names", list}})) + '\n';
}

std::string describe_gaps(const RosterGaps& gaps, const Style& style) {
  return line_of_names("class.absent", gaps.absent, style) +
         line_of_names("class.strangers", gaps.strangers, style) +
         describe_notes("label.doubtful", gaps.doubtful, style);
}

/// Every student of some platforms has a receipt, and every clone a `.git`.
bool goes_without_saying(const FileNote& note) {
  return note.message.id() == "skipped.receipt" || note.file.ends_with("/.git");
}

std::string notes_on_student(const Result& row, const Style& style) {
  const Grade& grade = row.grade.value();
  std::vector<FileNote> left_out = grade.left_out;
  std::erase_if(left_out, goes_without_saying);
  std::string text = describe_notes("label.skipped", left_out, style);
  for (const Message& note : grade.notes)
    text += describe_notes("label.note", std::array{FileNote{grade.student, note}}, style);
  if (!grade.score && grade.attempts > 0)
    text += describe_notes("label.not-run", std::array{FileNote{row.name, row.message}}, style);
  return text;
}

}  // namespace

std::string describe_class(const Report& report, const Style& style) {
  const auto& [forms, roster, gaps] = report.classroom;
  std::string text;
  for (const auto& [id, students] : forms)
    text +=
        say("class.found", {{"students", students}, {"form", Message("download." + id)}}) + '\n';
  if (!roster) return text;
  text += visible_line(words_for(roster->placing)) + '\n';
  const std::size_t unmatched = gaps.absent.size() + gaps.strangers.size() + gaps.doubtful.size();
  if (unmatched == 0) return text;
  return text +
         style.paint(Ink::kYellow, say("class.gaps", {{"absent", gaps.absent.size()},
                                                      {"strangers", gaps.strangers.size()},
                                                      {"doubtful", gaps.doubtful.size()}})) +
         '\n';
}

std::string describe_workload(std::size_t fresh, std::size_t kept) {
  return say(kept == 0 ? "class.judging" : "class.judging-new",
             {{"fresh", fresh}, {"kept", kept}}) +
         '\n';
}

std::string describe_search(std::size_t programs, const std::string& gradebook) {
  const Message ready =
      gradebook.empty() ? Message() : Message("class.ready", {{"file", gradebook}});
  return words_for(paragraph({ready, {"class.searching", {{"programs", programs}}}})) + '\n';
}

std::string describe_grades(const Report& report, const Style& style) {
  Table table{{{say("column.verdict")},
               {say("column.score"), true},
               {say("column.student")},
               {say("column.language")},
               {say("column.remark")}}};
  std::string notes;
  std::vector<std::string> unscored;
  for (const Result& row : report.results) {
    const Grade& grade = row.grade.value();
    const std::string remark = !grade.score          ? say("remark.unscored")
                               : grade.attempts == 0 ? say("remark.nothing")
                                                     : remark_on(report, row);
    table.rows.push_back(
        {{std::string(code_of(row.verdict)), grade.score ? std::to_string(*grade.score) : "",
          visible_line(grade.student), row.identity.language, remark},
         grade.score == 100                               ? Ink::kGreen
         : row.verdict == Verdict::kError || !grade.score ? Ink::kYellow
                                                          : Ink::kRed});
    notes += notes_on_student(row, style);
    if (!grade.score) unscored.push_back(grade.student);
  }
  return notes + '\n' + draw_table(table, style) + '\n' + totals_of(report) + '\n' +
         line_of_names("class.unscored", unscored, style) +
         describe_gaps(report.classroom.gaps, style) +
         (report.interrupted ? say("class.interrupted") + '\n' : "");
}

}  // namespace tiltjudge
