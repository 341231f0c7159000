// Chooses the sequence of tilts that best shows why a board has the answer it has.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "harness/findings/result.h"
#include "tiltjudge/reference.h"

namespace tiltjudge {

/// The picture after a tilt of the marbles at `from`, which need not have kept to the rules.
Frame tilt_frame(const Board& board, Marbles from, Direction direction, const Tilt& result,
                 Message title);

/// `replay` with the frames of its moves.
Replay drawn(const Board& board, Replay replay);

/// A shortest win, even one over the limit; failing that, the tilts in which blue drops.
Replay explaining_replay(const Board& board, Variant variant);

/// The sequence in the wrong `output` of a `path` solution, as far as it can be played.
std::optional<Replay> own_replay(const Board& board, std::string_view output, Variant variant);

}  // namespace tiltjudge
