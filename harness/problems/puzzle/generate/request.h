// Boards made to order, for `gen`.
#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "harness/problems/puzzle/search/case.h"

namespace tiltjudge {

struct BoardRequest {
  std::uint64_t seed = 0;
  Variant variant = Variant::kCount;
  std::uint64_t count = 1;
  std::optional<int> answer;                ///< Fewest tilts with no limit, or `kImpossible`.
  std::optional<std::pair<int, int>> size;  ///< Rows and columns.
  std::vector<std::string> features;
};

/// Calls `take` with `count` different boards that meet the request, the same for the same seed.
/// Throws `InputError` for an unknown feature, or when the boards do not exist or are not found
/// in a few seconds; `take` has then not been called, unless `count` is in the thousands.
void generate(const BoardRequest& request, const std::function<void(const Case&)>& take);

}  // namespace tiltjudge
