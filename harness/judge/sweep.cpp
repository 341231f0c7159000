#include "harness/judge/sweep.h"

#include <condition_variable>
#include <map>

#include "harness/support/interrupt.h"

namespace tiltjudge {
namespace {

/// A thread claims as many inputs as it runs in about this time.
constexpr double kClaimSeconds = 0.05;
/// See `SweepOptions::alone_for`.
constexpr double kAloneSeconds = 0.25;

/// Some inputs of one part. Claims are numbered in the order of the source.
struct Claim {
  std::uint64_t number = 0;
  std::uint64_t part = 0;
  std::size_t begin = 0;
  std::size_t end = 0;
};

/// Hands out claims, and puts what comes back into the order of the source.
class Ledger {
 public:
  Ledger(const Source& source, const Problem& problem, const SweepOptions& options)
      : source_(source), options_(options) {
    result_.coverage = problem.coverage_counter();
  }

  std::optional<Claim> claim(std::size_t inputs) {
    const std::lock_guard lock(mutex_);
    if (next_.part >= source_.parts || is_moot(next_)) return std::nullopt;
    Claim claim = next_;
    const bool rest_of_part = claim.begin + inputs >= kPartSize;
    claim.end = rest_of_part ? SIZE_MAX : claim.begin + inputs;
    next_ = rest_of_part ? Claim{claim.number + 1, claim.part + 1}
                         : Claim{claim.number + 1, claim.part, claim.end};
    return claim;
  }

  /// Whether time is up, or nothing in `claim` can be the first failure any more.
  bool is_moot(const Claim& claim) const {
    return claim.number >= moot_from_ ||
           (claim.number > 0 && options_.budget != nullptr && options_.budget->is_spent());
  }

  /// Waits until all earlier claims are closed. False if one of them has a finding.
  bool wait_for_turn(const Claim& claim) {
    std::unique_lock lock(mutex_);
    changed_.wait(lock, [&] { return settled_ == claim.number || claim.number >= moot_from_; });
    return claim.number < moot_from_;
  }

  bool has_unclaimed() {
    const std::lock_guard lock(mutex_);
    return next_.part < source_.parts && !is_moot(next_);
  }

  /// The inputs that are settled.
  std::uint64_t inputs() {
    const std::lock_guard lock(mutex_);
    return result_.inputs;
  }

  void close(const Claim& claim, std::uint64_t inputs, std::optional<Finding> finding) {
    const std::lock_guard lock(mutex_);
    if (finding && claim.number < finding_claim_) {
      finding_claim_ = claim.number;
      moot_from_ = std::min<std::uint64_t>(moot_from_, claim.number + 1);
      result_.finding = std::move(finding);
    }
    unsettled_[claim.number] = inputs;
    while (settled_ <= finding_claim_ && unsettled_.contains(settled_)) {
      result_.inputs += unsettled_.extract(settled_++).mapped();
    }
    changed_.notify_all();
    if (options_.on_progress) options_.on_progress(result_.inputs, next_.part);
  }

  void note_unrepeated(const Failure& failure) {
    const std::lock_guard lock(mutex_);
    if (!result_.unrepeated) result_.unrepeated = failure;
  }

  void retire(const CoverageCounter& coverage, double cpu_seconds,
              const std::exception_ptr& error) {
    const std::lock_guard lock(mutex_);
    result_.cpu_seconds += cpu_seconds;
    result_.coverage->merge(coverage);
    if (error) moot_from_ = 0;
    if (!result_.error) result_.error = error;
    changed_.notify_all();
  }

  Sweep finish() {
    for (const auto& [number, inputs] : unsettled_) {
      if (number <= finding_claim_) result_.inputs += inputs;
    }
    return std::move(result_);
  }

 private:
  const Source& source_;
  const SweepOptions& options_;
  std::mutex mutex_;
  std::condition_variable changed_;
  Claim next_;
  std::atomic<std::uint64_t> moot_from_ = UINT64_MAX;
  std::uint64_t finding_claim_ = UINT64_MAX;
  std::uint64_t settled_ = 0;
  std::map<std::uint64_t, std::uint64_t> unsettled_;  ///< Inputs run, by claim.
  Sweep result_;
};

/// One thread of a sweep.
class Sweeper {
 public:
  Sweeper(const Source& source, const Problem& problem, Executor& executor, Ledger& ledger,
          const SweepOptions& options)
      : source_(source),
        executor_(executor),
        ledger_(ledger),
        options_(options),
        coverage_(problem.coverage_counter()) {}

  /// Calls `before_work` whenever there is some for it.
  void run(const std::function<void()>& before_work = {}) {
    std::exception_ptr error;
    try {
      while (const auto claim = ledger_.claim(claim_size_)) work_through(*claim, before_work);
    } catch (...) {
      error = std::current_exception();
    }
    ledger_.retire(*coverage_, cpu_seconds_, error);
  }

 private:
  Batch inputs_of(const Claim& claim) {
    if (part_ != claim.part) inputs_ = source_.part(claim.part);
    part_ = claim.part;
    return Batch(*inputs_).slice(claim.begin, claim.end - claim.begin);
  }

  void work_through(const Claim& claim, const std::function<void()>& before_work) {
    throw_if_interrupted();
    const Batch batch = inputs_of(claim);
    const Stopwatch watch;
    std::size_t done = 0;
    std::optional<Finding> finding;
    try {
      while (done < batch.size() && !finding && (done == 0 || !ledger_.is_moot(claim))) {
        if (before_work) before_work();
        const std::size_t settled = screen(claim, batch.slice(done), finding);
        if (options_.distinct != nullptr) options_.distinct->add(batch.slice(done, settled));
        done += settled;
      }
    } catch (const OutOfTime&) {
      close(claim, batch.slice(0, done), {});
      throw;
    }
    if (done > 0) {
      const double in_time = kClaimSeconds * static_cast<double>(done) / (watch.seconds() + 1e-9);
      claim_size_ = std::clamp<std::size_t>(in_time, 1, std::min(8 * claim_size_, kPartSize));
    }
    close(claim, batch.slice(0, done), std::move(finding));
  }

  void close(const Claim& claim, Batch done, std::optional<Finding> finding) {
    coverage_->count(done, options_.count_in_detail);
    ledger_.close(claim, done.size(), std::move(finding));
  }

  Screening first_look(Batch batch) {
    if (options_.freshness == Freshness::kAny) return executor_.screen(batch);
    if (options_.freshness == Freshness::kFresh) return executor_.screen_fresh(batch);
    Screening screening{1};
    if (auto failure = executor_.spot_check(batch.text(0))) screening.misses = {{0, *failure}};
    return screening;
  }

  /// Returns how many inputs are settled. After a false alarm the rest are screened anew.
  std::size_t screen(const Claim& claim, Batch batch, std::optional<Finding>& finding) {
    const Screening screening = first_look(batch);
    cpu_seconds_ += screening.cpu_seconds;
    if (screening.misses.empty()) return screening.ran;
    const auto& [index, suspicion] = screening.misses.front();
    if (is_costly(suspicion.verdict)) {
      // Several threads meet a hang at once, and only the first of them is worth the wait.
      if (!ledger_.wait_for_turn(claim)) return index + 1;
      if (options_.on_long_wait) options_.on_long_wait();
    }
    if (!executor_.vouch_for(batch, screening.misses.front())) return index + 1;
    if (const auto [failure, runs] = executor_.confirm(suspicion); failure) {
      finding = {*failure, runs, part_, batch.inputs().maker(batch.offset() + index),
                 batch.offset() + index};
    } else if (!suspicion.warm_mode && suspicion.verdict != Verdict::kTimeLimit) {
      // A time limit that was met once the harness was quiet is no fault of the solution.
      ledger_.note_unrepeated(suspicion);
    }
    return index + 1;
  }

  const Source& source_;
  Executor& executor_;
  Ledger& ledger_;
  const SweepOptions& options_;
  std::unique_ptr<CoverageCounter> coverage_;
  double cpu_seconds_ = 0;
  std::size_t claim_size_ = 1;
  std::uint64_t part_ = UINT64_MAX;  ///< That `inputs_` holds.
  std::unique_ptr<Inputs> inputs_;
};

}  // namespace

Sweep sweep(const Source& source, const Problem& problem, ExecutorPool& executors,
            SpareCores& cores, const SweepOptions& options) {
  Ledger ledger(source, problem, options);
  const Stopwatch watch;
  std::vector<std::future<void>> helpers;
  const auto find_help = [&] {
    if (!cores.has_any() ||
        (watch.seconds() < kAloneSeconds && ledger.inputs() < options.alone_for))
      return;
    // A helper ends only when the work does, so each needs an executor of its own.
    while (ledger.has_unclaimed()) {
      auto helper = cores.lend_to([&, executor = &executors[helpers.size() + 1]] {
        Sweeper(source, problem, *executor, ledger, options).run();
      });
      if (!helper) break;
      helpers.push_back(std::move(*helper));
    }
  };
  Sweeper(source, problem, executors[0], ledger, options).run(find_help);
  for (std::future<void>& helper : helpers) helper.get();
  return ledger.finish();
}

}  // namespace tiltjudge
