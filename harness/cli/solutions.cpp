#include "harness/cli/solutions.h"

#include "harness/problems/programs/includes.h"
#include "harness/problems/puzzle/answers.h"
#include "harness/run/languages/described.h"
#include "harness/submissions/problem_numbers.h"
#include "harness/support/environment.h"
#include "harness/support/errors.h"
#include "harness/support/files.h"

namespace tiltjudge::cli {
namespace {

fs::path own_languages_file() {
  const fs::path chosen = environment("XDG_CONFIG_HOME");
  const fs::path file =
      (chosen.is_absolute() ? chosen : fs::path(environment("HOME")) / ".config") /
      "tiltjudge/languages.yaml";
  std::error_code ignored;
  return file.is_absolute() && fs::exists(file, ignored) ? file : fs::path();
}

/// Empty if `file` is not below `folder`.
fs::path place_within(const fs::path& file, const fs::path& folder) {
  std::error_code ignored;
  const fs::path way = fs::weakly_canonical(fs::absolute(file), ignored)
                           .lexically_relative(fs::weakly_canonical(fs::absolute(folder), ignored));
  return fs::is_directory(folder, ignored) && !way.empty() && *way.begin() != ".." ? way
                                                                                   : fs::path();
}

}  // namespace

void load_languages(const std::string& file, const std::vector<std::string>& submissions) {
  const fs::path path = file.empty() ? own_languages_file() : fs::path(file);
  if (path.empty()) return;
  for (const std::string& folder : submissions) {
    const fs::path place = place_within(path, folder);
    if (place.empty() || (file.empty() && place_within(environment("HOME"), folder) == "."))
      continue;
    throw InputError("error.among-submissions", {{"file", path.native()}, {"folder", folder}});
  }
  run::add_described_languages(path);
}

std::string problem_number(const fs::path& file, const fs::path& given) {
  std::array<std::string_view, kVariants.size()> ours;
  std::ranges::transform(kVariants, ours.begin(), &VariantNames::problem);
  const fs::path below = file.lexically_relative(given);
  return submissions::problem_number_of(file, ours, 1 + std::distance(below.begin(), below.end()));
}

std::optional<Variant> variant_numbered(const std::string& number) {
  if (number.empty()) return Variant::kCount;
  const auto* found = std::ranges::find(kVariants, number, &VariantNames::problem);
  return found == kVariants.end() ? std::nullopt : std::optional(found->variant);
}

JudgingOptions settled_by(JudgingOptions options, const std::string& path) {
  options.problem.solver = path;
  if (!std::exchange(options.variant_is_automatic, false)) return options;
  const std::string number = problem_number(path, path);
  const std::optional<Variant> variant = variant_numbered(number);
  if (!variant)
    throw InputError(Message(
        "at-place",
        {{"place", path}, {"what", Message("skipped.other-problem", {{"problem", number}})}}));
  options.variant = *variant;
  return options;
}

void add_includes(Submission& solution, const ProblemOptions& options) {
  if (!options.includes.empty())
    solution.companions = programs::included_by(solution.file, options.includes);
}

void refuse_to_overwrite(const fs::path& input, std::initializer_list<std::string> outputs) {
  for (const std::string& output : outputs) {
    if (std::error_code ignored; fs::equivalent(output, input, ignored))
      throw InputError("error.overwrites-solution", {{"file", output}});
  }
}

}  // namespace tiltjudge::cli
