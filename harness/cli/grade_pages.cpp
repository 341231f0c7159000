#include "harness/cli/grade_pages.h"

#include <fmt/format.h>

#include <set>

#include "harness/report/json_report.h"
#include "harness/support/display.h"
#include "harness/support/text.h"

namespace tiltjudge::cli {
namespace {

constexpr std::size_t kLongestPageName = 200;

/// One that Windows takes too, and that differs from those `taken` in more than its case.
std::string page_name_for(const std::string& student, std::set<std::string>& taken) {
  std::string stem = visible_line(student);
  while (stem.size() > kLongestPageName) stem = last_columns(stem, display_width(stem) - 2);
  std::ranges::replace_if(
      stem,
      [](char c) { return std::string_view("/\\:*?\"<>|").find(c) != std::string_view::npos; },
      '_');
  std::string name = stem;
  for (int copy = 2; !taken.insert(lower_case(name)).second; ++copy)
    name = fmt::format("{} ({})", stem, copy);
  return name + ".html";
}

}  // namespace

FeedbackPages::FeedbackPages(const GradeClass& command, const Report& report,
                             const std::vector<classroom::Student>& students)
    : command_(command), report_(report) {
  if (!command.feedback.empty()) require_folder(command.feedback);
  std::set<std::string> taken;
  for (const classroom::Student& student : students)
    file_names_[student.name] = page_name_for(student.name, taken);
}

void FeedbackPages::write(Result row) const {
  if (command_.feedback.empty()) return;
  row.grade.value().notes.clear();
  if (row.counterexample) row.counterexample->saved_as.clear();
  if (command_.withholds_lines) {
    row.suspects.clear();
    std::erase_if(row.warnings, [](const Warning& warning) { return warning.line > 0; });
  }
  Report page{"",           "feedback",    report_.variant, report_.problem, report_.reference,
              report_.seed, report_.strict};
  const std::string& name = file_names_.at(row.grade.value().student);
  page.results = {std::move(row)};
  write_file(fs::path(command_.feedback) / name, html_report(page));
}

}  // namespace tiltjudge::cli
