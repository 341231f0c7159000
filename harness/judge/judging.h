// What the two halves of the loop share while one subject is judged.
#pragma once

#include <stop_token>

#include "harness/judge/executor.h"
#include "harness/judge/plan.h"
#include "harness/judge/spare_cores.h"

namespace tiltjudge {

/// All that it refers to outlives it.
class Judging {
 public:
  Judging(Subject& subject, const Problem& problem, const Plan& plan, ExclusiveGate& gate,
          SpareCores& cores, Result& result);
  ~Judging();
  Judging(const Judging&) = delete;
  Judging& operator=(const Judging&) = delete;

  /// The estimate is cut to the budget.
  void show(Progress progress);
  /// Before a run that may well take the whole time limit.
  void show_long_wait();
  /// Passes on what is known so far.
  void announce(Stage stage) const;

  /// Has the inspector read the source while the first worker is built, if a core is spare.
  void read_ahead();
  /// Has the inspector get ready for `verdict` beside the run, if a core is spare.
  void build_ahead(Verdict verdict);
  /// With a budget, does that off its clock. Throws `OutOfTime` if it would be of no use.
  void build_now(Verdict verdict);

  /// Calls `work`. If the budget ends it, notes `left_out` for the warning and returns false.
  bool in_time(const char* left_out, const std::function<void()>& work);
  void leave_out(Message what) { left_out_.push_back(std::move(what)); }
  /// Adds the warning `incomplete`, if anything was left out.
  void warn_of_what_was_left_out();

  Subject& subject;
  const Problem& problem;
  const Plan& plan;
  ExclusiveGate& gate;
  SpareCores& cores;
  Result& result;
  ExecutorPool executors;

 private:
  std::function<void()> preparation(Verdict verdict) const;

  Stopwatch clock_;
  Messages left_out_;
  std::stop_source end_;
  std::vector<std::future<void>> builds_;
};

}  // namespace tiltjudge
