// For tests that run one program both warm and cold. Each test program reads a word and performs
// the antic of that name.
#pragma once

#include <gmock/gmock.h>

#include <cstdlib>
#include <memory>
#include <string>
#include <vector>

#include "harness/report/catalogue/catalogue.h"
#include "harness/run/program.h"
#include "harness/support/errors.h"
#include "harness/support/files.h"

namespace tiltjudge::run {

using Inputs = std::vector<std::string>;

/// A program, and one of its warm modes.
struct Subject {
  std::string language;
  std::string mode;
  std::string file_name;
  const char* source;

  friend void PrintTo(const Subject& subject, std::ostream* out) {
    *out << subject.language << "/" << subject.mode;
  }
};

class WarmTest : public testing::Test {
 public:
  /// One cache in the build tree, so that each program is compiled once for all tests.
  static void SetUpTestSuite() { ASSERT_EQ(setenv("XDG_CACHE_HOME", TILTJUDGE_TEST_CACHE, 1), 0); }

 protected:
  /// Skips the test if the toolchain is missing: return if `IsSkipped()` or `HasFatalFailure()`.
  void prepare(const Subject& subject, Settings settings = {}) {
    warm_.reset();
    settings.language = subject.language;
    write_file(folder_.path() / subject.file_name, subject.source);
    try {
      Build result = build(folder_.path() / subject.file_name, settings);
      if (const auto* error = std::get_if<CompileError>(&result))
        FAIL() << words_for(error->message);
      program_ = std::move(std::get<std::unique_ptr<Program>>(result));
    } catch (const InputError& missing) {
      GTEST_SKIP() << missing.what();
    }
    ASSERT_THAT(program_->warm_modes(), testing::Contains(subject.mode));
    warm_ = program_->warm_runner(subject.mode);
  }

  /// An outcome for every input, however many calls that takes.
  std::vector<Outcome> run_warm(const Inputs& inputs) {
    if (!warm_) throw std::logic_error("the worker did not start");
    std::vector<Outcome> all;
    while (all.size() < inputs.size()) {
      const std::vector<Outcome> some = warm_->run(std::span(inputs).subspan(all.size()));
      if (some.empty()) throw std::logic_error("no outcome");
      all.insert(all.end(), some.begin(), some.end());
    }
    return all;
  }

  Outcome run_cold(const std::string& input) {
    return program_->cold_runner()->run(Inputs{input}).at(0);
  }

  /// Each antic ends as `ending` when cold. Warm, after the others and after itself, it ends the
  /// same way and prints the same.
  void expect_as_cold(const Inputs& antics, Ending ending = Ending::kFinished) {
    Inputs twice = antics;
    twice.insert(twice.end(), antics.begin(), antics.end());
    const std::vector<Outcome> warm = run_warm(twice);
    for (std::size_t index = 0; index < antics.size(); ++index) {
      const Outcome cold = run_cold(antics[index]);
      SCOPED_TRACE(antics[index] + ": " + cold.errors);
      EXPECT_EQ(cold.ending, ending);
      for (const Outcome& outcome : {warm[index], warm[index + antics.size()]}) {
        EXPECT_EQ(outcome.ending, ending);
        if (ending != Ending::kFinished) continue;
        EXPECT_EQ(outcome.output, cold.output);
      }
    }
  }

  /// In mid-batch, `antic` ends as one of `endings`, and the inputs around it are unharmed.
  void expect_pinned(const std::string& antic, const std::vector<Ending>& endings) {
    SCOPED_TRACE(antic);
    const std::vector<Outcome> warm = run_warm({"one", "two", antic, "three"});
    EXPECT_EQ(warm[0].output, "one\n");
    EXPECT_EQ(warm[1].output, "two\n");
    EXPECT_THAT(endings, testing::Contains(warm[2].ending));
    EXPECT_EQ(warm[3].output, "three\n");
  }

  TempFolder folder_;
  std::unique_ptr<Program> program_;
  std::unique_ptr<Runner> warm_;
};

inline Settings with_limits(double seconds, int megabytes) {
  Settings settings;
  settings.time_limit = seconds;
  settings.memory_limit = megabytes;
  return settings;
}

inline Settings with_input_file() {
  Settings settings;
  settings.input_file = "input.txt";
  return settings;
}

}  // namespace tiltjudge::run

#define PREPARE(...)    \
  prepare(__VA_ARGS__); \
  if (IsSkipped() || HasFatalFailure()) return
