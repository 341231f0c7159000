// Pictures that explain an answer.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "harness/support/message.h"

namespace tiltjudge {

/// One picture of a replay. Its rows are equally long.
struct Frame {
  Message title;
  std::vector<std::string> rows;
  Message event = {};
};

struct Replay {
  std::string moves;  ///< A letter each.
  Message caption;
  std::vector<Frame> frames = {};  ///< The start, and one after each move.
};

struct Illustration {
  std::optional<Replay> replay = {};      ///< Explains the right answer.
  std::optional<Replay> own_replay = {};  ///< Of the moves that the solution printed.
  std::vector<std::pair<std::string, std::int64_t>> facts = {};  ///< By their keys in JSON.
};

}  // namespace tiltjudge
