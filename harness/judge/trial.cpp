#include "harness/judge/trial.h"

#include <fmt/core.h>

#include <utility>

#include "harness/boards/portfolio.h"
#include "harness/judge/answers.h"
#include "harness/judge/case_files.h"
#include "harness/judge/diagnosis/diagnosis.h"
#include "harness/judge/effort.h"
#include "harness/judge/reduce.h"
#include "harness/judge/sweep.h"
#include "harness/support/errors.h"

namespace tiltjudge {
namespace {

/// Stored cases run cold, hardest first, for this long; C and C++ get through all of them.
constexpr double kMeasuringSeconds = 1;
constexpr std::size_t kLeastMeasured = 6;
constexpr double kSanitizerSeconds = 1.5;
constexpr std::size_t kMostOwnSanitized = 32;

const std::vector<Board>& hardest_stored_boards() {
  static const std::vector<Board> boards = [] {
    std::vector<Board> all;
    for (const StoredCase& stored : stored_cases()) all.push_back(stored.item.board);
    return hardest_first(all);
  }();
  return boards;
}

/// Some of the user's own cases, then the stored ones.
std::vector<Board> boards_to_sanitize(const Plan& plan) {
  const std::vector<Board>& stored = hardest_stored_boards();
  std::vector<Board> boards;
  for (const auto& [name, item] : plan.cases) {
    if (boards.size() == kMostOwnSanitized) break;
    if (std::find(stored.begin(), stored.end(), item.board) == stored.end())
      boards.push_back(item.board);
  }
  boards.insert(boards.end(), stored.begin(), stored.end());
  return boards;
}

class Trial {
 public:
  Trial(Subject& subject, const Plan& plan, Traffic& traffic, Result& result)
      : subject_(subject), plan_(plan), traffic_(traffic), result_(result) {
    players_.push_back(subject.player());
  }

  void run() {
    if (const auto finding = search()) {
      prosecute(*finding);
      return;
    }
    if (result_.boards == 0) throw InputError("this shard has no boards to run");
    if (subject_.is_program()) warn_of_undefined_behaviour(boards_to_sanitize(plan_));
    result_.verdict = Verdict::kAccepted;
  }

 private:
  void show(std::string_view phase) const {
    plan_.on_progress({result_.name, phase, result_.boards});
  }

  std::optional<Finding> search() {
    if (auto finding = run_cases()) return finding;
    if (plan_.exhaustive) return run_all_boards(*plan_.exhaustive);
    if (auto finding = measure()) return finding;
    return fuzz();
  }

  std::optional<Finding> run_cases() {
    std::vector<Case> cases;
    for (const StoredCase& stored : plan_.shard.share_of(plan_.cases)) cases.push_back(stored.item);
    return run_source("stored cases", listed_boards(std::move(cases)), {});
  }

  std::optional<Finding> run_all_boards(int most_cells) {
    hire_players();
    return run_source("all boards", all_boards(most_cells, plan_.shard), {.count_features = false});
  }

  /// Repeats stored cases in fresh processes, for time and memory and to check the warm answers.
  std::optional<Finding> measure() {
    if (!subject_.is_program()) return std::nullopt;
    show("measuring");
    const Budget budget(traffic_, kMeasuringSeconds);
    std::size_t measured = 0;
    for (const Board& board : hardest_stored_boards()) {
      if (measured++ >= kLeastMeasured && budget.is_spent()) break;
      const auto suspicion = player().run_fresh(board, false);
      if (!suspicion) continue;
      player().distrust_screening();
      if (const auto [failure, runs] = confirm(player(), *suspicion); failure)
        return {{*failure, runs}};
      warn_of_unrepeated(*suspicion);
    }
    return std::nullopt;
  }

  std::optional<Finding> fuzz() {
    if (plan_.boards == 0U) return std::nullopt;
    hire_players();
    Source source = fuzzed_boards(plan_.seed, plan_.variant, plan_.boards, plan_.shard);
    if (!subject_.is_program()) source = answered_by_reference(std::move(source));
    const Budget budget(traffic_, plan_.seconds);
    const double start = traffic_.free_seconds();
    const std::uint64_t before = result_.boards;
    fuzzing_ = true;
    auto finding = run_source("fuzzing", source, {.budget = plan_.boards ? nullptr : &budget});
    result_.fuzzed_boards = result_.boards - before;
    result_.fuzzing_seconds = traffic_.free_seconds() - start;
    return finding;
  }

  std::optional<Finding> run_source(std::string_view phase, const Source& source,
                                    SweepOptions options) {
    const bool ends = options.budget == nullptr && source.parts > 1;
    options.on_progress = [&](std::uint64_t boards, std::uint64_t parts) {
      Progress progress{result_.name, phase, result_.boards + boards};
      if (ends) progress.fraction = static_cast<double>(parts) / static_cast<double>(source.parts);
      plan_.on_progress(progress);
    };
    Sweep swept = sweep(source, players_, options);
    result_.boards += swept.boards;
    result_.coverage.merge(swept.coverage);
    if (swept.unrepeated) warn_of_unrepeated(*swept.unrepeated);
    if (swept.error && !swept.finding) std::rethrow_exception(swept.error);
    return std::move(swept.finding);
  }

  void prosecute(const Finding& finding) {
    players_.resize(1);
    result_.verdict = finding.failure.verdict;
    Counterexample& example = result_.counterexample.emplace(counterexample_from(finding));
    try {
      reduce(example, player(), traffic_, [&](const Board& smallest, std::size_t tried) {
        plan_.on_progress({result_.name, "shrinking", tried, {}, &smallest});
      });
    } catch (...) {
      complete(example);
      throw;
    }
    complete(example);
    show("diagnosing");
    result_.diagnosis = diagnose(example, player(), plan_, traffic_);
    if (result_.verdict == Verdict::kRuntimeError || example.is_flaky()) {
      warn_of_undefined_behaviour({&example.failure.item.board, 1});
    }
  }

  Counterexample counterexample_from(const Finding& finding) const {
    Counterexample example{finding.failure, "", finding.failure.item.board};
    example.fresh_runs = finding.fresh_runs;
    example.fresh_failures = 1;
    if (fuzzing_) {
      example.boards_to_repeat =
          std::min((finding.part + 1) * kBlockSize, plan_.boards.value_or(UINT64_MAX));
      return example;
    }
    const auto stored =
        std::find_if(plan_.cases.begin(), plan_.cases.end(),
                     [&](const StoredCase& c) { return c.item.board == example.found; });
    if (stored != plan_.cases.end()) example.origin = stored->name;
    return example;
  }

  void complete(Counterexample& example) const {
    const Board& board = example.failure.item.board;
    example.expected = expected_output(board, plan_.variant);
    if (!plan_.save_folder.empty())
      example.saved_as = save_case(plan_.save_folder, board, plan_.variant);
  }

  void warn_of_undefined_behaviour(std::span<const Board> boards) {
    show("checking for undefined behaviour");
    if (auto warning = subject_.find_undefined_behaviour(boards, kSanitizerSeconds)) {
      result_.warnings.push_back(std::move(*warning));
    }
  }

  /// A time limit that was met once the machine was quiet is no fault of the solution.
  void warn_of_unrepeated(const Failure& failure) {
    if (failure.verdict == Verdict::kTimeLimit || std::exchange(warned_of_unrepeated_, true))
      return;
    result_.warnings.push_back(
        {"unrepeatable",
         fmt::format("one run ended as {}, but no other on the same board did; look for "
                     "uninitialised memory, random numbers or the clock",
                     names_of(failure.verdict).code),
         failure.item.board});
  }

  void hire_players() {
    while (std::ssize(players_) < plan_.jobs) players_.push_back(subject_.player());
  }

  Player& player() const { return *players_.front(); }

  Subject& subject_;
  const Plan& plan_;
  Traffic& traffic_;
  Result& result_;
  std::vector<std::unique_ptr<Player>> players_;
  bool fuzzing_ = false;
  bool warned_of_unrepeated_ = false;
};

}  // namespace

void hold_trial(Subject& subject, const Plan& plan, Traffic& traffic, Result& result) {
  Trial(subject, plan, traffic, result).run();
}

}  // namespace tiltjudge
