#include "harness/judge/executor.h"

namespace tiltjudge {
namespace {

/// The share of a warm worker's time that is spent on repeating its inputs fresh.
constexpr double kSpotCheckShare = 0.03;
constexpr int kConfirmingRuns = 10;
/// What one fresh run has shown is real, so it gets more chances to recur while they are cheap.
constexpr int kMostConfirmingRuns = 200;
constexpr double kMoreConfirmingSeconds = 1;
/// Patience starts at this share of the time limit, and grows to a multiple of a slow run's time.
constexpr double kFirstPatience = 1.0 / 16;
constexpr double kLeastPatienceSeconds = 0.1;
constexpr double kPatienceGrowth = 4;

/// Close to the limit, cutting off saves nothing.
double patience_within(double limit, double wanted) {
  return 2 * wanted > limit ? INFINITY : wanted;
}

}  // namespace

Executor::Executor(ExecutorPool& pool) : pool_(pool) {}

Screening Executor::screen(Batch batch) {
  warm_up();
  batch = pool_.gate_.shared([&] { return batch.ready(); });
  return warm_ ? screen_warm(batch) : screen_fresh(batch);
}

Screening Executor::screen_fresh(Batch batch) {
  batch = pool_.gate_.shared([&] { return batch.ready(); });
  Screening screening = run_on(fresh(), batch, pool_.patience_);
  pool_.fresh_inputs_ += screening.ran;
  return screening;
}

bool Executor::vouch_for(Batch batch, const Miss& miss) {
  std::optional<Printed> output;
  if (miss.failure.verdict == Verdict::kWrongAnswer)
    output = {miss.failure.output, miss.failure.output.size() < kKeptOutput};
  bool stands = true;
  pool_.deadline_.stand_still_for([&] {
    stands = pool_.gate_.shared(
        [&] { return batch.inputs().vouch_for(batch.offset() + miss.index, output); });
  });
  return stands;
}

Confirmation Executor::confirm(const Failure& suspicion) {
  const bool exclusive = suspicion.verdict == Verdict::kTimeLimit;
  const Budget more = budget(suspicion.warm_mode ? 0 : kMoreConfirmingSeconds);
  const auto may_run_again = [&](int runs) {
    if (is_costly(suspicion.verdict)) return runs == 0;
    return runs < kConfirmingRuns || (runs < kMostConfirmingRuns && !more.is_spent());
  };
  const double patience = pool_.patience_;
  Confirmation result;
  while (!result.failure && may_run_again(result.runs)) {
    ++result.runs;
    result.failure = run_fresh(suspicion.input, exclusive);
    if (!exclusive && result.failure && result.failure->verdict == Verdict::kTimeLimit) {
      result.failure = run_fresh(suspicion.input, true);
    }
  }
  if (result.failure) return result;
  if (!suspicion.was_cut_off) {
    drop(suspicion.warm_mode);
  } else if (pool_.patience_ == patience) {
    pool_.patience_ = patience_within(time_limit(), 2 * patience);
  }
  return result;
}

std::optional<Failure> Executor::repeat(const Failure& suspicion) {
  auto failure = run_fresh(suspicion.input);
  if (failure && failure->verdict == suspicion.verdict) return failure;
  drop(suspicion.warm_mode);
  return std::nullopt;
}

std::optional<Failure> Executor::spot_check(const std::string& input) {
  ++pool_.fresh_inputs_;
  auto failure = run_fresh(input);
  if (failure) drop(mode_);
  return failure;
}

std::optional<Failure> Executor::run_fresh(const std::string& input, bool exclusive) {
  const auto inputs = pool_.problem_.answered({&input, 1});
  const Batch batch = pool_.gate_.shared([&] { return Batch(*inputs).ready(); });
  const Stopwatch watch;
  Screening screening = run_on(fresh(), batch, INFINITY, exclusive);
  if (screening.misses.empty() || !is_runaway(screening.misses.front().failure.verdict)) {
    // A program that sleeps takes no CPU time, and is cut off by the wall clock.
    const double seconds = exclusive ? watch.seconds() : screening.cpu_seconds;
    if (2 * seconds > pool_.patience_)
      pool_.patience_ = patience_within(time_limit(), kPatienceGrowth * seconds);
  }
  if (screening.misses.empty()) return std::nullopt;
  return std::move(screening.misses.front().failure);
}

Budget Executor::budget(double seconds) const { return {pool_.gate_, seconds}; }

double Executor::time_limit() const { return pool_.subject_.time_limit(); }

Backend& Executor::fresh() {
  if (!fresh_) fresh_ = pool_.subject_.fresh_backend();
  return *fresh_;
}

Screening Executor::run_on(Backend& backend, Batch batch, double patience, bool exclusive) {
  double left = 0;
  const auto run = [&] {
    left = pool_.deadline_.seconds_left();
    if (left <= 0) throw OutOfTime();
    backend.cut_off_after(std::min(patience, left));
    return backend.run(batch);
  };
  const Stopwatch watch;
  Screening screening = exclusive ? pool_.gate_.exclusive(run) : pool_.gate_.shared(run);
  if (exclusive) pool_.deadline_.charge(watch.seconds());
  if (left > patience || screening.misses.empty() || !screening.misses.back().failure.was_cut_off)
    return screening;
  pool_.note_unfinished({std::move(screening.misses.back().failure.input), left});
  screening.misses.pop_back();
  if (--screening.ran == 0) throw OutOfTime();
  return screening;
}

void Executor::warm_up() {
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
  Screening screening = run_on(*warm_, batch, pool_.patience_);
  spot_check_seconds_due_ += kSpotCheckShare * watch.seconds();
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
  if (spot_check_seconds_due_ > 0) spot_check_one_of(batch, screening);
  return screening;
}

void Executor::spot_check_one_of(Batch batch, Screening& screening) {
  const std::size_t index = spot_checks_++ % screening.ran;
  const auto next = std::ranges::lower_bound(screening.misses, index, {}, &Miss::index);
  if (next != screening.misses.end() && next->index == index) return;
  const Stopwatch watch;
  if (auto failure = spot_check(batch.text(index))) {
    screening.misses.insert(next, {index, std::move(*failure)});
  }
  spot_check_seconds_due_ -= watch.seconds();
}

/// Does nothing if another executor has dropped `mode` already.
void Executor::drop(std::optional<std::size_t> mode) {
  if (mode) pool_.trusted_.compare_exchange_strong(*mode, *mode + 1);
}

ExecutorPool::ExecutorPool(Subject& subject, const Problem& problem, ExclusiveGate& gate,
                           std::optional<double> budget)
    : subject_(subject),
      problem_(problem),
      gate_(gate),
      modes_(subject.warm_modes()),
      patience_(
          patience_within(subject.time_limit(),
                          std::max(kFirstPatience * subject.time_limit(), kLeastPatienceSeconds))),
      deadline_(gate, budget) {}

Executor& ExecutorPool::operator[](std::size_t index) {
  while (executors_.size() <= index) executors_.emplace_back(*this);
  return executors_[index];
}

void ExecutorPool::keep_one() {
  while (executors_.size() > 1) executors_.pop_back();
}

void ExecutorPool::note_unfinished(Unfinished run) {
  const std::lock_guard lock(mutex_);
  if (!unfinished_ || run.seconds > unfinished_->seconds) unfinished_ = std::move(run);
}

std::string ExecutorPool::mode() const {
  if (const std::size_t trusted = trusted_; trusted < modes_.size()) return modes_[trusted];
  return subject_.is_program() ? "cold" : "in-process";
}

}  // namespace tiltjudge
