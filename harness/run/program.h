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

/// Safe to use from several threads. It must outlive its runners.
class Program {
 public:
  virtual ~Program() = default;

  /// As people write it, such as "C++".
  virtual std::string language() const = 0;
  virtual Limits limits() const = 0;
  /// What a real judge would object to.
  virtual std::vector<Warning> warnings() const = 0;

  /// A fresh process for every input, built the ordinary way.
  virtual std::unique_ptr<Runner> cold_runner() const = 0;

  /// The names of the ways to run it that beat a process per input, fastest first.
  virtual std::vector<std::string> warm_modes() const = 0;
  /// Null if this program cannot be prepared for `mode`.
  virtual std::unique_ptr<Runner> warm_runner(const std::string& mode) const = 0;

  /// Whether the language has a build with ASan, UBSan and library assertions.
  virtual bool has_sanitizers() const = 0;
  /// Runs that build; null if there is none, or it could not be made.
  /// Undefined behaviour is `kCrashed` with "FILE:LINE: what happened" as its `cause`; a crash
  /// that no check reported has an empty `cause`.
  virtual std::unique_ptr<Runner> sanitized_runner() const = 0;
};

using Build = std::variant<std::unique_ptr<Program>, CompileError>;

/// Throws `InputError` for an unreadable file, an unknown language or a missing toolchain, and
/// also `HarnessError` and `Interrupted`. Safe to call from several threads.
Build build(const std::filesystem::path& source, const Settings& settings);

/// Throws `InputError` for an unknown language, a bad `input_file`, or a kernel that cannot
/// isolate.
void validate(const Settings& settings);

}  // namespace tiltjudge::run
