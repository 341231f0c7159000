#include "harness/judge/judging.h"

#include "harness/judge/inspector.h"

namespace tiltjudge {
namespace {

/// A run that the budget ended is worth a word if it lasted a moment, and so many times the worst.
constexpr double kMomentSeconds = 0.1;
constexpr double kUsualSpread = 2;

}  // namespace

Judging::Judging(Subject& subject, const Problem& problem, const Plan& plan, ExclusiveGate& gate,
                 SpareCores& cores, Result& result)
    : subject(subject),
      problem(problem),
      plan(plan),
      gate(gate),
      cores(cores),
      result(result),
      executors(subject, problem, gate, plan.budget) {}

Judging::~Judging() {
  end_.request_stop();
  result.runs.mode = executors.mode();
}

void Judging::show(Progress progress) {
  progress.name = result.name;
  if (const Deadline& deadline = executors.deadline(); deadline.is_set())
    progress.seconds_left =
        std::min(progress.seconds_left.value_or(INFINITY), deadline.seconds_left());
  plan.on_progress(progress);
}

void Judging::show_long_wait() {
  show({.phase = Phase::kConfirming, .seconds_left = subject.time_limit()});
}

void Judging::announce(Stage stage) const {
  if (!plan.on_stage) return;
  Result known = result;
  known.runs.mode = executors.mode();
  known.seconds += clock_.seconds();
  subject.describe(known);
  plan.on_stage(known, stage);
}

std::function<void()> Judging::preparation(Verdict verdict) const {
  return [inspector = subject.inspector(), verdict, stop = end_.get_token(),
          input = result.counterexample ? result.counterexample->found : ""] {
    inspector->prepare(verdict, input, stop);
  };
}

void Judging::read_ahead() {
  const Inspector* inspector = subject.inspector();
  if (inspector == nullptr || !plan.finds_suspects || !cores.has_any()) return;
  // It borrows no core, since `build_ahead` will want one before this is done.
  builds_.push_back(std::async(std::launch::async, [=] { inspector->read_source(); }));
}

void Judging::build_ahead(Verdict verdict) {
  if (subject.inspector() == nullptr) return;
  // What it throws is dropped, as whoever needs the build meets the same.
  if (auto build = cores.lend_to(preparation(verdict))) builds_.push_back(std::move(*build));
}

void Judging::build_now(Verdict verdict) {
  Deadline& deadline = executors.deadline();
  if (deadline.has_passed()) throw OutOfTime();
  if (deadline.is_set()) deadline.stand_still_for(preparation(verdict));
}

bool Judging::in_time(const char* left_out, const std::function<void()>& work) try {
  work();
  return true;
} catch (const OutOfTime&) {
  leave_out(Message(left_out));
  return false;
}

void Judging::warn_of_what_was_left_out() {
  if (left_out_.empty()) return;
  Warning warning{"incomplete", Message("warning.incomplete", {{"seconds", plan.budget.value_or(0)},
                                                               {"parts", left_out_}})};
  Result measured;
  subject.describe(measured);
  const double usual = kUsualSpread * measured.runs.worst.value_or(Usage{}).cpu_seconds;
  const auto& unfinished = executors.unfinished();
  if (unfinished && unfinished->seconds > std::max(usual, kMomentSeconds) &&
      !result.counterexample) {
    warning.message =
        both(warning.message, Message("warning.unfinished", {{"seconds", unfinished->seconds}}));
    warning.input = unfinished->input;
  }
  result.warnings.push_back(std::move(warning));
}

}  // namespace tiltjudge
