#include "harness/cli/chosen_problem.h"

#include <unistd.h>

#include <iostream>

#include "harness/problems/programs/calls.h"
#include "harness/problems/programs/folder.h"
#include "harness/problems/programs/includes.h"
#include "harness/problems/programs/kits.h"
#include "harness/problems/programs/outputs.h"
#include "harness/problems/puzzle/answers.h"
#include "harness/problems/puzzle/case_files.h"
#include "harness/problems/puzzle/puzzle.h"
#include "harness/problems/shapes/language/language.h"
#include "harness/report/catalogue/catalogue.h"
#include "harness/support/errors.h"
#include "harness/support/files.h"

namespace tiltjudge::cli {
namespace {

const std::string& readable(const std::string& file) {
  if (access(file.c_str(), R_OK) != 0) throw cannot_read(file);
  return file;
}

/// Read once, though `--watch` asks again.
std::vector<shapes::Sample> pasted_samples() {
  static const std::string text = [] {
    if (isatty(STDIN_FILENO) == 1) std::cerr << say("samples.paste-prompt") << '\n';
    return std::string(std::istreambuf_iterator<char>(std::cin), {});
  }();
  return shapes::samples_in(text, "<stdin>");
}

bool has_inputs(const programs::Parts& parts) {
  return !parts.cases.empty() || !parts.generators.empty() || !parts.single_generators.empty();
}

void require_whole(const ProblemOptions& options, const programs::Parts& parts) {
  if (!parts.references.empty()) return;
  if (options.has_shape()) throw InputError("samples.need-reference");
  const auto has_answer = [](const programs::FixedCase& fixed) { return !fixed.answer.empty(); };
  if (options.generators.empty() && std::ranges::any_of(parts.cases, has_answer)) return;
  if (options.folder.empty()) throw InputError("error.programs-need-problem");
  if (parts.is_package) throw InputError("package.no-reference", {{"folder", options.folder}});
  if (!has_inputs(parts) && parts.validators.empty() && parts.title.empty())
    throw InputError(programs::why_no_problem(options.folder));
  throw InputError("error.no-reference", {{"folder", options.folder}});
}

/// What the user asks for widens what the folder allows, but their tolerance replaces its own.
programs::Leeway joined(const programs::Leeway& folder, const programs::Leeway& asked) {
  programs::Leeway leeway = asked.tolerance > 0 ? asked : folder;
  leeway.ignores_case = folder.ignores_case || asked.ignores_case;
  leeway.ignores_spacing = folder.ignores_spacing || asked.ignores_spacing;
  return leeway;
}

}  // namespace

ProblemOptions located(ProblemOptions options) {
  options.folder = programs::find_problem_folder(options.folder, options.checkout);
  return options;
}

programs::Parts parts_of(const ProblemOptions& options, const run::Settings& settings) {
  programs::Parts parts = options.folder.empty()
                              ? programs::Parts{.settings = settings}
                              : programs::read_problem_folder(options.folder, settings);
  if (!options.reference.empty()) parts.references = {readable(options.reference)};
  if (!options.includes.empty()) {
    for (const fs::path& reference : parts.references)
      parts.library.included[programs::place_of(reference)] =
          programs::folders_for_reference(reference, options.solver, options.includes);
  }
  if (!options.validator.empty()) parts.validators = {{{readable(options.validator)}}};
  if (!options.checker.empty()) parts.checker = {readable(options.checker)};
  if (!options.generators.empty() || options.has_shape())
    parts.generators = parts.possible_generators = {};
  for (const std::string& path : options.samples)
    std::ranges::move(path == "-" ? pasted_samples() : shapes::read_samples(path),
                      std::back_inserter(parts.samples));
  // A mistake in it is reported before anything is built.
  if (!options.shape.empty())
    shapes::parse_shape(shapes::read_shape_file(options.shape), options.shape);
  parts.shape = options.shape;
  for (const std::string& given : options.generators) programs::add_generator(given, parts);
  if (options.has_own_inputs()) {
    parts.settings.input_bytes = programs::kLargestInput;
    parts.settings.output_bytes = programs::kLargestOutput;
  }
  parts.leeway = joined(parts.leeway, options.leeway);
  if (!parts.checker.empty() && !programs::flags_of(options.leeway).empty()) {
    throw InputError("error.checker-decides", {{"flag", programs::flags_of(options.leeway)[0]},
                                               {"file", parts.checker.file.native()}});
  }
  // Boards are judged token by token under any rules.
  if (!options.has_own_inputs()) parts.leeway.ignores_spacing = true;
  parts.is_timed = !options.reference.empty();
  return parts;
}

void require_valid(const CaseFiles& files) {
  if (!files.invalid.empty()) throw InputError(files.invalid.front().message);
}

ChosenProblem::ChosenProblem(const JudgingOptions& options, const ProgramOptions& programs)
    : options_(located(options.problem)),
      variant_(options.variant),
      is_automatic_(options.variant_is_automatic),
      parts_(parts_of(options_, programs.settings)) {
  parts_.cold = programs.cold;
  if (!options_.has_own_inputs() && options_.reference.empty() && options_.validator.empty() &&
      options_.checker.empty()) {
    if (const auto flags = programs::flags_of(options_.leeway); !flags.empty())
      throw InputError("error.flag-needs-problem", {{"flag", flags[0]}});
    puzzle_ = marble_puzzle(variant_);
    return;
  }
  require_whole(options_, parts_);
  if (is_automatic_) throw InputError("error.auto-variant");
  if (options_.has_own_inputs()) {
    speak_of_inputs();
    external_ = programs::problem_of(parts_);
    return;
  }
  const auto read_boards = [](const fs::path& file, CaseFiles& into) {
    read_case_file(file, {}, into);
  };
  external_ = programs::refereed({marble_boards(variant_), stored_inputs(), read_boards,
                                  is_another_path, won_and_lost_boards()},
                                 parts_);
}

ProgramOptions ChosenProblem::for_solutions(ProgramOptions programs) const {
  programs.settings = parts_.settings;
  return programs;
}

void ChosenProblem::describe(Report& report) const {
  report.variant = options_.has_own_inputs() ? kOtherProblem
                   : is_automatic_           ? "auto"
                                             : name_of(variant_);
  report.problem = options_.folder;
  if (!parts_.references.empty()) report.reference = parts_.references.front();
  const auto add = [&](const char* flag, const std::string& value) {
    if (!value.empty()) report.flags.insert(report.flags.end(), {flag, value});
  };
  add("--problem", options_.folder);
  add("--reference", options_.reference);
  for (const std::string& generator : options_.generators) add("--generator", generator);
  for (const std::string& samples : options_.samples) add("--samples", samples);
  add("--shape", options_.shape);
  for (const std::string& folder : options_.includes) add("--include", folder);
  add("--validator", options_.validator);
  add("--checker", options_.checker);
  std::ranges::move(programs::flags_of(options_.leeway), std::back_inserter(report.flags));
}

std::vector<NamedInput> ChosenProblem::prepare(int jobs) {
  return external_ ? external_->prepare(jobs) : stored_inputs();
}

void ChosenProblem::test_soundness(std::span<const NamedInput> cases, const Plan& plan) {
  if (external_) external_->test_soundness(cases, plan.boards != 0U);
}

Assumptions ChosenProblem::assumptions() const {
  return external_ ? external_->assumptions() : Assumptions();
}

void ChosenProblem::read_cases(const fs::path& path, CaseFiles& into) {
  if (external_) return external_->read_cases(path, into);
  for (const fs::path& file : case_files_at(path, into.skipped))
    read_case_file(file, is_automatic_ ? std::nullopt : std::optional(variant_), into);
}

void ChosenProblem::read_tests(const fs::path& path, std::span<const NamedInput> own,
                               CaseFiles& into) {
  for (const NamedInput& test : own) {
    if (!parts_.is_package || !programs::lies_within(test.name, path)) continue;
    if (const auto objection = external_->objection_to(test.read())) {
      into.invalid.push_back(
          {test.name, Message("at-place", {{"place", test.name}, {"what", *objection}})});
    } else {
      into.cases.push_back(test);
    }
  }
  if (into.cases.empty() && into.invalid.empty()) read_cases(path, into);
}

}  // namespace tiltjudge::cli
