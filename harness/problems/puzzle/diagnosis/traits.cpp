#include "harness/problems/puzzle/diagnosis/traits.h"

#include <algorithm>
#include <cmath>
#include <set>

#include "harness/problems/puzzle/feature_coverage.h"
#include "harness/problems/puzzle/features/features.h"

namespace tiltjudge {
namespace {

/// The natural logarithm of the chance below which a trait is named. It is small because hundreds
/// of traits are tried.
constexpr double kLogChance = -11;
/// A trait that most comparable boards have explains little, however many failures share it.
constexpr double kMostCommon = 0.7;
constexpr int kMostFeaturesNamed = 2;

struct AnswerTrait {
  Message words;
  int least;  ///< Impossible counts as `INT_MAX` tilts.
  int most;
};

int tilts_or_most(const Case& item) { return item.fewest == kImpossible ? INT32_MAX : item.fewest; }

/// The narrowest plain description of what the failing boards need.
std::optional<AnswerTrait> answer_trait(const Sample& sample, const Case& counterexample) {
  std::set<int> needs{tilts_or_most(counterexample)};
  for (const Case& item : sample.failing) needs.insert(tilts_or_most(item));
  const int least = *needs.begin();
  const int most = *needs.rbegin();
  if (least == INT32_MAX) return {{Message("boards.impossible"), least, most}};
  if (least == most) return {{Message("boards.exactly", {{"tilts", least}}), least, most}};
  if (least > kTiltLimit && most == INT32_MAX)
    return {{Message("boards.not-in-time"), kTiltLimit + 1, most}};
  if (least > kTiltLimit) return {{Message("boards.too-long"), kTiltLimit + 1, INT32_MAX - 1}};
  if (most - least <= 2)
    return {{Message("boards.between", {{"least", least}, {"most", most}}), least, most}};
  return std::nullopt;
}

std::optional<Trait> describe_answers(const Sample& sample, const Case& counterexample) {
  const auto trait = answer_trait(sample, counterexample);
  if (!trait) return std::nullopt;
  const auto alike =
      std::count_if(sample.passing.begin(), sample.passing.end(), [&](const Case& item) {
        return tilts_or_most(item) >= trait->least && tilts_or_most(item) <= trait->most;
      });
  const double share = static_cast<double>(sample.failing.size() + alike) /
                       static_cast<double>(sample.failing.size() + sample.passing.size());
  if (share > kMostCommon || std::log(share) * sample.failing.size() > kLogChance)
    return std::nullopt;
  return {{Message("trait.answer", {{"need", trait->words}}),
           Message("grounds.answer", {{"failing", sample.failing.size()},
                                      {"need", trait->words},
                                      {"alike", alike},
                                      {"passing", sample.passing.size()}})}};
}

struct Described {
  int answer_class;
  FeatureSet features;
};

Described described(const Case& item) {
  return {answer_class(item.fewest), features_of(item.board)};
}

using ByAnswer = std::array<double, kAnswerClasses>;

/// The logarithm of the chance that boards with the answers of the failing ones all have `feature`.
/// Long boards have more of everything, so only boards with the same answer are compared.
double log_chance(std::size_t feature, const ByAnswer& failing,
                  const std::vector<Described>& passing) {
  ByAnswer with{};
  ByAnswer all{};
  for (const Described& board : passing) {
    ++all[board.answer_class];
    if (board.features[feature]) ++with[board.answer_class];
  }
  double sum = 0;
  for (int index = 0; index < kAnswerClasses; ++index) {
    sum += failing[index] * std::log((with[index] + 1) / (all[index] + 1));
  }
  return sum;
}

std::vector<Trait> describe_features(const Sample& sample, const Case& counterexample) {
  FeatureSet shared = features_of(counterexample.board);
  ByAnswer failing{};
  for (const Case& item : sample.failing) {
    shared &= features_of(item.board);
    ++failing[answer_class(item.fewest)];
  }
  std::vector<Described> passing;
  for (const Case& item : sample.passing) {
    if (failing[answer_class(item.fewest)] > 0) passing.push_back(described(item));
  }
  const auto features = all_features();
  std::vector<Trait> traits;
  while (std::ssize(traits) < kMostFeaturesNamed) {
    std::optional<std::size_t> best;
    double best_chance = std::min(kLogChance, std::log(kMostCommon) * sample.failing.size());
    for (std::size_t index = 0; index < features.size(); ++index) {
      if (!shared[index] || !features[index].broad || features[index].group.id() == "group.answers")
        continue;
      const double chance = log_chance(index, failing, passing);
      if (chance < best_chance) std::tie(best, best_chance) = std::pair(index, chance);
    }
    if (!best) break;
    const std::size_t compared = passing.size();
    std::erase_if(passing, [&](const Described& board) { return !board.features[*best]; });
    const Message& clause = features[*best].clause;
    traits.push_back(
        {Message(traits.empty() ? "trait.feature" : "trait.further-feature", {{"clause", clause}}),
         Message("grounds.feature", {{"clause", clause},
                                     {"failing", sample.failing.size()},
                                     {"alike", passing.size()},
                                     {"passing", compared}})});
  }
  return traits;
}

}  // namespace

std::vector<Trait> shared_traits(const Sample& sample, const Case& counterexample) {
  if (sample.failing.empty() || sample.passing.empty()) return {};
  std::vector<Trait> traits = describe_features(sample, counterexample);
  if (auto answers = describe_answers(sample, counterexample))
    traits.insert(traits.begin(), *answers);
  return traits;
}

}  // namespace tiltjudge
