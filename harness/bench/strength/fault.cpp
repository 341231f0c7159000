#include "harness/bench/strength/fault.h"

#include "harness/problems/puzzle/tools/exposes.h"

namespace tiltjudge {

std::optional<std::size_t> Fault::first_failure(std::span<const Case> cases) const {
  const auto failure = std::ranges::find_if(cases, std::cref(fails));
  return failure == cases.end() ? std::nullopt : std::optional(failure - cases.begin());
}

std::vector<Fault> candidate_faults() {
  constexpr std::array kVariantNames{"count", "possible", "path", "unbounded"};
  std::vector<Fault> faults;
  for (std::size_t index = 0; index < kVariantNames.size(); ++index) {
    const auto variant = static_cast<Variant>(index);
    for (const Solver& solver : faulty_solvers()) {
      if (!solver.serves(variant)) continue;
      faults.push_back(
          {kVariantNames[index], std::string(solver.name), variant,
           [&solver, variant](const Case& item) { return exposes(item, solver, variant); }});
    }
  }
  return faults;
}

}  // namespace tiltjudge
