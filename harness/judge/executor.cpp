#include "harness/judge/executor.h"

namespace tiltjudge {
namespace {

/// The share of a warm worker's time that is spent on repeating its inputs fresh.
constexpr double kAuditShare = 0.03;
constexpr int kConfirmingRuns = 10;
/// What one fresh run has shown is real, so it gets more chances to recur while they are cheap.
constexpr int kMostConfirmingRuns = 200;
constexpr double kMoreConfirmingSeconds = 1;

}  // namespace

Executor::Executor(ExecutorPool& pool) : pool_(pool), fresh_(pool.subject_.fresh_backend()) {}

Screening Executor::screen(Batch batch) {
  follow_pool();
  return warm_ ? screen_warm(batch) : screen_fresh(batch);
}

Screening Executor::screen_fresh(Batch batch) {
  Screening screening = pool_.gate_.shared([&] { return fresh_->run(batch); });
  pool_.fresh_inputs_ += screening.ran;
  return screening;
}

Confirmation Executor::confirm(const Failure& suspicion) {
  const bool exclusive = suspicion.verdict == Verdict::kTimeLimit;
  const Budget more = budget(suspicion.warm_mode ? 0 : kMoreConfirmingSeconds);
  const auto may_run_again = [&](int runs) {
    if (is_costly(suspicion.verdict)) return runs == 0;
    return runs < kConfirmingRuns || (runs < kMostConfirmingRuns && !more.is_spent());
  };
  Confirmation result;
  while (!result.failure && may_run_again(result.runs)) {
    ++result.runs;
    result.failure = run_fresh(suspicion.input, exclusive);
    if (!exclusive && result.failure && result.failure->verdict == Verdict::kTimeLimit) {
      result.failure = run_fresh(suspicion.input, true);
    }
  }
  if (!result.failure) drop(suspicion.warm_mode);
  return result;
}

std::optional<Failure> Executor::repeat(const Failure& suspicion) {
  auto failure = run_fresh(suspicion.input, suspicion.verdict == Verdict::kTimeLimit);
  if (failure && failure->verdict == suspicion.verdict) return failure;
  // Near a limit, two honest runs may differ.
  if (!is_costly(suspicion.verdict)) drop(suspicion.warm_mode);
  return std::nullopt;
}

std::optional<Failure> Executor::audit(const std::string& input) {
  ++pool_.fresh_inputs_;
  auto failure = run_fresh(input);
  if (failure) drop(mode_);
  return failure;
}

std::optional<Failure> Executor::run_fresh(const std::string& input, bool exclusive) {
  const auto inputs = pool_.problem_.answered({&input, 1});
  const auto run = [&] { return fresh_->run(Batch(*inputs)); };
  Screening screening = exclusive ? pool_.gate_.exclusive(run) : pool_.gate_.shared(run);
  if (screening.misses.empty()) return std::nullopt;
  return std::move(screening.misses.front().failure);
}

Budget Executor::budget(double seconds) const { return {pool_.gate_, seconds}; }

void Executor::follow_pool() {
  for (std::size_t trusted = pool_.trusted_; mode_ != trusted; trusted = pool_.trusted_) {
    warm_.reset();
    mode_.reset();
    if (trusted >= pool_.modes_.size()) return;
    mode_ = trusted;
    warm_ = pool_.gate_.shared([&] { return pool_.subject_.warm_backend(pool_.modes_[trusted]); });
    if (!warm_) drop(mode_);
  }
}

Screening Executor::screen_warm(Batch batch) {
  const Stopwatch watch;
  Screening screening = pool_.gate_.shared([&] { return warm_->run(batch); });
  audit_seconds_due_ += kAuditShare * watch.seconds();
  std::vector<Miss> misses;
  for (auto& [index, suspicion] : screening.misses) {
    suspicion.warm_mode = mode_;
    if (suspicion.verdict != Verdict::kError) {
      misses.push_back({index, std::move(suspicion)});
    } else if (Screening again = screen_fresh(batch.slice(index, 1)); !again.misses.empty()) {
      misses.push_back({index, std::move(again.misses.front().failure)});
    } else {
      drop(mode_);
    }
  }
  screening.misses = std::move(misses);
  if (audit_seconds_due_ > 0) audit_one_of(batch, screening);
  return screening;
}

void Executor::audit_one_of(Batch batch, Screening& screening) {
  const std::size_t index = audits_++ % screening.ran;
  const auto next = std::ranges::lower_bound(screening.misses, index, {}, &Miss::index);
  if (next != screening.misses.end() && next->index == index) return;
  const Stopwatch watch;
  if (auto failure = audit(batch.text(index))) {
    screening.misses.insert(next, {index, std::move(*failure)});
  }
  audit_seconds_due_ -= watch.seconds();
}

/// Does nothing if another executor has dropped `mode` already.
void Executor::drop(std::optional<std::size_t> mode) {
  if (mode) pool_.trusted_.compare_exchange_strong(*mode, *mode + 1);
}

ExecutorPool::ExecutorPool(Subject& subject, const Problem& problem, ExclusiveGate& gate)
    : subject_(subject), problem_(problem), gate_(gate), modes_(subject.warm_modes()) {
  resize(1);
}

void ExecutorPool::resize(int count) {
  while (size() < count) executors_.emplace_back(*this);
  while (size() > count) executors_.pop_back();
}

std::string ExecutorPool::mode() const {
  if (const std::size_t trusted = trusted_; trusted < modes_.size()) return modes_[trusted];
  return subject_.is_program() ? "cold" : "in-process";
}

}  // namespace tiltjudge
