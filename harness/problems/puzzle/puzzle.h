// The two-marble puzzle as a problem for the judge.
#pragma once

#include <array>

#include "harness/judge/plan.h"
#include "harness/judge/problem.h"
#include "tiltjudge/reference.h"

namespace tiltjudge {

std::unique_ptr<Problem> marble_puzzle(Variant variant);

/// For rules that a program gives: every other fuzzed board is aimed as if there were no limit.
std::unique_ptr<Problem> marble_boards(Variant variant);

/// Whether `output` is another winning sequence of the length that `answer`, which wins, has.
bool is_another_path(const std::string& input, std::string_view output, std::string_view answer);

struct CaseGroup {
  std::string_view id;
  int points = 0;
};

/// For scores. Their points add up to 100.
inline constexpr std::array<CaseGroup, 5> kCaseGroups{
    {{"basics", 30}, {"collisions", 20}, {"hole", 20}, {"limit", 15}, {"large", 15}}};

/// The id of the group of a stored case.
std::string_view group_of(const NamedInput& stored);

/// The boards of cases/, the likeliest catch first.
std::vector<NamedInput> stored_inputs();

/// Pairs of boards with the same cells in other places. One tilt wins the first, and in the second
/// red is walled in.
std::vector<std::array<std::string, 2>> won_and_lost_boards();

}  // namespace tiltjudge
