// One instrumented build of a source, in which any of many edits can be tried without compiling.
#pragma once

#include <memory>
#include <set>
#include <span>

#include "harness/debugger/instrument/instrument.h"
#include "harness/run/program.h"

namespace tiltjudge::debugger {

/// What to do in the next runs.
struct Experiment {
  int edit = -1;  ///< An index into the lab's edits; negative for the source as it is.
  std::int64_t most_ticks = INT32_MAX;
  bool traces = false;
  int fill_byte = 0;
  int filled = 0;  ///< The one `Unset` that gets that byte, or 0 for all.
};

struct Observation {
  run::Ending ending = run::Ending::kFinished;  ///< Running out of ticks is `kCpuLimit`.
  std::string output = {};
  std::vector<int> reached = {};  ///< Sites, in the order in which they were first reached.
  std::int64_t ticks = 0;         ///< At least half of the true number. Only if traced.
  int busiest_body = 0;           ///< If it ran out of ticks.

  bool finished() const { return ending == run::Ending::kFinished; }
  bool was_stopped() const {
    return ending == run::Ending::kCpuLimit || ending == run::Ending::kWallLimit;
  }
};

/// Edits that did not compile: the code of the site, and that of the edit.
using Refused = std::set<std::pair<std::string, std::string>>;

/// Safe to use from several threads. Its arguments must outlive it.
class Lab {
 public:
  /// Builds in as many of the switchable `edits` as fit and compile, the first first. Null if even
  /// none does not compile. It leaves out what `refused` holds, and adds what the compiler refuses.
  static std::unique_ptr<Lab> build(const run::Program& program, const Outline& code,
                                    const Sites& sites, std::span<const Edit> edits,
                                    Refused* refused = nullptr);

  bool holds(int edit) const { return held_.contains(edit); }
  /// Those that did not fit, and need another lab.
  const std::vector<int>& left_out() const { return left_out_; }
  const std::vector<Unset>& unset() const { return unset_; }

  /// Runs experiments for one thread, in the fastest mode that works.
  class Bench {
   public:
    explicit Bench(const Lab& lab) : lab_(lab), modes_(lab.program_->warm_modes()) {}

    /// Builds and starts its worker, which the first run would do otherwise.
    void warm_up();

    /// As `run::Runner::run`: a prefix of `inputs`, up to the first that does not finish.
    std::vector<Observation> run(const Experiment& experiment, std::span<const std::string> inputs);

   private:
    std::unique_ptr<run::Runner> next_runner();

    const Lab& lab_;
    std::vector<std::string> modes_;  ///< Not yet tried.
    std::unique_ptr<run::Runner> runner_;
    bool has_worked_ = false;
  };

 private:
  explicit Lab(std::span<const Edit> edits) : edits_(edits) {}

  std::string note_for(const Experiment& experiment) const;

  std::span<const Edit> edits_;
  std::set<int> held_;
  std::vector<int> left_out_;
  std::vector<Unset> unset_;
  std::unique_ptr<run::Program> program_;
};

}  // namespace tiltjudge::debugger
