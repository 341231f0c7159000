#include "harness/run/program.h"

#include <fmt/format.h>
#include <unistd.h>

#include <algorithm>
#include <mutex>

#include "harness/run/cold/cold_runner.h"
#include "harness/run/languages/builder.h"
#include "harness/run/sandbox/sandbox.h"
#include "harness/run/warm/warm.h"
#include "harness/support/errors.h"

namespace tiltjudge::run {
namespace {

class BuiltProgram : public Program {
 public:
  explicit BuiltProgram(Builder builder) : builder_(std::move(builder)) {}

  std::string language() const override { return std::string(builder_.language().name); }
  Limits limits() const override { return built().limits; }

  std::vector<Warning> warnings() const override {
    const auto find = builder_.language().warnings;
    return find != nullptr ? find(built()) : std::vector<Warning>();
  }

  std::unique_ptr<Runner> cold_runner() const override { return run::cold_runner(built()); }

  std::vector<std::string> warm_modes() const override {
    std::vector<std::string> names;
    for (const WarmMode& mode : builder_.language().warm_modes) names.emplace_back(mode.name);
    return names;
  }

  std::unique_ptr<Runner> warm_runner(const std::string& mode) const override {
    const std::vector<WarmMode>& modes = builder_.language().warm_modes;
    const auto found = std::ranges::find(modes, mode, &WarmMode::name);
    return found == modes.end() ? nullptr : run::warm_runner(built(), *found);
  }

  bool has_sanitizers() const override { return !builder_.language().compile_sanitized.empty(); }

  std::unique_ptr<Runner> sanitized_runner() const override {
    const std::lock_guard lock(mutex_);
    if (!sanitized_) sanitized_ = builder_.build_sanitized();
    return sanitized_ ? run::sanitized_runner(built(), *sanitized_) : nullptr;
  }

 private:
  const Built& built() const { return builder_.built(); }

  Builder builder_;
  mutable std::mutex mutex_;
  mutable std::optional<Artefact> sanitized_;  ///< Built when first asked for.
};

void require_readable_file(const fs::path& source) {
  if (access(source.c_str(), R_OK) != 0) {
    throw InputError(with_errno("cannot read " + source.string()));
  }
  if (!fs::is_regular_file(source)) throw InputError(source.string() + " is not an ordinary file");
}

Dialect choose_dialect(const fs::path& source, const Settings& settings) {
  if (!settings.language.empty()) return dialect_named(settings.language);
  if (auto dialect = dialect_of(source)) return *dialect;
  throw InputError(
      fmt::format("cannot tell the language of {} from its name: use --lang", source.string()));
}

}  // namespace

Build build(const fs::path& source, const Settings& settings) try {
  validate(settings);
  require_readable_file(source);
  Builder builder(source, choose_dialect(source, settings), settings);
  if (auto error = builder.build()) return std::move(*error);
  return std::make_unique<BuiltProgram>(std::move(builder));
} catch (const fs::filesystem_error& error) {
  throw HarnessError(error.what());
}

void validate(const Settings& settings) {
  if (!settings.language.empty()) dialect_named(settings.language);
  if (!settings.input_file.empty() && !can_be_offered(settings.input_file)) {
    throw InputError(fmt::format(
        "--input-file needs a name inside the solution's own folder, such as input.txt, not {}",
        settings.input_file));
  }
  if (settings.sandbox) require_isolation();
}

}  // namespace tiltjudge::run
