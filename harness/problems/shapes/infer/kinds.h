// Turns a layout into a shape without limits: commands, numbers, words and their parts.
#pragma once

#include "harness/problems/shapes/infer/layouts.h"
#include "harness/problems/shapes/samples.h"

namespace tiltjudge::shapes {

struct Draft {
  Shape shape;
  double cost;
};

/// Nothing if the layout makes no sense of the samples after all.
std::optional<Draft> draft_of(const Layout& layout, std::span<const Sample> samples);

}  // namespace tiltjudge::shapes
