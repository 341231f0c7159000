// Chooses the sequence of tilts that best shows why a board has the answer it has.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "harness/judge/result.h"
#include "tiltjudge/reference.h"

namespace tiltjudge {

/// A shortest win, even one over the limit; failing that, the tilts in which blue drops.
Replay explaining_replay(const Board& board, Variant variant);

/// The sequence in the wrong `output` of a `path` solution, as far as it can be played.
std::optional<Replay> own_replay(const Board& board, std::string_view output, Variant variant);

}  // namespace tiltjudge
