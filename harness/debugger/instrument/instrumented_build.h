// One build of a source, in which any of many edits can be tried without compiling.
#pragma once

#include <memory>
#include <span>

#include "harness/debugger/instrument/instrument.h"
#include "harness/run/program.h"

namespace tiltjudge::debugger {

enum class Tracing : std::uint8_t {
  kNone,
  kFirstVisits,
  kAllVisits,  ///< Up to 50,000, and then the first of each site.
};

/// What to do in the next runs.
struct Experiment {
  int edit = -1;  ///< An index into the build's edits; negative for the source as it is.
  std::int64_t most_ticks = INT32_MAX;
  Tracing tracing = Tracing::kNone;
  int fill_byte = 0;
  /// With `fill_byte`: the one `Unset` that gets it, or 0 for all. To a watch: how many sightings
  /// to print. To a forced condition: 1 for false, 2 for true, or 2 + n to turn its nth outcome.
  int argument = 0;
};

/// What a watch saw.
struct Sighting {
  std::int64_t ticks = 0;
  std::size_t visits = 0;          ///< Of `Observation::reached`, those that came before it.
  std::vector<int> values = {};    ///< -2 stands for any number below -1 or above 9,999.
  std::vector<int> operands = {};  ///< For each value, the operand that held it.
};

struct Observation {
  run::Ending ending = run::Ending::kFinished;  ///< Running out of ticks is `kCpuLimit`.
  std::string output = {};
  std::vector<int> reached = {};  ///< Sites, in the order of the visits that were traced.
  std::int64_t ticks = 0;  ///< At least half of the true number; unless traced, 0 if that is small.
  int busiest_block = 0;   ///< If it ran out of ticks, and was traced.
  bool ran_out_of_ticks = false;
  std::vector<Sighting> sightings = {};

  bool finished() const { return ending == run::Ending::kFinished; }
  bool was_stopped() const {
    return ending == run::Ending::kCpuLimit || ending == run::Ending::kWallLimit;
  }
};

/// Runs experiments for one thread.
class Experimenter {
 public:
  virtual ~Experimenter() = default;

  /// As `run::Runner::run`: a prefix of `inputs`, up to the first that does not finish.
  virtual std::vector<Observation> run(const Experiment& experiment,
                                       std::span<const std::string> inputs) = 0;
};

/// Safe to use from several threads. It must outlive its experimenters.
class InstrumentedBuild {
 public:
  virtual ~InstrumentedBuild() = default;

  /// Builds and starts a worker, in the fastest mode that works.
  virtual std::unique_ptr<Experimenter> experimenter() const = 0;

  std::set<int> held;         ///< The edits that can be switched on.
  std::vector<int> left_out;  ///< Those that did not fit, and need another build.
  std::vector<Unset> unset;
  std::set<const Node*> spared;  ///< As in its `Recipe`.
};

/// Edits that did not compile: the code of the site, and that of the edit.
using Refused = std::set<std::pair<std::string, std::string>>;

/// All that the search needs of front ends and compilers.
class Instrumenter {
 public:
  virtual ~Instrumenter() = default;

  /// As `source::parse`.
  virtual std::unique_ptr<Tree> parse(std::string text) const = 0;

  /// Builds in as many of the switchable `edits` as fit and compile, the first first. Null if even
  /// none does not compile. It leaves out what `refused` holds, and adds what the compiler refuses.
  /// The other arguments must outlive the result.
  virtual std::unique_ptr<InstrumentedBuild> build(const Tree& tree, const Sites& sites,
                                                   std::span<const Edit> edits,
                                                   Refused& refused) const = 0;
};

/// For other texts of `program`, which must outlive it.
std::unique_ptr<Instrumenter> instrumenter_for(const run::Program& program);

}  // namespace tiltjudge::debugger
