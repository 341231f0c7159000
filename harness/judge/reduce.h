// Shrinks a counterexample against the subject that it convicts.
#pragma once

#include <functional>

#include "harness/judge/subject.h"
#include "harness/judge/traffic.h"

namespace tiltjudge {

using ShrinkProgress = std::function<void(const Board& smallest, std::size_t tried)>;

/// Replaces the failure of `example` by smaller ones with the same verdict, each repeated in a
/// fresh process, so that it holds whenever this ends or throws. Then checks that it always recurs.
void reduce(Counterexample& example, Player& player, const Traffic& traffic,
            const ShrinkProgress& on_progress);

}  // namespace tiltjudge
