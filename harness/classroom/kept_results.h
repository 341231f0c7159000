// Results that outlast the command, so that a class is judged again only where it has changed.
#pragma once

#include <map>

#include "harness/classroom/student.h"
#include "harness/judge/judge.h"

namespace tiltjudge::classroom {

/// For one thread at a time. Whatever goes wrong with the cache only makes it miss.
class KeptResults {
 public:
  enum class Use : std::uint8_t { kReadAndWrite, kWrite, kNone };

  /// `problem` is a digest of all that decides which outputs are right.
  KeptResults(const std::string& problem, Plan plan, const ProgramOptions& programs, Use use);

  /// The same only for the same code, toolchain, problem, settings and build of tiltjudge.
  std::string key_of(const Attempt& attempt);

  /// It has the names of the attempt that it was found for.
  std::optional<Result> find(const std::string& key) const;
  /// Unless something stood in its way.
  void keep(const std::string& key, const Result& result) const;

 private:
  std::string settings_;
  run::Settings run_settings_;
  Use use_;
  std::map<std::string, std::string> toolchains_;  ///< By extension and language.
};

/// Changes when the toolchain that would build `file` does. `language` may be empty.
std::string toolchain_of(const fs::path& file, const std::string& language);

}  // namespace tiltjudge::classroom
