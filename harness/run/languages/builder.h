// Carrying out a language's entry for one source file.
#pragma once

#include <map>
#include <optional>

#include "harness/run/build/built.h"
#include "harness/run/languages/languages.h"

namespace tiltjudge::run {

class Builder {
 public:
  /// Finds the toolchain. Throws `InputError` if it is missing.
  Builder(fs::path source, const Dialect& dialect, const Settings& settings);

  /// Call it once. Throws as `build` does.
  std::optional<CompileError> build();

  /// Complete once `build` has succeeded.
  const Built& built() const { return built_; }
  const Language& language() const { return language_; }

  /// Nothing if the language has no such build, or the compiler cannot make it.
  std::optional<Artefact> build_sanitized() const;

 private:
  void find_tools();
  std::optional<CompileError> read_source();
  std::optional<CompileError> compile();
  std::optional<CompileError> find_entry_point();
  void prepare_to_run();

  Command confined_as(Role role) const;
  BuildStep step_of(const std::vector<std::string_view>& commands) const;
  Artefact build_seed() const;
  std::vector<std::string> expand(std::string_view words) const;

  fs::path path_;
  const Language& language_;
  std::vector<fs::path> needs_;
  std::map<std::string, std::string> values_;  ///< Of the placeholders.
  BuildFile file_;
  Built built_;
};

}  // namespace tiltjudge::run
