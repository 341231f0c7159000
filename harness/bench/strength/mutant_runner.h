// Builds and runs mutants far more cheaply than `check` does, so that a thousand fit in minutes.
// There is no sandbox: it is only for mutants of the project's own programs.
#pragma once

#include <optional>
#include <span>
#include <string>

#include "harness/problems/puzzle/search/case.h"
#include "harness/support/files.h"

namespace tiltjudge {

class MutantBuilder {
 public:
  /// Libraries are kept in `cache` by content. `original` is a .c or .cpp file.
  MutantBuilder(fs::path cache, const fs::path& original);

  /// A shared library with the program's `main`, or nothing if `source` does not compile.
  std::optional<fs::path> build(const std::string& source) const;

 private:
  fs::path cache_;
  std::string compiler_;
};

/// The index of the first case on which the library's `main` prints a wrong `count`, crashes, or
/// takes over 50 ms of CPU. It runs in a child process, with its globals restored for each board.
std::optional<std::size_t> first_failure_of(const fs::path& library, std::span<const Case> cases);

}  // namespace tiltjudge
