// One life of a warm worker: hands it batches, and holds each input to the limits of a cold run.
#pragma once

#include <optional>

#include "harness/run/sandbox/process_status.h"
#include "harness/run/sandbox/sandbox.h"
#include "harness/run/warm/exchange.h"

namespace tiltjudge::run {

/// An input that takes more than this share of a limit is left to a cold run, where start-up
/// counts too and nothing is compiled or allocated in advance.
inline constexpr double kSureShareOfLimit = 0.5;

class Session {
 public:
  /// Starts the worker. Stop it through `sandbox`, which must outlive this object.
  Session(Sandbox& sandbox, const Command& command, const Limits& limits);

  /// Waits until the worker is ready for its first batch. False if it never is.
  bool comes_up();

  /// As `Runner::run`, for a session that is not over.
  std::vector<Outcome> run(std::span<const std::string> inputs, const std::string& note,
                           double cutoff);

  /// Whether the worker is dead, or no longer fit for another batch.
  bool is_over() const { return over_; }

  /// Bytes on the worker's standard output that are in no reply.
  std::size_t unclaimed_output() const;

 private:
  enum class Event : std::uint8_t { kNone, kIdle, kEnded };

  Event next_event(int milliseconds);
  /// Less the time spent waiting for a core, where that could matter.
  double own_seconds(double wall_seconds, double wall_limit) const;
  /// Waits until the worker is idle, or else returns why it must be stopped.
  std::optional<Ending> watch_batch(double cutoff);
  /// What the batch's use of time and memory makes of its last input, if anything.
  std::optional<Ending> measure_batch(double wall_seconds);
  std::vector<Outcome> outcomes_cut_short(Ending failure);
  std::vector<Outcome> outcomes_of_whole_batch(double wall_seconds);

  Sandbox& sandbox_;
  Limits limits_;
  Exchange exchange_;
  Descriptor input_;
  Descriptor output_;
  // Both ends of each pipe stay open here, so that the death of a worker raises no SIGPIPE.
  Pipe wake_ = make_pipe();
  Pipe idle_ = make_pipe();
  std::uint32_t process_id_ = 0;
  ProcessStatus meter_;
  double cpu_before_batch_ = 0;
  bool over_ = false;
};

}  // namespace tiltjudge::run
