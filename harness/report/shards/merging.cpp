#include "harness/report/shards/merging.h"

#include <algorithm>
#include <set>
#include <span>
#include <tuple>

#include "harness/support/errors.h"

namespace tiltjudge {
namespace {

/// As a whole run, it stops counting here.
constexpr std::uint64_t kMostDistinct = 100'000;
constexpr std::size_t kMostMissingNamed = 10;

const ShardOfRun& part_of(const ShardReport& shard) { return shard.report.shard.value(); }

/// Sorts them. A shard that got no solution writes no report, and needs none.
void require_one_of_each(std::vector<ShardReport>& shards) {
  for (const ShardReport& shard : shards) {
    if (part_of(shard).run != part_of(shards[0]).run)
      throw InputError("merge.foreign", {{"file", shard.file}, {"first", shards[0].file}});
  }
  const auto index_of = [](const ShardReport& shard) { return part_of(shard).index; };
  std::ranges::stable_sort(shards, {}, index_of);
  const ShardOfRun& run = part_of(shards[0]);
  if (const auto twin = std::ranges::adjacent_find(shards, {}, index_of); twin != shards.end()) {
    throw InputError("merge.doubled", {{"shard", index_of(*twin) + 1},
                                       {"count", run.count},
                                       {"first", twin->file},
                                       {"file", twin[1].file}});
  }
  Messages missing;
  const std::uint64_t needed =
      run.shares_solutions ? std::min<std::uint64_t>(run.count, run.solutions) : run.count;
  for (std::uint64_t index = 0; index < needed && missing.size() < kMostMissingNamed; ++index) {
    if (std::ranges::count(shards, index, index_of) == 0)
      missing.push_back(verbatim(std::to_string(index + 1) + '/' + std::to_string(run.count)));
  }
  if (!missing.empty()) throw InputError("merge.missing", {{"shards", missing}});
}

/// They were dealt like cards.
std::vector<Result> gathered(const std::vector<ShardReport>& shards) {
  std::vector<Result> results;
  for (std::size_t round = 0; round * shards.size() < part_of(shards[0]).solutions; ++round) {
    for (const ShardReport& shard : shards) {
      if (round < shard.report.results.size()) results.push_back(shard.report.results[round]);
    }
  }
  return results;
}

/// Adds those of `more` whose `key` is new.
template <typename Item, typename Key>
void add_new(std::vector<Item>& all, const std::vector<Item>& more, Key key) {
  const std::vector<Item> old = all;
  std::ranges::copy_if(more, std::back_inserter(all), [&](const Item& item) {
    return std::ranges::count(old, std::invoke(key, item), key) == 0;
  });
}

/// Features cannot be told apart here, so their counts are those of the best shard.
void add_coverage(Coverage& all, const Coverage& more) {
  all.sampled += more.sampled;
  for (std::size_t index = 0; index < std::min(all.groups.size(), more.groups.size()); ++index)
    all.groups[index].covered = std::max(all.groups[index].covered, more.groups[index].covered);
  for (const Coverage::Answers& answers : more.answers) {
    const auto same = std::ranges::find(all.answers, answers.label, &Coverage::Answers::label);
    same == all.answers.end() ? all.answers.push_back(answers)
                              : void(same->boards += answers.boards);
  }
}

void add_runs(Runs& all, const Runs& more) {
  all.boards += more.boards;
  all.cold_boards += more.cold_boards;
  all.fuzzing_seconds += more.fuzzing_seconds;
  all.fuzzing_cpu_seconds += more.fuzzing_cpu_seconds;
  if (all.worst && more.worst) {
    all.worst = {std::max(all.worst->cpu_seconds, more.worst->cpu_seconds),
                 std::max(all.worst->peak_kb, more.worst->peak_kb)};
  }
  if (more.comparison && (!all.comparison || more.comparison->ratio() > all.comparison->ratio()))
    all.comparison = more.comparison;
  add_new(all.near_limits, more.near_limits, &NearLimit::kind);
  add_new(all.notes, more.notes, &Message::id);
}

Result sum_of_accepted(std::span<const Result> results) {
  Result all = results[0];
  Evidence& evidence = all.evidence;
  std::set<std::uint32_t> marks(evidence.marks.begin(), evidence.marks.end());
  for (const Result& more : results.subspan(1)) {
    add_runs(all.runs, more.runs);
    all.fuzzed_boards += more.fuzzed_boards;
    add_new(all.warnings, more.warnings, &Warning::kind);
    add_coverage(evidence.coverage, more.evidence.coverage);
    marks.insert(more.evidence.marks.begin(), more.evidence.marks.end());
    evidence.is_fuzzed = evidence.is_fuzzed || more.evidence.is_fuzzed;
    evidence.is_inferred = evidence.is_inferred || more.evidence.is_inferred;
    evidence.has_more = evidence.has_more || more.evidence.has_more;
  }
  evidence.distinct = std::clamp<std::uint64_t>(marks.size(), evidence.distinct, kMostDistinct);
  evidence.has_more = evidence.has_more || evidence.distinct == kMostDistinct;
  evidence.ran_all_cases = std::ranges::count(all.warnings, "incomplete", &Warning::kind) == 0;
  evidence.marks.clear();
  return all;
}

/// As if all inputs before its own had been run by one process.
Result first_failure(std::span<const Result> results) {
  using enum PlaceInRun::Step;
  const auto rank = [](const Result& result) {
    const PlaceInRun place = result.counterexample ? result.counterexample->place : PlaceInRun();
    return std::tuple(!result.counterexample, place.step, place.position);
  };
  Result first = std::ranges::min(results, {}, rank);
  const auto [step, position, cases] = first.counterexample.value().place;
  std::uint64_t run = 0;
  for (const Result& result : results) run += result.runs.boards;
  first.runs.boards = step == kCases       ? position + 1
                      : step == kMeasuring ? cases
                      : step == kFuzzing   ? cases + position + 1
                                           : run;
  first.fuzzed_boards =
      step >= kFuzzing ? first.runs.boards - std::min(cases, first.runs.boards) : 0;
  return first;
}

/// One solution's results on the shares of the inputs. A shard may have got none.
Result joined(std::vector<Result> results) {
  const auto is_idle = [](const Result& result) {
    return result.message.id() == "error.no-boards-in-shard";
  };
  if (!std::ranges::all_of(results, is_idle)) std::erase_if(results, is_idle);
  const auto unaccepted = std::ranges::find_if(
      results, [](const Result& each) { return each.verdict != Verdict::kAccepted; });
  const bool has_failure = std::ranges::any_of(
      results, [](const Result& each) { return each.counterexample.has_value(); });
  Result whole = has_failure                   ? first_failure(results)
                 : unaccepted != results.end() ? *unaccepted
                                               : sum_of_accepted(results);
  whole.seconds = 0;
  for (const Result& result : results) whole.seconds += result.seconds;
  return whole;
}

/// After Ctrl-C, only those that every shard began.
std::vector<Result> joined(const std::vector<ShardReport>& shards) {
  std::vector<Result> all;
  for (std::size_t index = 0; index < part_of(shards[0]).solutions; ++index) {
    std::vector<Result> results;
    for (const ShardReport& shard : shards) {
      if (index < shard.report.results.size()) results.push_back(shard.report.results[index]);
    }
    if (results.size() == shards.size()) all.push_back(joined(std::move(results)));
  }
  return all;
}

}  // namespace

Report merged(std::vector<ShardReport> shards) {
  require_one_of_each(shards);
  Report whole = shards[0].report;
  const ShardOfRun& run = part_of(shards[0]);
  whole.results = run.shares_solutions ? gathered(shards) : joined(shards);
  whole.planned = run.solutions;
  whole.is_brief = false;
  for (const ShardReport& shard : shards) {
    whole.interrupted = whole.interrupted || shard.report.interrupted;
    add_new(whole.skipped, shard.report.skipped, &FileNote::file);
    add_new(whole.bad_cases, shard.report.bad_cases, &FileNote::file);
  }
  if (const auto flag = std::ranges::find(whole.flags, "--shard"); flag != whole.flags.end())
    whole.flags.erase(flag, flag + 2);
  whole.shard.reset();
  return whole;
}

}  // namespace tiltjudge
