// How often the first diagnosis is right, and how often it misleads.
//
//   tiltjudge_diagnosis programs [SEED]   the wrong programs in candidates/programs
//   tiltjudge_diagnosis unknown [SEED]    each faulty solver, with its own mistake withheld
#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <sstream>

#include "harness/judge/judge.h"
#include "harness/puzzle/diagnosis/known_mistake.h"
#include "harness/puzzle/puzzle.h"
#include "harness/puzzle/solver_subject.h"
#include "harness/report/catalogue/catalogue.h"
#include "harness/report/report.h"
#include "harness/support/files.h"
#include "harness/support/parallel.h"
#include "harness/support/text.h"

namespace tiltjudge {
namespace {

constexpr Variant kVariant = Variant::kCount;

using Names = std::vector<std::string>;
using Tally = std::map<std::string, int>;

Names split(std::string_view text, char separator) {
  Names fields;
  std::istringstream stream{std::string(text)};
  for (std::string field; std::getline(stream, field, separator);) fields.push_back(field);
  return fields;
}

/// `right` holds names of mistakes, or words that a right first sentence has when it names none.
std::string_view grade(const Diagnosis& diagnosis, const Names& right) {
  const Names& named = diagnosis.mistake;
  const bool is_right = std::any_of(right.begin(), right.end(), [&](const std::string& label) {
    return named.empty() ? !diagnosis.findings.empty() &&
                               words_for(diagnosis.findings[0]).find(label) != std::string::npos
                         : std::find(named.begin(), named.end(), label) != named.end();
  });
  return is_right ? "right" : named.empty() ? "no name" : "misleading";
}

Tally grade_programs(Plan plan) {
  const fs::path folder = TILTJUDGE_SOURCE_DIR "/candidates/programs";
  const std::string table = read_file(folder / "mistakes.tsv");
  std::vector<fs::path> sources;
  std::map<std::string, Names> labels;
  for (const std::string_view line : split_lines(table)) {
    const Names fields = split(line, '\t');
    if (!fields.at(0).starts_with("wrong_answer/")) continue;
    sources.push_back(folder / fields[0]);
    labels[sources.back()] = split(fields.at(3), ',');
  }
  Tally tally;
  plan.cases = stored_inputs();
  judge_programs(sources, {}, *marble_puzzle(kVariant), plan, [&](const Result& result) {
    const std::string_view outcome = grade(result.diagnosis, labels.at(result.name));
    ++tally[fmt::format("{}, {}", fs::path(result.name).parent_path().filename().string(),
                        outcome)];
    fmt::print("{:<11}{:<30}{}\n", outcome, fs::path(result.name).filename().string(),
               name_of_mistake(result.diagnosis));
  });
  return tally;
}

std::optional<Diagnosis> diagnose_as_unknown(const Solver& solver, const Plan& plan) {
  const NamedSubject named = solver_subject(solver, kVariant);
  const auto puzzle = marble_puzzle(kVariant);
  const Result result = judge_subjects({&named, 1}, *puzzle, plan, [](const Result&) {}).at(0);
  ExclusiveGate gate;
  ExecutorPool executors(*named.subject, *puzzle, gate);
  std::vector<Solver> others(faulty_solvers().begin(), faulty_solvers().end());
  std::erase_if(others, [&](const Solver& other) { return other.family == solver.family; });
  return diagnose_known_mistake(
      gather_evidence(result.counterexample.value(), executors[0], plan.seed, kVariant), others);
}

Tally grade_unknown_mistakes(const Plan& plan) {
  Tally tally;
  for (const Solver& solver : faulty_solvers()) {
    if (!solver.serves(kVariant)) continue;
    const auto diagnosis = diagnose_as_unknown(solver, plan);
    ++tally[diagnosis ? "taken for another" : "no name"];
    if (diagnosis) fmt::print("{:<24}taken for {}\n", solver.name, name_of_mistake(*diagnosis));
  }
  return tally;
}

}  // namespace
}  // namespace tiltjudge

int main(int argc, char** argv) try {
  using namespace tiltjudge;
  const Names words(argv + 1, argv + argc);
  if (words.empty() || (words[0] != "programs" && words[0] != "unknown")) {
    throw std::invalid_argument("usage: ./run diagnosis programs|unknown [SEED]");
  }
  const Plan plan{.seed = words.size() > 1 ? std::stoull(words[1]) : 1, .jobs = available_cores()};
  for (const auto& [outcome, count] :
       words[0] == "programs" ? grade_programs(plan) : grade_unknown_mistakes(plan)) {
    fmt::print("{}: {}\n", outcome, count);
  }
} catch (const std::exception& error) {
  std::fprintf(stderr, "%s\n", error.what());
  return 2;
}
