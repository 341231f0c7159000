// What the loop asks of whoever can look inside a program. harness/debugger answers.
#pragma once

#include <filesystem>
#include <stop_token>

#include "harness/judge/deadline.h"
#include "harness/judge/explanation_time.h"
#include "harness/judge/plan.h"
#include "harness/judge/problem.h"
#include "harness/run/program.h"

namespace tiltjudge {

/// The kind of the warning that a program reads memory that it never set.
inline constexpr std::string_view kUninitialised = "uninitialised";

class Inspector {
 public:
  virtual ~Inspector() = default;

  /// Whether `check_accepted` has anything to do.
  virtual bool checks_memory() const = 0;

  /// Leaves in the cache what is needed after any verdict. It may run beside all the others.
  virtual void read_source() const = 0;
  /// Gets ready for the next two after `verdict`, which `input` has shown if it is a failure. It
  /// may run beside them. Once `stop` is requested, neither will be called.
  virtual void prepare(Verdict verdict, const std::string& input, std::stop_token stop) = 0;

  /// Warns of what checks of memory find on `inputs`, and of any check that could not be made.
  virtual std::vector<Warning> check_accepted(std::span<const std::string> inputs,
                                              const Deadline& deadline) = 0;

  /// Adds warnings and suspect lines to a result that has a counterexample. Throws `OutOfTime`
  /// once it has added what `deadline` left time for. `time` only shortens the search.
  virtual void examine_failure(Result& result, const Deadline& deadline,
                               const ExplanationTime& time) = 0;
};

/// All of it outlives the inspector.
struct Inspection {
  const std::filesystem::path& source;
  const run::Program& program;
  const Problem& problem;
  const Plan& plan;
  ExclusiveGate& gate;
};

using MakeInspector = std::function<std::unique_ptr<Inspector>(const Inspection&)>;

}  // namespace tiltjudge
