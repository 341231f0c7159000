#include "harness/report/grade_json.h"

namespace tiltjudge {
namespace {

Json to_json(const Grade& grade) {
  Json groups = Json::array();
  for (const auto& [id, points, most, passed, cases] : grade.groups) {
    groups.push_back({{"id", id},
                      {"name", say("scored." + id)},
                      {"points", points},
                      {"most", most},
                      {"passed", passed},
                      {"cases", cases}});
  }
  Json json{{"student", grade.student},
            {"score", grade.score},
            {"groups", groups},
            {"attempts", grade.attempts},
            {"left_out", json_of_notes(grade.left_out, "name", "reason")},
            {"identical_to", grade.identical}};
  for (const auto& [file, text] : grade.code)
    json["code"].push_back({{"file", file}, {"text", text}});
  return json;
}

}  // namespace

void add_grades(const Report& report, Json& whole) {
  for (std::size_t index = 0; index < report.results.size(); ++index) {
    if (const auto& grade = report.results[index].grade)
      whole["results"][index].update(to_json(*grade));
  }
}

}  // namespace tiltjudge
