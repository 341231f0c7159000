// A solution made ready to run: its language found, its source built, its limits set.
#pragma once

#include <filesystem>
#include <memory>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "harness/run/runner.h"
#include "harness/run/settings.h"

namespace tiltjudge::run {

class Program;
struct Built;

using Build = std::variant<std::unique_ptr<Program>, CompileError>;

/// Safe to use from several threads. It must outlive its runners.
class Program {
 public:
  virtual ~Program() = default;

  /// As people write it, such as "C++".
  virtual std::string language() const = 0;
  virtual Limits limits() const = 0;
  /// What a real judge would object to.
  virtual std::vector<Warning> warnings() const = 0;

  /// A fresh process for every input.
  virtual std::unique_ptr<Runner> cold_runner() const = 0;

  /// The names of the ways to run it that beat a process per input, fastest first.
  virtual std::vector<std::string> warm_modes() const = 0;
  /// Null if this program cannot be prepared for `mode`.
  virtual std::unique_ptr<Runner> warm_runner(const std::string& mode) const = 0;

  /// For a cold run that crashed or ran out of memory after printing `words`: throws `InputError`
  /// if the machine is to blame.
  virtual void rule_out_the_machine(std::string_view /*words*/) const {}
  /// What the sandbox refused a cold run on `input` that printed `errors`. May be empty.
  virtual Message refusal(const std::string& /*input*/, std::string_view /*errors*/) const {
    return {};
  }

  /// The id of its language in the table, and its source as UTF-8 with LF line ends.
  virtual std::string language_id() const { return ""; }
  virtual std::string text() const { return ""; }
  /// The same only for the same source, built in the same way.
  virtual std::string identity() const { return ""; }
  /// For running other tools of its language on it. Null if it has none.
  virtual const Built* as_built() const { return nullptr; }
  virtual bool has_sanitizers() const { return false; }
  /// Builds other `text` as if this program's file held it. Throws as `build` does.
  virtual Build rebuilt(const std::string& /*text*/, const Rebuild& /*how*/) const {
    return CompileError{};
  }
};

/// Throws `InputError` for an unreadable file, an unknown language or a toolchain that is missing
/// or does not work, and also `HarnessError` and `Interrupted`. Safe to call from several threads.
Build build(const std::filesystem::path& source, const Settings& settings);

/// Throws `InputError` for an unknown language, a bad `input_file`, or a kernel that cannot
/// isolate.
void validate(const Settings& settings);

}  // namespace tiltjudge::run
