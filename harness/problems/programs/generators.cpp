#include "harness/problems/programs/generators.h"

#include <numeric>
#include <set>

#include "harness/judge/problem.h"
#include "harness/run/build/digest.h"
#include "harness/support/random_source.h"

namespace tiltjudge::programs {
namespace {

/// Generators read their argument into an `int`.
constexpr std::uint64_t kSeeds = INT32_MAX;

class GeneratedTexts : public Supply {
 public:
  GeneratedTexts(const std::deque<Helper>& helpers, std::uint64_t seed,
                 std::vector<std::uint64_t> positions)
      : helpers_(helpers), seed_(seed), positions_(std::move(positions)) {}

  std::size_t size() const override { return positions_.size(); }

  std::string maker(std::size_t index) const override {
    return helper_at(index).file().native() + ' ' + argument_at(index);
  }

  /// Each generator gets one batch at most, which a worker keeps short in time and in bytes.
  std::vector<std::string> texts(std::size_t first, std::size_t count) override {
    waiting_.erase(waiting_.begin(), waiting_.lower_bound(first));
    std::vector<std::string> texts;
    std::set<const Helper*> asked;
    for (std::size_t index = first, bytes = 0; index < first + count && bytes < kLargestSmallInput;
         ++index) {
      if (!waiting_.contains(index)) {
        if (!asked.insert(&helper_at(index)).second) break;
        const run::Outcome failure = run_from(index, first + count);
        if (!waiting_.contains(index) && !texts.empty()) break;
        if (!waiting_.contains(index))
          throw helper_at(index).fault(failure,
                                       Message("where.seed", {{"seed", argument_at(index)}}));
      }
      bytes += texts.emplace_back(std::move(waiting_.extract(index).mapped())).size();
    }
    return texts;
  }

 private:
  const Helper& helper_at(std::size_t index) const {
    return helpers_[positions_[index] % helpers_.size()];
  }

  std::string argument_at(std::size_t index) const {
    return seed_argument(seed_, positions_[index]);
  }

  /// Returns how it failed, if it made nothing.
  run::Outcome run_from(std::size_t first, std::size_t end) {
    const Helper& helper = helper_at(first);
    std::vector<std::size_t> indexes;
    std::vector<std::string> arguments;
    for (std::size_t index = first; index < end; ++index) {
      if (&helper_at(index) != &helper) continue;
      indexes.push_back(index);
      arguments.push_back(argument_at(index));
    }
    run::Outcome failure;
    auto index = indexes.begin();
    for (std::string& text : helper.outputs(arguments, failure))
      waiting_[*index++] = std::move(text);
    return failure;
  }

  const std::deque<Helper>& helpers_;
  std::uint64_t seed_;
  std::vector<std::uint64_t> positions_;
  std::map<std::size_t, std::string> waiting_;  ///< Made ahead of a slower generator's.
};

}  // namespace

std::string seed_argument(std::uint64_t seed, std::uint64_t position) {
  return std::to_string(1 + RandomSource(seed, position).next() % kSeeds);
}

std::vector<std::uint64_t> positions_from(std::uint64_t first, std::size_t count) {
  std::vector<std::uint64_t> positions(count);
  std::iota(positions.begin(), positions.end(), first);
  return positions;
}

Generators::Generators(const Parts& parts) {
  for (const fs::path& file : parts.generators) helpers_.emplace_back(Job::kGenerator, file, parts);
}

std::unique_ptr<Supply> Generators::supply(std::uint64_t seed,
                                           std::vector<std::uint64_t> positions) const {
  return std::make_unique<GeneratedTexts>(helpers_, seed, std::move(positions));
}

run::Artefact output_of_single_generator(const fs::path& file, const Parts& parts) {
  const Helper helper(Job::kSingleGenerator, file, parts);
  const std::string key = run::sha256("output of " + helper.program()->identity());
  if (auto cached = run::find_cached(key)) return std::move(*cached);
  const run::Outcome outcome = helper.run_fresh("");
  if (outcome.ending != run::Ending::kFinished || outcome.writes_a_file)
    throw helper.fault(outcome, Message("where.no-argument"));
  const TempFolder folder;
  write_file(folder.path() / kSingleInput, outcome.output);
  return run::store_cached(key, folder.path());
}

}  // namespace tiltjudge::programs
