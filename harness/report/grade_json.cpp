#include "harness/report/grade_json.h"

#include "harness/support/text.h"

namespace tiltjudge {
namespace {

Json list_of_words(const Messages& messages) {
  Json list = Json::array();
  for (const Message& message : messages) list.push_back(words_for(message));
  return list;
}

Json to_json(const std::optional<FailedCase>& failure) {
  if (!failure) return {};
  return {{"verdict", code_of(failure->verdict)},
          {"input", failure->input},
          {"expected", trimmed(failure->expected)},
          {"actual", trimmed(failure->actual)}};
}

Json to_json(const Grade::Group& group) {
  Json shares = Json::array();
  for (const auto& [of, passed, all] : group.shares)
    shares.push_back({{"of", words_for(of)}, {"passed", passed}, {"all", all}});
  return {{"id", group.id},
          {"name", words_for(group.name)},
          {"points", group.points},
          {"most", group.most},
          {"passed", group.passed},
          {"cases", group.cases},
          {"shares", shares},
          {"remarks", list_of_words(group.remarks)},
          {"lost_on", to_json(group.lost_on)}};
}

Json to_json(const Grade& grade) {
  Json groups = Json::array();
  for (const Grade::Group& group : grade.groups) groups.push_back(to_json(group));
  Json json{{"student", grade.student},
            {"score", grade.score ? Json(*grade.score) : Json()},
            {"groups", groups},
            {"withheld", grade.withheld},
            {"attempts", grade.attempts},
            {"files", grade.files},
            {"left_out", json_of_notes(grade.left_out, "name", "reason")},
            {"student_notes", list_of_words(grade.notes)},
            {"identical_to", grade.identical}};
  for (const auto& [file, text] : grade.code)
    json["code"].push_back({{"file", file}, {"text", text}});
  return json;
}

void add_classroom(const Classroom& classroom, Json& whole) {
  for (const auto& [id, students] : classroom.forms)
    whole["forms"].push_back({{"id", id}, {"name", say("download." + id)}, {"students", students}});
  if (!classroom.roster) return;
  whole["roster"] = {{"absent", classroom.gaps.absent},
                     {"strangers", classroom.gaps.strangers},
                     {"doubtful", json_of_notes(classroom.gaps.doubtful, "student", "reason")}};
}

}  // namespace

void add_grades(const Report& report, Json& whole) {
  add_classroom(report.classroom, whole);
  for (std::size_t index = 0; index < report.results.size(); ++index) {
    if (const auto& grade = report.results[index].grade)
      whole["results"][index].update(to_json(*grade));
  }
}

}  // namespace tiltjudge
