#include "harness/problems/programs/generators.h"

#include <algorithm>
#include <numeric>
#include <set>

#include "harness/judge/problem.h"
#include "harness/run/build/digest.h"
#include "harness/support/random_source.h"

namespace tiltjudge::programs {
namespace {

/// Generators read their argument into an `int`.
constexpr std::uint64_t kSeeds = INT32_MAX;
constexpr std::size_t kMostAdopted = 16;
constexpr std::uint64_t kAdoptionSeed = 0xAD09;
constexpr std::size_t kAdoptionInputs = 16;
constexpr std::size_t kLeastAdoptionVariety = 12;

/// Its first input, if all are small and valid and most differ. Otherwise empty.
std::string audition(const Helper& generator, const Validators& validators) {
  std::vector<std::string> texts;
  for (std::size_t position = 0; position < kAdoptionInputs; ++position) {
    run::Outcome outcome = generator.run_fresh(seed_argument(kAdoptionSeed, position));
    if (outcome.ending != run::Ending::kFinished) return "";
    texts.push_back(std::move(outcome.output));
  }
  const bool varies = std::set(texts.begin(), texts.end()).size() >= kLeastAdoptionVariety;
  return varies && validators.valid(texts).size() == texts.size() ? texts.front() : "";
}

std::string cached_audition(const Helper& generator, const Validators& validators) try {
  const std::string key =
      run::sha256("audition of " + generator.identity() + validators.identity());
  if (const auto cached = run::find_cached(key)) return read_file(cached->folder() / kSingleInput);
  std::string text = audition(generator, validators);
  const TempFolder folder;
  write_file(folder.path() / kSingleInput, text);
  run::store_cached(key, folder.path());
  return text;
} catch (const InputError&) {
  return "";  // The tests do not need what cannot be built.
}

}  // namespace

class Generators::Texts : public Supply {
 public:
  Texts(const Generators& generators, std::uint64_t seed, std::vector<std::uint64_t> positions)
      : generators_(generators), seed_(seed), positions_(std::move(positions)) {}

  std::size_t size() const override { return positions_.size(); }

  std::string maker(std::size_t index) const override {
    const std::string seed =
        stood_in_.contains(index) ? seed_argument(kAdoptionSeed, 0) : argument_at(index);
    return helper_at(index).call_for(seed).text();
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
    return generators_.helpers_[positions_[index] % generators_.helpers_.size()];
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
    std::vector<std::string> texts = helper.outputs(arguments, failure);
    if (helper.job() == Job::kPossibleGenerator) replace_bad(texts, indexes);
    auto index = indexes.begin();
    for (std::string& text : texts) waiting_[*index++] = std::move(text);
    return failure;
  }

  void replace_bad(std::vector<std::string>& texts, const std::vector<std::size_t>& indexes) {
    const std::vector<std::string> valid = generators_.validators_->valid(texts);
    if (texts.empty()) texts.emplace_back();
    for (std::size_t made = 0, kept = 0; made < texts.size(); ++made) {
      if (kept < valid.size() && valid[kept] == texts[made]) {
        ++kept;
      } else {
        texts[made] = generators_.stand_ins_.at(&helper_at(indexes[made]));
        stood_in_.insert(indexes[made]);
      }
    }
  }

  const Generators& generators_;
  std::uint64_t seed_;
  std::vector<std::uint64_t> positions_;
  std::map<std::size_t, std::string> waiting_;  ///< Made ahead of a slower generator's.
  std::set<std::size_t> stood_in_;
};

std::string seed_argument(std::uint64_t seed, std::uint64_t position) {
  return std::to_string(1 + RandomSource(seed, position).next() % kSeeds);
}

std::vector<std::uint64_t> positions_from(std::uint64_t first, std::size_t count) {
  std::vector<std::uint64_t> positions(count);
  std::iota(positions.begin(), positions.end(), first);
  return positions;
}

Generators::Generators(const Parts& parts) {
  for (const Call& call : parts.generators) helpers_.emplace_back(Job::kGenerator, call, parts);
}

void Generators::adopt_possible(const Oracle& oracle) {
  validators_ = &oracle.validators();
  if (validators_->empty() || !oracle.has_reference()) return;
  for (const Call& call : oracle.parts().possible_generators) {
    if (stand_ins_.size() == kMostAdopted) return;
    const Helper& helper = helpers_.emplace_back(Job::kPossibleGenerator, call, oracle.parts());
    std::string text = cached_audition(helper, *validators_);
    if (text.empty()) {
      helpers_.pop_back();
    } else {
      stand_ins_[&helper] = std::move(text);
    }
  }
}

std::unique_ptr<Supply> Generators::supply(std::uint64_t seed,
                                           std::vector<std::uint64_t> positions) const {
  return std::make_unique<Texts>(*this, seed, std::move(positions));
}

run::Artefact output_of_single_generator(const Call& call, const Parts& parts) {
  const Helper helper(Job::kSingleGenerator, call, parts);
  const std::string key = run::sha256("output of " + helper.identity());
  if (auto cached = run::find_cached(key)) return std::move(*cached);
  const run::Outcome outcome = helper.run_fresh("");
  if (outcome.ending != run::Ending::kFinished || outcome.writes_a_file)
    throw helper.fault(outcome, Message("where.no-argument"));
  const TempFolder folder;
  write_file(folder.path() / kSingleInput, outcome.output);
  return run::store_cached(key, folder.path());
}

}  // namespace tiltjudge::programs
