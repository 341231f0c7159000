#include "harness/problems/puzzle/feature_coverage.h"

#include "harness/problems/puzzle/boards.h"
#include "harness/problems/puzzle/features/features.h"

namespace tiltjudge {
namespace {

constexpr std::uint64_t kAllLookedAt = 3000;
/// A prime, so as not to beat with the generators' turns.
constexpr std::uint64_t kSampleStep = 101;

class FeatureCounter : public CoverageCounter {
 public:
  void count(Batch batch, bool in_detail) override {
    for (const Case& item : cases_of(batch)) {
      ++answers_[answer_class(item.fewest)];
      if (!in_detail || (++offered_ > kAllLookedAt && offered_ % kSampleStep != 0)) continue;
      features_ |= features_of(item.board);
      ++sampled_;
    }
  }

  void merge(const CoverageCounter& counter) override {
    const auto& other = dynamic_cast<const FeatureCounter&>(counter);
    features_ |= other.features_;
    sampled_ += other.sampled_;
    for (int index = 0; index < kAnswerClasses; ++index) answers_[index] += other.answers_[index];
  }

  Coverage total() const override { return {sampled_, groups(), answers()}; }

 private:
  std::vector<Coverage::Group> groups() const {
    std::vector<Coverage::Group> groups;
    const auto features = all_features();
    for (std::size_t index = 0; index < features.size(); ++index) {
      const Message& name = features[index].group;
      auto group = std::ranges::find(groups, name.id(), [](auto& each) { return each.name.id(); });
      if (group == groups.end()) group = groups.insert(group, {name});
      ++group->total;
      if (features_[index]) ++group->covered;
    }
    return groups;
  }

  std::vector<Coverage::Answers> answers() const {
    std::vector<Coverage::Answers> rows;
    for (int tilts = 1; tilts <= kTiltLimit; ++tilts) {
      rows.push_back({std::to_string(tilts), answers_[tilts]});
    }
    rows.push_back({"11+", answers_.back()});
    rows.push_back({"impossible", answers_.front()});
    return rows;
  }

  FeatureSet features_;
  std::uint64_t offered_ = 0;
  std::uint64_t sampled_ = 0;
  std::array<std::uint64_t, kAnswerClasses> answers_{};
};

}  // namespace

std::unique_ptr<CoverageCounter> feature_counter() { return std::make_unique<FeatureCounter>(); }

}  // namespace tiltjudge
