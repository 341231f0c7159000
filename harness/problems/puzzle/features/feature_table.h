// The list of features, and where each run of related ones starts in it.
#pragma once

#include <array>
#include <vector>

#include "harness/problems/puzzle/features/features.h"

namespace tiltjudge {

/// Things that one tilt can do. Each makes a feature for any direction and one for each.
enum class Event : std::uint8_t {
  kCollision,
  kRedLeads,
  kBlueLeads,
  kBothDrop,
  kBlueDrops,
  kOnlyRedMoves,
  kOnlyBlueMoves,
  kCount,
};

inline constexpr std::array kAnswerFloors{2, 3, 4, 5, 6, 7, 8, 9, 10, 12, 16, 20, 30, 40, 50, 60};
inline constexpr std::array kSearchFloors{10, 16, 25, 32, 50, 64, 100, 128, 200, 256, 400, 500};
inline constexpr std::array kWholeSearchFloors{100, 256, 512, 750, 1000};
inline constexpr std::array kFrontierFloors{8, 16, 32, 64, 100};
inline constexpr std::array kSequenceFloors{1'000, 10'000, 30'000};
inline constexpr int kLongestNamedAnswer = 12;
inline constexpr int kLongestRoll = 7;

/// Indexes into `features`. Runs go by direction, by red then blue, by spot or by number, as the
/// brackets say, the last varying fastest.
struct FeatureTable {
  using EventFeatures = std::array<int, std::size_t(Event::kCount)>;  ///< [any, then direction]

  std::vector<Feature> features;

  int impossible, too_long, in_time, not_in_time;
  int answer;        ///< [1 to kLongestNamedAnswer]
  int answer_floor;  ///< [kAnswerFloors]

  int square, oblong, taller, wider, no_walls;
  int rows, cols;  ///< [kMinSide to kMaxSide]
  int size;        ///< [all_shapes]

  EventFeatures searched;  ///< Somewhere before the win is found.
  EventFeatures needed;    ///< On every shortest sequence.
  int one_sequence, many_sequences, over_start, swapped;
  int first_tilt, last_tilt, any_tilt;  ///< [direction]
  int returns;                          ///< [marble]
  int along_edge;                       ///< [direction of the edge]
  int in_corner;                        ///< [upper, lower][left, right]

  int roll;           ///< [direction][marble][1 to kLongestRoll]
  int collision_gap;  ///< [direction][leader][0 to kLongestRoll - 1]
  int winning_roll;   ///< [direction][1 to kLongestRoll]
  int double_drop;    ///< [direction][leader][0 to kLongestRoll - 2]
  int losing_roll;    ///< [direction][1 to kLongestRoll]

  int hole_at;      ///< [spot]
  int rests_at;     ///< [marble][spot]
  int hole_beside;  ///< [direction of the edge]

  int search_floor, whole_search_floor, frontier_floor, sequence_floor;
};

const FeatureTable& feature_table();

}  // namespace tiltjudge
