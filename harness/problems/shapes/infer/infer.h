// Infers the shape of a problem's inputs from its samples.
#pragma once

#include <functional>
#include <span>

#include "harness/problems/shapes/samples.h"

namespace tiltjudge::shapes {

/// Whether the reference takes an input, and reads just that much.
using IsTaken = std::function<bool(const std::string& input)>;

/// Two shapes, as text.
struct Inferred {
  std::string shape;
  /// A part of it that keeps every rule of the samples, and their ranges where that leaves enough
  /// inputs. Its inputs are likelier to be valid, and less likely to meet an edge. May be empty.
  std::string core;
};

/// Where the samples can be read in several ways, `is_taken` decides, if it is set.
/// Throws `InputError`, saying why, if no shape fits.
Inferred infer_shape(std::span<const Sample> samples, const IsTaken& is_taken);

}  // namespace tiltjudge::shapes
