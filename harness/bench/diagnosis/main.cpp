// How often the first diagnosis is right, and how often it misleads.
//
//   tiltjudge_diagnosis programs [SEED]   the wrong programs in candidates/programs
//   tiltjudge_diagnosis unknown [SEED]    each faulty solver, with its own mistake withheld
//   tiltjudge_diagnosis known [SEED]      each faulty solver as it is
//   tiltjudge_diagnosis pairs [SEED]      each with a limit of 9 or 11 tilts as a second mistake
//   tiltjudge_diagnosis choose            prints
//   harness/problems/puzzle/diagnosis/telling_boards.txt
#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <sstream>

#include "harness/bench/diagnosis/choose_boards.h"
#include "harness/judge/judge.h"
#include "harness/problems/puzzle/diagnosis/diagnosis.h"
#include "harness/problems/puzzle/puzzle.h"
#include "harness/problems/puzzle/solver_subject.h"
#include "harness/report/catalogue/catalogue.h"
#include "harness/report/report.h"
#include "harness/support/errors.h"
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
  if (is_right) return "right";
  if (named.empty()) return "no name";
  return named[0].ends_with("-mishandled") ? "kind only" : "misleading";
}

Tally grade_programs(const Plan& given) {
  const fs::path folder = TILTJUDGE_SOURCE_DIR "/candidates/programs";
  const std::string table = read_file(folder / "mistakes.tsv");
  std::vector<Submission> sources;
  std::map<std::string, Names> labels;
  for (const std::string_view line : split_lines(table)) {
    const Names fields = split(line, '\t');
    if (!fields.at(0).starts_with("wrong_answer/")) continue;
    const fs::path file = folder / fields[0];
    sources.push_back({file, file});
    labels[file] = split(fields.at(3), ',');
  }
  Tally tally;
  Plan plan = given;
  plan.cases = stored_inputs();
  judge_programs(sources, {}, *marble_puzzle(kVariant), plan, [&](const Result& result) {
    const std::string_view outcome = grade(result.diagnosis, labels.at(result.name));
    ++tally[fmt::format("{}, {}", fs::path(result.name).parent_path().filename().string(),
                        outcome)];
    fmt::print("{:<11}{:<30}{}\n", outcome, fs::path(result.name).filename().string(),
               id_of_mistake(result.diagnosis));
  });
  return tally;
}

/// The known mistakes that `solver` is told of, when only `known` are known.
Names names_for(const Solver& solver, std::span<const Solver> known, const Plan& plan) {
  const NamedSubject named = solver_subject(solver, kVariant);
  const auto puzzle = marble_puzzle(kVariant);
  const Result result = judge_subjects({&named, 1}, *puzzle, plan, [](const Result&) {}).at(0);
  ExclusiveGate gate;
  ExecutorPool executors(*named.subject, *puzzle, gate);
  const Diagnosis diagnosis = diagnose_behaviour(result.counterexample.value(), executors[0],
                                                 plan.seed, INFINITY, kVariant, known);
  Names names = diagnosis.mistake;
  for (const OtherMistake& other : diagnosis.others) names.push_back(other.id);
  std::erase_if(names, [](const std::string& name) { return find_solver(name) == nullptr; });
  return names;
}

void record(Tally& tally, const std::string& outcome, std::string_view name, const Names& names) {
  ++tally[outcome];
  fmt::print("{:<20}{:<28}{}\n", outcome, name, fmt::join(names, " "));
}

std::ptrdiff_t of_family(const Names& names, const Solver& solver) {
  return std::ranges::count(names, solver.family,
                            [](const std::string& name) { return find_solver(name)->family; });
}

Tally grade_unknown_mistakes(const Plan& plan) {
  Tally tally;
  for (const Solver& solver : faulty_solvers()) {
    if (!solver.serves(kVariant)) continue;
    std::vector<Solver> others(known_mistakes().begin(), known_mistakes().end());
    std::erase_if(others, [&](const Solver& other) { return other.family == solver.family; });
    const Names names = names_for(solver, others, plan);
    record(tally, names.empty() ? "no name" : "taken for another", solver.name, names);
  }
  return tally;
}

Tally grade_known_mistakes(const Plan& plan) {
  Tally tally;
  for (const Solver& solver : faulty_solvers()) {
    if (!solver.serves(kVariant)) continue;
    const Names names = names_for(solver, known_mistakes(), plan);
    const char* outcome = of_family(names, solver) > 0 ? "right" : "misleading";
    record(tally, names.empty() ? "no name" : outcome, solver.name, names);
  }
  return tally;
}

/// `Solver::solve` can capture nothing.
const Solver* first_mistake = nullptr;
int extra_tilts = 0;

Tally grade_pairs(const Plan& plan) {
  Tally tally;
  const Solver& last_about_limit = *find_solver("mislabelled-path");
  const Solver pair{
      .name = "pair", .variants = {kVariant}, .solve = [](const Board& board, int limit) {
        return first_mistake->solve(board, limit + extra_tilts);
      }};
  for (const Solver& solver : faulty_solvers()) {
    if (&solver <= &last_about_limit || !solver.serves(kVariant)) continue;
    first_mistake = &solver;
    extra_tilts = extra_tilts == 1 ? -1 : 1;
    const Solver& second = *find_solver(extra_tilts == 1 ? "eleventh-tilt" : "nine-tilts");
    const Names names = names_for(pair, known_mistakes(), plan);
    const auto right = of_family(names, solver) + of_family(names, second);
    record(tally, right < std::ssize(names) ? "a third is named" : fmt::format("{} of 2", right),
           fmt::format("{} {:+}", solver.name, extra_tilts), names);
  }
  return tally;
}

}  // namespace
}  // namespace tiltjudge

int main(int argc, char** argv) try {
  using namespace tiltjudge;
  const Names words(argv + 1, argv + argc);
  if (words == Names{"choose"}) {
    fmt::print("{}", choose_telling_boards());
    return 0;
  }
  const std::map<std::string, Tally (*)(const Plan&)> benchmarks{
      {"programs", grade_programs},
      {"unknown", grade_unknown_mistakes},
      {"known", grade_known_mistakes},
      {"pairs", grade_pairs}};
  if (words.empty() || !benchmarks.contains(words[0])) {
    throw std::invalid_argument(
        "usage: ./run diagnosis programs|unknown|known|pairs [SEED] | choose");
  }
  const Plan plan{.seed = words.size() > 1 ? std::stoull(words[1]) : 1, .jobs = available_cores()};
  for (const auto& [outcome, count] : benchmarks.at(words[0])(plan)) {
    fmt::print("{}: {}\n", outcome, count);
  }
} catch (const std::exception& error) {
  std::fprintf(stderr, "%s\n", tiltjudge::words_for(tiltjudge::message_of(error)).c_str());
  return 2;
}
