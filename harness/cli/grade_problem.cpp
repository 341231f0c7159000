#include "harness/cli/grade_problem.h"

#include "harness/classroom/kept_results.h"
#include "harness/problems/programs/kits.h"
#include "harness/problems/puzzle/puzzle.h"
#include "harness/run/build/digest.h"
#include "harness/support/packing.h"
#include "harness/support/text.h"

namespace tiltjudge::cli {
namespace {

constexpr std::size_t kSeededInputs = 30;

using classroom::ScoredGroup;

std::vector<ScoredGroup> groups_of_the_puzzle(const Plan& plan, const Problem& problem) {
  std::vector<ScoredGroup> groups;
  for (const auto& [id, points] : kCaseGroups) {
    const std::string name(id);
    ScoredGroup& group = groups.emplace_back(ScoredGroup{name, Message("scored." + name), points});
    for (const NamedInput& input : plan.cases) {
      if (input.is_given || group_of(input) != id) continue;
      const std::string answer = problem.expected(input.text);
      group.cases.push_back(input);
      group.is_hopeless.push_back(trimmed(answer) == "-1" || trimmed(answer) == "0");
    }
  }
  return groups;
}

/// Saved counterexamples are left out, as they would change the score from run to run.
ScoredGroup group_of_all_inputs(const Plan& plan, const Problem& problem) {
  ScoredGroup group{"inputs", Message("scored.inputs"), 100};
  std::ranges::copy_if(plan.cases, std::back_inserter(group.cases), [&](const NamedInput& input) {
    return plan.save_folder.empty() || !input.name.starts_with(plan.save_folder.native());
  });
  const Source source = problem.generated(
      {plan.seed, std::min<std::uint64_t>(kSeededInputs, plan.boards.value_or(kSeededInputs))});
  if (source.parts == 0 || problem.guessing() == Guessing::kUnasked) return group;
  const auto seeded = source.part(0);
  for (std::size_t index = 0; index < seeded->size(); ++index) {
    if (problem.is_credible(seeded->text(index), true))
      group.cases.push_back({seeded->maker(index), seeded->text(index)});
  }
  return group;
}

ScoredGroup group_like(const programs::TestGroup& stated, int points, const Plan& plan) {
  ScoredGroup group{.id = stated.name,
                    .name = verbatim(stated.name),
                    .points = points,
                    .is_all_or_nothing = stated.is_all_or_nothing,
                    .needs = stated.needs};
  for (const auto& [name, weight] : stated.tests) {
    const auto input = std::ranges::find(plan.cases, name, &NamedInput::name);
    if (input == plan.cases.end()) continue;
    group.cases.push_back(*input);
    group.weights.push_back(weight);
  }
  if (std::ranges::adjacent_find(group.weights, std::not_equal_to()) == group.weights.end())
    group.weights.clear();
  return group;
}

std::vector<ScoredGroup> groups_of_a_package(const programs::Parts& parts, const Plan& plan) {
  std::vector<double> stated;
  std::ranges::transform(parts.groups, std::back_inserter(stated), &programs::TestGroup::points);
  std::vector<ScoredGroup> groups;
  for (const int points : classroom::out_of_a_hundred(stated))
    groups.push_back(group_like(parts.groups[groups.size()], points, plan));
  return groups;
}

std::vector<fs::path> programs_among(const programs::Parts& parts) {
  std::vector<fs::path> files = parts.references;
  std::vector<std::vector<programs::Call>> calls = parts.validators;
  calls.insert(calls.end(), {parts.generators, parts.possible_generators, {parts.checker}});
  for (const auto& some : calls)
    std::ranges::transform(some, std::back_inserter(files), &programs::Call::file);
  return files;
}

std::vector<fs::path> answers_among(const programs::Parts& parts, const Plan& plan) {
  std::vector<fs::path> files;
  for (const auto& tests : {parts.cases, parts.single_generators})
    std::ranges::transform(tests, std::back_inserter(files), &programs::FixedCase::answer);
  for (const NamedInput& input : plan.cases) {
    if (input.is_given && input.name.ends_with(".in"))
      std::ranges::copy(answer_files_of(input.name), std::back_inserter(files));
  }
  return files;
}

/// One that cannot be read is known by why not.
std::string digest_of_program(const fs::path& file, const programs::Parts& parts) try {
  const auto named = parts.settings.language_of.find(fs::weakly_canonical(file));
  return run::sha256(
      packed(read_file(file), programs::kit_of(file, parts.library),
             classroom::toolchain_of(
                 file, named == parts.settings.language_of.end() ? "" : named->second)));
} catch (const InputError& error) {
  return error.what();
}

}  // namespace

std::vector<ScoredGroup> scored_groups(const Plan& plan, const ChosenProblem& chosen,
                                       const Report& report) {
  if (!plan.obstacle.empty()) throw InputError(plan.obstacle);
  if (report.variant != kOtherProblem) return groups_of_the_puzzle(plan, chosen.problem());
  if (!chosen.parts().groups.empty()) return groups_of_a_package(chosen.parts(), plan);
  return {group_of_all_inputs(plan, chosen.problem())};
}

std::string digest_of_problem(const Plan& plan, const ChosenProblem& chosen, const Report& report) {
  const programs::Parts& parts = chosen.parts();
  std::string all = packed(report.variant, parts);
  std::vector<fs::path> data = answers_among(parts, plan);
  data.push_back(parts.shape);
  for (const fs::path& file : data) all += file.empty() ? "-" : run::sha256(read_file(file));
  for (const fs::path& file : programs_among(parts))
    all += file.empty() ? "-" : digest_of_program(file, parts);
  return run::sha256(all);
}

}  // namespace tiltjudge::cli
