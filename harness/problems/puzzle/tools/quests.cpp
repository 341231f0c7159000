#include "harness/problems/puzzle/tools/quests.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

namespace tiltjudge {
namespace {

constexpr double kHopeless = -1e9;

int length_of(const Specimen& specimen) {
  return specimen.search.fewest() == kImpossible ? kAnyLength : specimen.search.fewest();
}

int tilts_outside(const Condition& condition, int length) {
  return std::abs(length - std::clamp(length, condition.fewest, condition.most));
}

std::optional<int> signed_value(const Quest& quest, const Specimen& specimen) {
  const std::optional<int> value = quest.quantity->assured(specimen, quest.end);
  return value && quest.end == End::kLeast ? std::optional(-*value) : value;
}

}  // namespace

std::string Quest::name() const {
  return fmt::format("{}: {}, {}", end == End::kMost ? "most" : "least", quantity->name,
                     condition.name);
}

std::optional<int> Quest::merit(const Specimen& specimen) const {
  if (tilts_outside(condition, length_of(specimen)) != 0) return std::nullopt;
  return signed_value(*this, specimen);
}

double Quest::score(const Specimen& specimen, double cost_of_a_tilt) const {
  const int length = length_of(specimen);
  const int miss = tilts_outside(condition, length);
  if (miss > kTiltLimit / 2 || (length == kAnyLength && miss > 0)) return kHopeless;
  const std::optional<int> value = signed_value(*this, specimen);
  if (!value) return kHopeless;
  // Most quantities grow with the length of the win, which must not pay for missing the condition.
  const bool may_gain = (*value > 0) == (length > condition.most);
  const double gain = may_gain ? std::abs(*value) * double(miss) / length : 0;
  return *value - gain - miss * cost_of_a_tilt;
}

std::vector<Quest> quests_under(std::span<const Condition> conditions) {
  std::vector<Quest> quests;
  for (const Condition& condition : conditions) {
    for (const Quantity& quantity : all_quantities()) {
      if (quantity.of_route && !condition.needs_win()) continue;
      for (const End end : {End::kMost, End::kLeast}) quests.push_back({&quantity, end, condition});
    }
  }
  return quests;
}

}  // namespace tiltjudge
