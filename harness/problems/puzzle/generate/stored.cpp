#include "harness/problems/puzzle/generate/stored.h"

#include <algorithm>
#include <vector>

#include "harness/support/embedded.h"
#include "harness/support/text.h"
#include "tiltjudge/board_reader.h"

namespace tiltjudge {

EmbeddedFiles case_files();

namespace {

StoredCase load_case(std::string_view name) {
  const std::string file = std::string(name) + ".in";
  return {std::string(name), solved(parse_board(embedded_bytes(case_files(), file), file))};
}

}  // namespace

std::span<const StoredCase> stored_cases() {
  static const std::vector<StoredCase> cases = [] {
    const auto names = split_tokens(embedded_bytes(case_files(), "order.txt"));
    std::vector<StoredCase> loaded(names.size());
    std::ranges::transform(names, loaded.begin(), load_case);
    return loaded;
  }();
  return cases;
}

}  // namespace tiltjudge
