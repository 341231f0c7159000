#include "harness/report/json_report.h"

#include <algorithm>
#include <cmath>

#include "harness/report/catalogue/catalogue.h"
#include "harness/report/grade_json.h"
#include "harness/report/html/html_page.h"
#include "harness/report/shards/stored.h"
#include "harness/support/text.h"

namespace tiltjudge {
namespace {

constexpr int kFormat = 1;

std::string cut(std::string_view text) { return excerpt(trimmed(text), 100, 4096); }

double rounded(double seconds) { return std::round(seconds * 1e4) / 1e4; }

Json to_json(const std::optional<Replay>& replay) {
  if (!replay) return {};
  return {{"letters", replay->moves}, {"caption", words_for(replay->caption)}};
}

Json sentences_of(std::initializer_list<Messages> parts) {
  Json list = Json::array();
  for (const Messages& part : parts) {
    for (const Message& message : part) list.push_back(words_for(message));
  }
  return list;
}

Json parting_of(const Diagnosis& diagnosis) {
  if (!diagnosis.parting || diagnosis.parting->frames.empty()) return {};
  Json json = to_json(diagnosis.parting);
  for (const auto& [title, rows, event] : diagnosis.parting->frames) {
    json["frames"].push_back(
        {{"title", words_for(title)}, {"rows", rows}, {"event", words_for(event)}});
  }
  return json;
}

Json mistakes_of(const Diagnosis& diagnosis) {
  std::vector<std::string> ids = diagnosis.mistake;
  for (const OtherMistake& other : diagnosis.others) {
    if (!other.id.empty() && std::ranges::count(ids, other.id) == 0) ids.push_back(other.id);
  }
  return ids;
}

Json to_json(const std::vector<OtherMistake>& others) {
  Json list = Json::array();
  for (const OtherMistake& other : others) {
    list.push_back({{"mistake", or_null(other.id)},
                    {"title", or_null(title_of("mistake", other.id))},
                    {"diagnosis", words_for(other.what)},
                    {"board", other.input},
                    {"expected", trimmed(other.expected)},
                    {"actual", cut(other.actual)}});
  }
  return list;
}

Json to_json(const std::optional<Difference>& difference) {
  if (!difference) return {};
  const auto side = [](const Difference::Side& one) {
    return Json{
        {"line", one.line}, {"column", one.column}, {"before", one.before}, {"after", one.after}};
  };
  return {{"line", difference->actual.line},
          {"column", difference->actual.column},
          {"blanks", difference->is_in_blanks()},
          {"expected", side(difference->expected)},
          {"actual", side(difference->actual)}};
}

Json to_json(const Counterexample& example) {
  const Failure& failure = example.failure;
  Json json{{"board", failure.input},
            {"input", failure.input},
            {"input_bytes", example.input_bytes},
            {"expected", cut(example.expected)},
            {"actual", cut(failure.output)},
            {"stderr", cut(failure.errors)},
            {"cause", words_for(failure.cause)},
            {"first_difference", to_json(failure.difference)}};
  for (const auto& [key, value] : example.illustration.facts) json[key] = value;
  json.update(Json{{"minimal", example.minimal},
                   {"inferred", example.is_inferred},
                   {"answered", example.is_answered},
                   {"flaky", example.is_flaky()},
                   {"origin", or_null(example.origin)},
                   {"origin_title", or_null(title_of("case", example.origin))},
                   {"generator", or_null(example.maker)},
                   {"saved_as", or_null(example.saved_as)},
                   {"replay", to_json(example.illustration.replay)},
                   {"own_replay", to_json(example.illustration.own_replay)}});
  return json;
}

Json to_json(const Coverage& coverage) {
  Json groups = Json::array();
  for (const auto& [name, covered, total] : coverage.groups) {
    if (coverage.sampled > 0)
      groups.push_back({{"name", words_for(name)}, {"covered", covered}, {"total", total}});
  }
  Json answers = Json::array();
  for (const auto& [label, boards] : coverage.answers)
    answers.push_back({{"label", label}, {"boards", boards}});
  return {{"boards", coverage.sampled}, {"groups", groups}, {"answers", answers}};
}

Json to_json(const std::vector<Warning>& warnings) {
  Json list = Json::array();
  for (const auto& [kind, message, board, line] : warnings) {
    list.push_back({{"kind", kind},
                    {"title", title_of("warning", kind)},
                    {"message", words_for(message)},
                    {"board", board ? Json(*board) : Json()},
                    {"line", line > 0 ? Json(line) : Json()}});
  }
  return list;
}

Json to_json(const std::vector<LineChange>& changes) {
  Json list = Json::array();
  for (const auto& [line, removed, added] : changes)
    list.push_back({{"line", line}, {"removed", removed}, {"added", added}});
  return list;
}

Json suspects_of(const Result& result) {
  Json list = Json::array();
  for (const Suspect& suspect : result.suspects) {
    list.push_back({{"file", result.path()},
                    {"line", suspect.line},
                    {"column", suspect.column()},
                    {"end_column", characters_in(suspect.source().substr(0, suspect.mark_end)) + 1},
                    {"reason", words_for(suspect.reason)},
                    {"certainty", suspect.certainty},
                    {"source", suspect.source()},
                    {"rewritten", or_null(suspect.rewritten)},
                    {"changes", to_json(suspect.changes)},
                    {"context", {{"first_line", suspect.first_line}, {"lines", suspect.code}}}});
  }
  return list;
}

Json to_json(const Usage& usage) {
  return {{"cpu_seconds", rounded(usage.cpu_seconds)}, {"memory_kb", usage.peak_kb}};
}

Json to_json(const std::vector<NearLimit>& near_limits) {
  Json list = Json::array();
  for (const auto& [kind, share, message, board] : near_limits) {
    list.push_back({{"kind", kind},
                    {"share", rounded(share)},
                    {"message", words_for(message)},
                    {"board", board}});
  }
  return list;
}

Json to_json(const Comparison& comparison) {
  return {{"cpu_ratio", rounded(comparison.ratio())},
          {"boards", comparison.boards},
          {"cpu_seconds", comparison.cpu_seconds},
          {"reference_cpu_seconds", comparison.reference_cpu_seconds},
          {"warm", comparison.is_warm},
          {"message", words_for(words_of(comparison))},
          {"worst",
           {{"board", comparison.worst_input}, {"cpu_ratio", rounded(comparison.worst_ratio)}}}};
}

const char* basis_of(const Evidence& evidence) {
  return evidence.is_inferred ? "inferred-inputs" : evidence.is_fuzzed ? "fuzzing" : "given-tests";
}

Json to_json(const Result& result, const Report& report) {
  const auto& example = result.counterexample;
  return {
      {"name", result.name},
      {"variant", result.identity.variant.empty() ? report.variant : result.identity.variant},
      {"verdict", code_of(result.verdict)},
      {"failed", result.fails(report.strict)},
      {"boards", result.runs.boards},
      {"distinct_inputs", result.evidence.distinct},
      {"basis", basis_of(result.evidence)},
      {"summary", summary_of(result)},
      {"cold_boards", result.runs.cold_boards},
      {"seconds", rounded(result.seconds)},
      {"counterexample", example ? to_json(*example) : Json()},
      {"diagnosis", sentences_of({result.diagnosis.findings, result.diagnosis.evidence})},
      {"evidence", sentences_of({result.diagnosis.evidence})},
      {"parting", parting_of(result.diagnosis)},
      {"mistake", or_null(id_of_mistake(result.diagnosis))},
      {"mistake_title", or_null(name_of_mistake(result.diagnosis))},
      {"mistakes", mistakes_of(result.diagnosis)},
      {"other_mistakes", to_json(result.diagnosis.others)},
      {"suspects", suspects_of(result)},
      {"warnings", to_json(result.warnings)},
      {"message",
       cut(words_for(example && result.message.empty() ? example->failure.cause : result.message))},
      {"notes", sentences_of({notes_of(result)})},
      {"same_as", or_null(result.identity.same_as)},
      {"reproduce", example && !result.grade ? Json(reproduce_command(report, result)) : Json()},
      {"language", result.identity.language},
      {"mode", result.runs.mode},
      {"mode_title", title_of("mode", result.runs.mode)},
      {"fuzzing",
       {{"boards", result.fuzzed_boards},
        {"seconds", rounded(result.runs.fuzzing_seconds)},
        {"cpu_seconds", rounded(result.runs.fuzzing_cpu_seconds)}}},
      {"worst", result.runs.worst ? to_json(*result.runs.worst) : Json()},
      {"near_limits", to_json(result.runs.near_limits)},
      {"comparison", result.runs.comparison ? to_json(*result.runs.comparison) : Json()},
      {"coverage",
       result.verdict == Verdict::kAccepted ? to_json(result.evidence.coverage) : Json()}};
}

Json start_of(const Report& report) {
  return {{"format", kFormat},
          {"variant", report.variant},
          {"variant_title", title_of("variant", report.variant)},
          {"problem", or_null(report.problem)},
          {"reference", or_null(report.reference)},
          {"shape", or_null(report.assumed.shape)},
          {"seed", report.seed},
          {"command", report.command},
          {"interrupted", report.interrupted},
          {"bad_cases", json_of_notes(report.bad_cases, "file", "message")},
          {"skipped", json_of_notes(report.skipped, "name", "reason")}};
}

std::string text_of(const Json& whole) {
  return whole.dump(2, ' ', false, Json::error_handler_t::replace) + '\n';
}

Json json_of_results(const Report& report) {
  Json whole = start_of(report);
  whole["results"] = Json::array();
  for (const Result& result : report.results) whole["results"].push_back(to_json(result, report));
  add_grades(report, whole);
  return whole;
}

}  // namespace

std::string json_report(const Report& report) {
  Json whole = json_of_results(report);
  if (const auto& shard = report.shard)
    whole["shard"] = {{"index", shard->index + 1},
                      {"count", shard->count},
                      {"findings", stored_findings(report)}};
  return text_of(whole);
}

std::string html_report(const Report& report) {
  return html_page(text_of(json_of_results(report)));
}

std::string json_of_trials(const std::vector<Counterexample>& trials) {
  Json list = Json::array();
  for (const Counterexample& trial : trials) {
    Json& json = list.emplace_back(to_json(trial));
    json["verdict"] = code_of(trial.failure.verdict);
    json["stderr"] = trial.failure.errors;
  }
  return text_of(list);
}

std::string json_of_audit(const Report& report, const TestAudit& audit) {
  Json solutions = Json::array();
  for (const TestAudit::Solution& each : audit.solutions) {
    solutions.push_back(
        {{"name", each.name},
         {"verdict", code_of(each.obstacle.empty() ? each.verdict : Verdict::kError)},
         {"survived", each.survives()},
         {"caught_by", each.caught_by},
         {"closed_by", or_null(each.closed_by)},
         {"message", cut(words_for(each.obstacle))}});
  }
  std::vector<Warning> warnings;
  warnings.reserve(report.doubts.size());
  for (const Message& doubt : report.doubts)
    warnings.push_back({std::string(kWeakEvidence), doubt});
  Json whole = start_of(report);
  whole.update(Json{{"bad_cases", json_of_notes(audit.wrong_answers, "file", "message")},
                    {"invalid", json_of_notes(audit.invalid, "file", "message")},
                    {"warnings", to_json(warnings)},
                    {"tests", audit.tests},
                    {"redundant", audit.redundant},
                    {"saved", audit.saved},
                    {"results", solutions}});
  return text_of(whole);
}

}  // namespace tiltjudge
