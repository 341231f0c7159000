// Whatever is being judged, a built-in solver or somebody's program, behind one interface.
#pragma once

#include <cmath>
#include <memory>

#include "harness/findings/result.h"
#include "harness/judge/inputs.h"

namespace tiltjudge {

class Inspector;

struct Miss {
  std::size_t index;
  Failure failure;
};

struct Screening {
  std::size_t ran = 0;            ///< A non-empty prefix of the batch.
  std::vector<Miss> misses = {};  ///< In order.
  double cpu_seconds = 0;         ///< That a program took for them.
};

/// Runs a subject in one mode, for one thread.
class Backend {
 public:
  virtual ~Backend() = default;

  /// A warm backend gives the verdict `kError` to an input that only a fresh run can decide.
  virtual Screening run(Batch batch) = 0;

  /// From now on, an input that takes longer is a `kTimeLimit` that `was_cut_off`.
  virtual void cut_off_after(double /*seconds*/) {}
};

/// Safe to use from several threads.
class Subject {
 public:
  virtual ~Subject() = default;

  /// Nothing that one input leaves behind reaches the next. Only this can convict.
  virtual std::unique_ptr<Backend> fresh_backend() = 0;
  /// The names of quicker modes, fastest first.
  virtual std::vector<std::string> warm_modes() const { return {}; }
  /// Null if the subject cannot be prepared for that mode.
  virtual std::unique_ptr<Backend> warm_backend(const std::string& /*mode*/) { return nullptr; }

  /// Whether it runs in processes, whose time and memory fresh runs measure.
  virtual bool is_program() const { return false; }
  /// Seconds of CPU for one input.
  virtual double time_limit() const { return INFINITY; }

  /// Throws `InputError` if the machine is to blame for a failure in a fresh run.
  virtual void rule_out_the_machine(const Failure& /*failure*/) {}
  /// What the sandbox refused it on the way to `failure`. May be empty.
  virtual Message refusal(const Failure& /*failure*/) { return {}; }
  /// Null if nobody can look inside it.
  virtual Inspector* inspector() { return nullptr; }

  /// Adds the language, the worst time and memory, and any warnings.
  virtual void describe(Result& /*result*/) const {}
};

}  // namespace tiltjudge
