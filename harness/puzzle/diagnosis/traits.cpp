#include "harness/puzzle/diagnosis/traits.h"

#include <algorithm>
#include <cmath>
#include <set>

#include "harness/puzzle/answers.h"
#include "harness/puzzle/feature_coverage.h"
#include "harness/puzzle/features/features.h"
#include "harness/support/text.h"

namespace tiltjudge {
namespace {

/// The natural logarithm of the chance below which a trait is named. It is small because hundreds
/// of traits are tried.
constexpr double kLogChance = -11;
/// A trait that most comparable boards have explains little, however many failures share it.
constexpr double kMostCommon = 0.7;
constexpr int kMostFeaturesNamed = 2;

/// The one number that every failing output is, if there is one.
std::optional<int> common_output(const std::vector<FailingCase>& failing) {
  const auto number = leading_number(failing.front().output);
  const auto is_same = [&](const FailingCase& f) {
    return trimmed(f.output) == std::to_string(*number);
  };
  if (!number || !std::all_of(failing.begin(), failing.end(), is_same)) return std::nullopt;
  return number;
}

struct AnswerTrait {
  Message words;
  int least;  ///< Impossible counts as `INT_MAX` tilts.
  int most;
};

int tilts_or_most(const Case& item) { return item.fewest == kImpossible ? INT32_MAX : item.fewest; }

/// The narrowest plain description of what the failing boards need.
std::optional<AnswerTrait> answer_trait(const std::vector<FailingCase>& failing) {
  std::set<int> needs;
  for (const FailingCase& failure : failing) needs.insert(tilts_or_most(failure.item));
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

std::optional<Message> describe_answers(const Sample& sample) {
  const auto trait = answer_trait(sample.failing);
  if (!trait) return std::nullopt;
  const auto alike =
      std::count_if(sample.passing.begin(), sample.passing.end(), [&](const Case& item) {
        return tilts_or_most(item) >= trait->least && tilts_or_most(item) <= trait->most;
      });
  const double share =
      (sample.failed + static_cast<double>(alike) * sample.passed / sample.passing.size()) /
      static_cast<double>(sample.failed + sample.passed);
  if (share > kMostCommon || std::log(share) * sample.failing.size() > kLogChance)
    return std::nullopt;
  const std::optional<int> printed = common_output(sample.failing);
  return Message(printed ? "trait.answer-and-output" : "trait.answer",
                 {{"failing", sample.failing.size()},
                  {"need", trait->words},
                  {"printed", printed.value_or(0)},
                  {"alike", alike},
                  {"passing", sample.passing.size()}});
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

Messages describe_features(const Sample& sample) {
  FeatureSet shared = FeatureSet().set();
  ByAnswer failing{};
  for (const FailingCase& failure : sample.failing) {
    shared &= features_of(failure.item.board);
    ++failing[answer_class(failure.item.fewest)];
  }
  std::vector<Described> passing;
  for (const Case& item : sample.passing) {
    if (failing[answer_class(item.fewest)] > 0) passing.push_back(described(item));
  }
  const auto features = all_features();
  Messages sentences;
  while (std::ssize(sentences) < kMostFeaturesNamed) {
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
    sentences.push_back(Message(sentences.empty() ? "trait.feature" : "trait.further-feature",
                                {{"clause", features[*best].clause},
                                 {"failing", sample.failing.size()},
                                 {"alike", passing.size()},
                                 {"passing", compared}}));
  }
  return sentences;
}

}  // namespace

Messages shared_traits(const Evidence& evidence) {
  const Sample& sample = evidence.fuzzed;
  if (sample.failing.empty() || sample.passing.empty()) return {};
  Messages sentences = describe_features(sample);
  if (auto answers = describe_answers(sample)) sentences.insert(sentences.begin(), *answers);
  return sentences;
}

}  // namespace tiltjudge
