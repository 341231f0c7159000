#include "harness/bench/strength/streams.h"

#include <map>

#include "harness/problems/puzzle/generate/aims.h"
#include "harness/problems/puzzle/generate/enumerate.h"
#include "harness/problems/puzzle/generate/portfolio.h"

namespace tiltjudge {
namespace {

void append_block(std::uint64_t seed, Variant variant, int index, std::vector<Case>& cases) {
  const std::vector<Case> block = aimed_block(seed, variant, index);
  cases.insert(cases.end(), block.begin(), block.end());
}

}  // namespace

std::span<const Case> aimed_opening(std::uint64_t seed, Variant variant) {
  static std::map<std::pair<std::uint64_t, Variant>, std::vector<Case>> openings;
  std::vector<Case>& cases = openings[{seed, variant}];
  for (int index = 0; cases.size() < kAllowance; ++index) append_block(seed, variant, index, cases);
  return std::span(cases).first(kAllowance);
}

std::span<const Case> uniform_boards() {
  static std::vector<Case> cases;
  for (RandomSource random(0); cases.size() < 20'000;)
    cases.push_back(solved(uniform_board(random)));
  return cases;
}

std::span<const Case> witnesses(Variant variant) {
  constexpr std::size_t kCount = 45'000;
  static std::map<Variant, std::vector<Case>> by_variant;
  std::vector<Case>& cases = by_variant[variant];
  if (!cases.empty()) return cases;
  const Enumeration tiny(6);
  for (std::uint64_t part = 0; part < tiny.parts(); ++part) {
    for (const Board& board : tiny.part(part)) cases.push_back(solved(board));
  }
  for (int index = 0; cases.size() < kCount; ++index) {
    append_block(1'000'000 + index / 20, variant, index % 20, cases);
  }
  cases.resize(kCount);
  return cases;
}

}  // namespace tiltjudge
