#include "harness/classroom/kept_results.h"

#include "harness/run/build/cache.h"
#include "harness/run/build/digest.h"
#include "harness/run/build/machine_limits.h"
#include "harness/run/languages/languages.h"
#include "harness/support/packing.h"

namespace tiltjudge::classroom {
namespace {

constexpr const char* kResultFile = "result";
constexpr std::size_t kDigestLength = 64;

/// By their contents, since a large one lies in a temporary file.
void digest_inputs(std::vector<NamedInput>& inputs) {
  for (NamedInput& input : inputs) input = {input.name, run::sha256(input.read()), input.is_given};
}

}  // namespace

KeptResults::KeptResults(const std::string& problem, Plan plan, const ProgramOptions& programs,
                         Use use)
    : run_settings_(programs.settings), use_(run::result_cache() == nullptr ? Use::kNone : use) {
  plan.jobs = 0;
  plan.finds_suspects = false;  // Whoever looks for lines adds that to the key.
  digest_inputs(plan.cases);
  for (std::vector<NamedInput>& group : plan.scored) digest_inputs(group);
  settings_ = run::sha256(packed(run::sha256(read_file("/proc/self/exe")), run::inherited_limits(),
                                 problem, plan, programs));
}

std::string KeptResults::key_of(const Attempt& attempt) {
  const Submission& program = attempt.submission;
  const std::string& language =
      run_settings_.language.empty() ? program.language : run_settings_.language;
  const auto [toolchain, is_new] =
      toolchains_.emplace(packed(program.file.extension(), language), "");
  if (is_new) toolchain->second = toolchain_of(program.file, language);
  // A package's own solution is built with more than itself.
  const fs::path place = fs::weakly_canonical(program.file);
  const bool is_known =
      run_settings_.kit_of.contains(place) || run_settings_.language_of.contains(place);
  return run::sha256(packed(settings_, toolchain->second, attempt.digest, is_known ? place : ""));
}

std::optional<Result> KeptResults::find(const std::string& key) const try {
  const auto entry = use_ == Use::kReadAndWrite ? run::result_cache()->find(key) : std::nullopt;
  if (!entry) return std::nullopt;
  const std::string file = read_file(entry->folder() / kResultFile);
  const std::string_view bytes = std::string_view(file).substr(kDigestLength);
  if (file.starts_with(run::sha256(bytes))) return unpacked<Result>(bytes);
  return std::nullopt;
} catch (const std::exception&) {
  return std::nullopt;
}

void KeptResults::keep(const std::string& key, const Result& result) const try {
  if (use_ == Use::kNone || result.obstacle != Obstacle::kNone) return;
  const TempFolder draft;
  const std::string bytes = packed(result);
  write_file(draft.path() / kResultFile, run::sha256(bytes) + bytes);
  run::result_cache()->forget(key);
  run::result_cache()->store(key, draft.path());
} catch (const Error&) {
  return;  // It is judged again next time.
}

std::string toolchain_of(const fs::path& file, const std::string& language) try {
  const auto dialect = language.empty() ? run::dialect_of(file) : run::dialect_named(language);
  if (!dialect) return {};
  const run::Language& known = *dialect->language;
  std::string identity = packed(known.id, known.compile, known.flags, known.run, known.environment,
                                known.also_reads, known.cpu, known.memory);
  for (const run::Tool& tool : known.tools) identity += run::locate(tool, known.name).identity;
  return identity;
} catch (const InputError&) {
  return {};  // Nothing that needs it is kept.
}

}  // namespace tiltjudge::classroom
