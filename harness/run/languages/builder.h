// Carrying out a language's entry for one source text.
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

  /// Call one of them, once. They throw as `run::build` does.
  std::optional<CompileError> build_file();
  std::optional<CompileError> build_text(std::string text);

  /// For another text of the same solution.
  Builder sibling(const Rebuild& how) const;

  /// For a text that has nothing to do with the solution.
  Builder alone() const;

  /// Complete once a build has succeeded.
  const Built& built() const { return built_; }
  const Language& language() const { return *dialect_.language; }
  /// The source before it was adapted to the compiler.
  const std::string& text() const { return text_; }
  /// That it builds only in a way that a judge might not try.
  const std::vector<Warning>& warnings() const { return warnings_; }

 private:
  void find_tools();
  std::optional<CompileError> finish();
  std::optional<BuildFailure> compile_with_fallbacks();
  std::optional<BuildFailure> compile_in_usual_ways();
  std::optional<BuildFailure> compile();
  std::optional<CompileError> find_entry_point();
  void prepare_to_run();

  Command confined_as(Role role) const;
  Artefact build_seed() const;
  std::vector<std::string> expand(std::string_view words) const;

  fs::path path_;
  Dialect dialect_;
  std::string_view flags_;
  std::vector<fs::path> needs_;
  std::vector<fs::path> compiler_needs_;
  std::map<std::string, std::string> values_;  ///< Of the placeholders.
  std::string text_;
  BuildFile file_;
  std::vector<Warning> warnings_;
  /// Of the user's own text, and whether its build found that header precompiled.
  bool opens_with_library_ = false;
  bool had_header_ = false;
  Built built_;
  bool finds_lines_ = true;
  bool explains_errors_ = true;
};

}  // namespace tiltjudge::run
