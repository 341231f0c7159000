#include "harness/judge/coverage.h"

namespace tiltjudge {
namespace {

constexpr std::uint64_t kAllLookedAt = 3000;
constexpr std::uint64_t kSampleStep =
    101;  // A prime, so as not to beat with the generators' turns.

}  // namespace

void Coverage::count_answers(std::span<const Case> cases) {
  for (const Case& item : cases) ++answers_[answer_class(item.fewest)];
}

void Coverage::count_features(std::span<const Case> cases) {
  for (const Case& item : cases) {
    if (++offered_ > kAllLookedAt && offered_ % kSampleStep != 0) continue;
    features_ |= features_of(item.board);
    ++sampled_;
  }
}

void Coverage::merge(const Coverage& other) {
  features_ |= other.features_;
  offered_ += other.offered_;
  sampled_ += other.sampled_;
  for (int index = 0; index < kAnswerClasses; ++index) answers_[index] += other.answers_[index];
}

std::vector<Coverage::Group> Coverage::groups() const {
  std::vector<Group> groups;
  const auto features = all_features();
  for (std::size_t index = 0; index < features.size(); ++index) {
    const std::string& name = features[index].group;
    auto group =
        std::find_if(groups.begin(), groups.end(), [&](const Group& g) { return g.name == name; });
    if (group == groups.end()) group = groups.insert(group, {name});
    ++group->total;
    if (features_[index]) ++group->covered;
  }
  return groups;
}

Coverage::Group Coverage::overall() const {
  return {"features", features_.count(), all_features().size()};
}

std::vector<Coverage::Answers> Coverage::answers() const {
  std::vector<Answers> rows;
  for (int tilts = 1; tilts <= kTiltLimit; ++tilts)
    rows.push_back({std::to_string(tilts), answers_[tilts]});
  rows.push_back({"11+", answers_.back()});
  rows.push_back({"impossible", answers_.front()});
  return rows;
}

}  // namespace tiltjudge
