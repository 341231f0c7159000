// Counts what the boards of a run were like.
#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <span>
#include <string>
#include <vector>

#include "harness/boards/case.h"
#include "harness/boards/features.h"

namespace tiltjudge {

/// Impossible, 1 to 10 tilts, and more.
inline constexpr int kAnswerClasses = kTiltLimit + 2;

constexpr int answer_class(int fewest) { return std::clamp(fewest, 0, kAnswerClasses - 1); }

class Coverage {
 public:
  struct Group {
    std::string name;
    std::size_t covered = 0;
    std::size_t total = 0;
  };

  struct Answers {
    std::string label;
    std::uint64_t boards = 0;
  };

  void count_answers(std::span<const Case> cases);
  /// Features cost more than a fast solution does, so after the first few thousand boards only a
  /// sample is looked at, and the coverage is a lower bound.
  void count_features(std::span<const Case> cases);
  void merge(const Coverage& other);

  /// The boards whose features were looked at.
  std::uint64_t sampled() const { return sampled_; }
  std::vector<Group> groups() const;
  /// All groups as one.
  Group overall() const;
  /// Boards by fewest tilts: "1" to "10", "11+" and "impossible".
  std::vector<Answers> answers() const;

 private:
  FeatureSet features_;
  std::uint64_t offered_ = 0;
  std::uint64_t sampled_ = 0;
  std::array<std::uint64_t, kAnswerClasses> answers_{};
};

}  // namespace tiltjudge
