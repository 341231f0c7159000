#include "harness/run/program.h"

#include <unistd.h>

#include <algorithm>
#include <utility>

#include "harness/run/build/machine_limits.h"
#include "harness/run/build/scratch_files.h"
#include "harness/run/cold/cold_runner.h"
#include "harness/run/languages/builder.h"
#include "harness/run/sandbox/sandbox.h"
#include "harness/run/warm/warm.h"
#include "harness/support/errors.h"
#include "harness/support/text.h"

namespace tiltjudge::run {
namespace {

/// Throws `InputError` unless a program that adds two numbers builds and, with `run`, runs.
/// Whatever stops that one is no fault of a solution.
void require_working_language(const Builder& builder, bool run) {
  if (builder.language().id == kExecutable || builder.language().sample.empty()) return;
  Builder sample = builder.alone();
  const auto refuse = [&](bool compiles, const std::string& words) {
    const std::string& limits = inherited_limits();
    const std::vector<Message::Argument> arguments{
        {"language", builder.language().name},
        {"under", limits.empty() ? Message() : Message("error.under-limits", {{"limits", limits}})},
        {"words", excerpt(trimmed(words), 6, 600)}};
    throw compiles ? InputError("error.toolchain-crashes", arguments)
                   : InputError("error.toolchain-fails", arguments);
  };
  if (const auto error = sample.build_text(std::string(builder.language().sample)))
    refuse(false, error->words);
  if (!run) return;
  const std::string input = "1 2\n";
  const Outcome outcome = cold_runner(sample.built())->run({&input, 1}).at(0);
  if (outcome.ending == Ending::kCrashed) refuse(true, outcome.output + outcome.errors);
}

class BuiltProgram : public Program {
 public:
  explicit BuiltProgram(Builder builder) : builder_(std::move(builder)) {}

  std::string language() const override { return std::string(builder_.language().name); }
  Limits limits() const override { return built().limits; }

  std::vector<Warning> warnings() const override {
    const auto find = builder_.language().warnings;
    std::vector<Warning> all = find != nullptr ? find(built()) : std::vector<Warning>();
    std::ranges::copy(builder_.warnings(), std::back_inserter(all));
    return all;
  }

  std::unique_ptr<Runner> cold_runner() const override { return run::cold_runner(built()); }

  std::vector<std::string> warm_modes() const override {
    std::vector<std::string> names;
    for (const WarmMode& mode : builder_.language().warm_modes) {
      if (mode.passes_notes || built().flavour == Flavour::kOrdinary) names.emplace_back(mode.name);
    }
    return names;
  }

  std::unique_ptr<Runner> warm_runner(const std::string& mode) const override {
    const std::vector<WarmMode>& modes = builder_.language().warm_modes;
    const auto found = std::ranges::find(modes, mode, &WarmMode::name);
    return found == modes.end() ? nullptr : run::warm_runner(built(), *found);
  }

  void rule_out_the_machine(std::string_view words) const override {
    blame_inherited_limits(words);
    require_working_language(builder_, /*run=*/true);
  }

  Message refusal(const std::string& input, std::string_view errors) const override {
    return find_refusal(built(), input, errors);
  }

  std::string language_id() const override { return built().language; }
  std::string text() const override { return builder_.text(); }
  std::string identity() const override { return built().artefact.folder().filename(); }
  const Built* as_built() const override { return &built(); }
  bool has_sanitizers() const override { return !builder_.language().compile_sanitized.empty(); }

  Build rebuilt(const std::string& text, const Rebuild& how) const override {
    Builder other = builder_.sibling(how);
    if (auto error = other.build_text(text)) return std::move(*error);
    return std::make_unique<BuiltProgram>(std::move(other));
  }

 private:
  const Built& built() const { return builder_.built(); }

  Builder builder_;
};

void require_readable_file(const fs::path& source) {
  if (access(source.c_str(), R_OK) != 0) {
    throw cannot_read(source);
  }
  if (!fs::is_regular_file(source))
    throw InputError("error.not-ordinary", {{"file", source.native()}});
}

Dialect choose_dialect(const fs::path& source, const Settings& settings) {
  if (!settings.language.empty()) return dialect_named(settings.language);
  const auto named = settings.language_of.find(fs::weakly_canonical(source));
  if (named != settings.language_of.end()) return dialect_named(named->second);
  if (auto dialect = dialect_of(source)) return *dialect;
  if (lower_case(source.extension().native()) == ".zip")
    throw InputError("error.is-archive", {{"file", source.native()}});
  throw InputError("error.which-language", {{"file", source.native()}});
}

Settings with_kit(Settings settings, const fs::path& source) {
  auto kits = std::exchange(settings.kit_of, {});
  const auto found = kits.empty() ? kits.end() : kits.find(fs::weakly_canonical(source));
  if (found == kits.end()) return settings;
  if (!settings.text) settings.text = found->second.text;
  for (Companion& companion : found->second.companions) {
    if (std::ranges::count(settings.companions, companion.name, &Companion::name) == 0)
      settings.companions.push_back(std::move(companion));
  }
  return settings;
}

}  // namespace

Build build(const fs::path& source, const Settings& settings) try {
  validate(settings);
  if (!settings.text) require_readable_file(source);
  Builder builder(source, choose_dialect(source, settings), with_kit(settings, source));
  if (auto error = builder.build_file()) {
    require_working_language(builder, /*run=*/false);
    error->language = builder.language().name;
    return std::move(*error);
  }
  return std::make_unique<BuiltProgram>(std::move(builder));
} catch (const fs::filesystem_error& error) {
  throw HarnessError(error.what());
}

void validate(const Settings& settings) {
  if (!settings.language.empty()) dialect_named(settings.language);
  if (!settings.input_file.empty() && !can_be_offered(settings.input_file)) {
    throw InputError("error.input-file", {{"name", settings.input_file}});
  }
  if (settings.sandbox) require_isolation();
}

}  // namespace tiltjudge::run
