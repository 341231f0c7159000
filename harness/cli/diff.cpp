// `tiltjudge diff`
#include <fmt/format.h>

#include <algorithm>
#include <iostream>

#include "harness/cli/commands.h"
#include "harness/cli/judging.h"
#include "harness/problems/puzzle/answers.h"
#include "harness/problems/puzzle/solver_subject.h"
#include "harness/report/catalogue/catalogue.h"
#include "harness/report/terminal/table.h"
#include "harness/support/errors.h"

namespace tiltjudge::cli {
namespace {

std::string variants_of(const Solver& solver) {
  if (solver.variants.size() == kVariants.size()) return say("solver.all-variants");
  std::string names;
  for (const Variant variant : solver.variants)
    names += fmt::format("{}{}", names.empty() ? "" : ",", name_of(variant));
  return names;
}

void list_solvers() {
  Table table{{{say("column.name")},
               {say("column.kind")},
               {say("column.variants")},
               {say("column.description")}}};
  for (const auto solvers : {correct_solvers(), faulty_solvers()}) {
    for (const Solver& solver : solvers) {
      table.rows.push_back(
          {{std::string(solver.name), say(solver.is_faulty() ? "solver.faulty" : "solver.correct"),
            variants_of(solver),
            solver.is_faulty() ? say("mistake." + std::string(solver.name))
                               : words_for(outside(solver.description))}});
    }
  }
  std::cout << draw_table(table, style_of(stdout));
}

std::vector<const Solver*> chosen_solvers(const std::vector<std::string>& names, Variant variant) {
  std::vector<const Solver*> solvers;
  for (const std::string& name : names) {
    const Solver* solver = &solver_named(name, variant);
    if (std::find(solvers.begin(), solvers.end(), solver) == solvers.end())
      solvers.push_back(solver);
  }
  for (const Solver& solver : correct_solvers()) {
    if (names.empty() && solver.serves(variant)) solvers.push_back(&solver);
  }
  return solvers;
}

}  // namespace

const Solver& solver_named(const std::string& name, Variant variant) {
  const Solver* solver = find_solver(name);
  if (solver == nullptr) throw InputError("error.no-solver", {{"name", name}});
  if (!solver->serves(variant)) {
    throw InputError(
        "error.unserved-variant",
        {{"name", name}, {"variant", name_of(variant)}, {"served", variants_of(*solver)}});
  }
  return *solver;
}

ExitStatus execute(const Diff& diff) {
  if (diff.list) {
    list_solvers();
    return kSuccess;
  }
  std::vector<NamedSubject> solvers;
  for (const Solver* solver : chosen_solvers(diff.names, diff.judging.variant)) {
    solvers.push_back(solver_subject(*solver, diff.judging.variant));
  }
  Report report{"", "diff"};
  report.planned = solvers.size();
  std::vector<std::string> names(solvers.size());
  std::ranges::transform(solvers, names.begin(), &NamedSubject::name);
  describe_shard(diff.judging, names, false, report);
  ChosenProblem chosen(diff.judging);
  return judge_and_report(diff.judging, chosen, report,
                          [&](const Problem& problem, const Plan& plan, const OnResult& on_result) {
                            return judge_subjects(solvers, problem, plan, on_result);
                          });
}

}  // namespace tiltjudge::cli
