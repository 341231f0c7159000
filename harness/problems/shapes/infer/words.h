// The letters and lengths of the words in samples.
#pragma once

#include "harness/problems/shapes/infer/writer.h"

namespace tiltjudge::shapes {

/// Returns whether they are made of letters, and not picked from a few.
bool write_word(const Facts& facts, Writer& out);

}  // namespace tiltjudge::shapes
