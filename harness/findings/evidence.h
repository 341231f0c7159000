// Which inputs a solution met, and so how much its verdict says.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "harness/support/message.h"

namespace tiltjudge {

/// What the inputs of a run were like.
struct Coverage {
  struct Group {
    Message name;
    std::size_t covered = 0;
    std::size_t total = 0;
  };

  struct Answers {
    std::string label;
    std::uint64_t boards = 0;
  };

  std::uint64_t sampled = 0;       ///< The inputs whose features were looked at.
  std::vector<Group> groups = {};  ///< Of features.
  std::vector<Answers> answers = {};
};

/// An edit is believed once it is right on so many inputs that the search for it never saw.
/// docs/fixing.md has the measurement.
inline constexpr std::uint64_t kConvincingInputs = 100;

/// What a verdict rests on.
struct Evidence {
  bool is_fuzzed = false;      ///< Otherwise only given tests, which includes the stored cases.
  bool is_inferred = false;    ///< Whether what was fuzzed was inferred from samples.
  std::uint64_t distinct = 0;  ///< Of the inputs run,
  bool has_more = false;       ///< unless there were too many to count.
  std::uint64_t unseen = 0;    ///< Of those, the ones that `Plan::is_known` does not know.
  bool ran_all_cases = false;  ///< Of all shards.
  Coverage coverage = {};
  std::vector<std::uint32_t> marks = {};  ///< Of a shard: a hash of each distinct input.
};

}  // namespace tiltjudge
