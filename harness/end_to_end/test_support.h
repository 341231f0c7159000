// For end-to-end tests: runs the real binary in a folder of the test's own.
#pragma once

#include <gmock/gmock.h>
#include <gtest/gtest.h>
#include <sys/types.h>

#include <functional>
#include <nlohmann/json_fwd.hpp>
#include <string>
#include <vector>

#include "harness/support/files.h"

namespace tiltjudge::testing {

using Words = std::vector<std::string>;

struct Ran {
  int status = -1;  ///< 128 plus the signal, if one ended it.
  std::string out;
  std::string err;

  nlohmann::json json() const;
};

/// What `check --json -` said of its only solution.
struct Judged {
  int status = -1;
  std::string verdict;
  std::string mode;
  std::string message;
  std::string board;  ///< Of the counterexample, as are the next two.
  std::string expected;
  std::string actual;
  std::string mistake;
  Words warning_kinds;
  long boards = 0;
  std::string text;  ///< What a person would have read.
};

/// A path in the source tree.
std::string source_path(const std::string& relative);

using Edits = std::vector<std::pair<std::string, std::string>>;

/// The text of a program in candidates/programs/accepted, after replacing each first string by
/// the second.
std::string accepted(const std::string& name, const Edits& edits = {});

/// Whether `program` is on PATH.
bool is_installed(const std::string& program);

/// Polls `done` for up to a minute.
bool eventually(const std::function<bool()>& done);

/// Each test has a working folder and a TMPDIR of its own. All share one build cache in the build
/// tree, unless they set XDG_CACHE_HOME.
class EndToEnd : public ::testing::Test {
 protected:
  EndToEnd();

  /// Writes a file in the working folder, and returns `name`.
  std::string write(const std::string& name, const std::string& bytes) const;
  fs::path path(const std::string& name = "") const { return folder_.path() / "work" / name; }
  fs::path temporary_folder() const { return folder_.path() / "tmp"; }
  /// For everything run from now on.
  void set_environment(const std::string& name, const std::string& value);

  /// Starts any program in the working folder; `finish` waits for it.
  pid_t start(const Words& command, const std::string& input = "");
  Ran finish(pid_t process);
  Ran run(const Words& command, const std::string& input = "") {
    return finish(start(command, input));
  }
  /// Runs a line of bash, in which `tiltjudge` is the binary under test.
  Ran shell(const std::string& line) { return run({"bash", "-c", line}); }

  static std::string binary();
  Ran tiltjudge(Words arguments, const std::string& input = "");
  /// `check FILE --seed 1 --boards 200 --json - --details --no-suspects`, then `more`, which
  /// overrides.
  Judged check(const std::string& file, const Words& more = {});
  /// From now on, `check` leaves out `--no-suspects`.
  void find_suspects() { finds_suspects_ = true; }

 private:
  bool finds_suspects_ = false;
  TempFolder folder_;
  Words environment_;
  std::vector<pid_t> started_;
};

}  // namespace tiltjudge::testing
