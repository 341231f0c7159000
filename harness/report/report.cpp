#include "harness/report/report.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <array>
#include <map>
#include <span>

#include "harness/report/catalogue/catalogue.h"
#include "harness/report/catalogue/locale.h"
#include "harness/support/display.h"
#include "harness/support/text.h"

namespace tiltjudge {
namespace {

std::string brief(std::string_view text) {
  return text.empty() ? say("output.nothing") : visible_line(excerpt(text, 2, 60));
}

Message acceptance_of(const Result& result) {
  const Evidence& evidence = result.evidence;
  if (!evidence.is_fuzzed) {
    return {evidence.ran_all_cases ? "summary.passes" : "summary.passes-some",
            {{"tests", evidence.distinct}}};
  }
  if (evidence.is_inferred) return {"inferred.accepted", {{"distinct", evidence.distinct}}};
  return {evidence.has_more ? "summary.accepted-many" : "summary.accepted",
          {{"boards", result.runs.boards}, {"distinct", evidence.distinct}}};
}

/// The program, `command`, the solution, its variant and the seed.
std::vector<std::string> start_of_command(const Report& report, const Result& result,
                                          const std::string& command) {
  const std::string& path = result.path();
  const std::string& variant =
      result.identity.variant.empty() ? report.variant : result.identity.variant;
  std::vector<std::string> words{
      shell_quoted(report.program), command,
      shell_quoted(path.starts_with('-') && path != "-" ? "./" + path : path)};
  if (variant != "count" && variant != kOtherProblem) words.push_back("--variant " + variant);
  words.push_back(fmt::format("--seed {}", report.seed));
  return words;
}

std::string either(const std::vector<std::string>& names) {
  if (names.size() < 2) return names.empty() ? "" : names[0];
  return say("summary.either", {{"one", names[0]}, {"other", names[1]}});
}

}  // namespace

std::vector<std::string> words_to_reproduce(const Report& report, const Result& result) {
  std::vector<std::string> words = start_of_command(report, result, report.command);
  if (!report.exhaustive)
    words.push_back(fmt::format(
        "--boards {}", result.counterexample ? result.counterexample->boards_to_repeat : 0));
  std::ranges::transform(report.flags, std::back_inserter(words), shell_quoted);
  return words;
}

std::vector<std::string> words_to_fix(const Report& report, const Result& result) {
  std::vector<std::string> words = start_of_command(report, result, "fix");
  for (auto flag = report.flags.begin(); flag != report.flags.end(); ++flag) {
    if (*flag == "--shard" || *flag == "--max-slowdown")
      ++flag;
    else
      words.push_back(*flag == "--save" ? "--cases" : shell_quoted(*flag));
  }
  return words;
}

std::string reproduce_command(const Report& report, const Result& result) {
  return fmt::format("{}", fmt::join(words_to_reproduce(report, result), " "));
}

std::string words_for(Verdict verdict) { return say("verdict." + std::string(code_of(verdict))); }

Message words_of(Phase phase) {
  constexpr std::array kIds{"phase.building",      "phase.cases",       "phase.exhaustive",
                            "phase.measuring",     "phase.comparing",   "phase.fuzzing",
                            "phase.spot-checking", "phase.shrinking",   "phase.diagnosing",
                            "phase.sanitizing",    "phase.searching",   "phase.confirming",
                            "phase.scoring",       "phase.precompiling"};
  return Message(kIds.at(static_cast<int>(phase)));
}

std::string name_of_mistake(const Diagnosis& diagnosis) {
  std::vector<std::string> titles = diagnosis.mistake;
  for (std::string& each : titles) each = title_of("mistake", each);
  return either(titles);
}

std::string id_of_mistake(const Diagnosis& diagnosis) {
  const InLocale english(Locale::kEnglish);
  return either(diagnosis.mistake);
}

std::string first_error_in(std::string_view words) {
  for (const std::string_view line : split_lines(words)) {
    if (!line.starts_with(' ') && holds_any(line, {"error", "Error"})) return std::string(line);
  }
  return std::string(trimmed(words.substr(0, words.find('\n'))));
}

std::string summary_of(const Result& result) {
  if (result.verdict == Verdict::kAccepted) return words_for(acceptance_of(result));
  if (result.verdict == Verdict::kCompileError) return words_for(result.verdict);
  const auto& example = result.counterexample;
  const auto marked = [&](const std::string& words) {
    return example && example->is_inferred ? say("inferred.summary", {{"summary", words}}) : words;
  };
  if (example && result.verdict == Verdict::kWrongAnswer) {
    return marked(say("summary.wrong", {{"expected", brief(trimmed(example->expected))},
                                        {"actual", brief(trimmed(example->failure.output))}}));
  }
  const std::string cause =
      example ? words_for(example->failure.cause) : excerpt(words_for(result.message), 1, 300);
  return marked(say("summary.cause", {{"verdict", words_for(result.verdict)}, {"cause", cause}}));
}

Messages notes_of(const Result& result) {
  Messages notes = result.runs.notes;
  if (!result.identity.variant.empty())
    notes.push_back({"note.variant", {{"variant", result.identity.variant}}});
  if (!result.identity.same_as.empty())
    notes.push_back({"note.same-as", {{"file", result.identity.same_as}}});
  return notes;
}

std::string shown_input(std::string_view input, std::size_t bytes) {
  constexpr std::size_t kMostLines = 60;
  constexpr std::size_t kLongestLine = 400;
  if (input.empty()) return say("output.none") + '\n';
  const std::vector<std::string_view> lines = split_lines(input.substr(0, kKeptInput));
  const auto shown = std::span(lines).first(std::min(lines.size(), kMostLines));
  // A CI runner obeys a line that starts so.
  const bool needs_bar =
      std::ranges::any_of(shown, [](auto line) { return trimmed(line).starts_with("::"); });
  bool is_cut = lines.size() > kMostLines;
  std::string text;
  for (const std::string_view line : shown) {
    is_cut = is_cut || line.size() > kLongestLine;
    text += fmt::format("{}{}{}\n", needs_bar ? "| " : "", visible(line.substr(0, kLongestLine)),
                        line.size() > kLongestLine ? "..." : "");
  }
  return is_cut ? text + say("input.cut", {{"bytes", std::max(bytes, input.size())}}) + '\n' : text;
}

Message words_of(const Comparison& comparison) {
  return {comparison.is_warm ? "comparison.warm" : "comparison.cold",
          {{"ratio", comparison.ratio()},
           {"boards", comparison.boards},
           {"worst", comparison.worst_ratio}}};
}

std::string totals_of(const Report& report) {
  std::map<Verdict, std::size_t> counts;
  std::size_t warned = 0;
  for (const Result& result : report.results) {
    ++counts[result.verdict];
    if (!result.warnings.empty()) ++warned;
  }
  Messages parts;
  for (const auto& [verdict, count] : counts) {
    parts.push_back({"totals.verdict", {{"count", count}, {"code", code_of(verdict)}}});
  }
  if (const std::size_t left = report.planned - report.results.size(); left > 0) {
    parts.push_back({"totals.not-begun", {{"count", left}}});
  }
  const Message all(report.command == "diff"    ? "totals.solvers"
                    : report.command == "grade" ? "totals.students"
                                                : "totals.solutions",
                    {{"count", report.planned}, {"parts", parts}});
  const Message warnings(report.strict ? "totals.warned-strict" : "totals.warned",
                         {{"count", warned}});
  const Message skipped("totals.skipped", {{"count", report.skipped.size()}});
  return words_for(both(both(all, warned > 0 ? warnings : Message()),
                        report.skipped.empty() ? Message() : skipped));
}

}  // namespace tiltjudge
