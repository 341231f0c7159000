// Inputs that were made from a shape. The reference need not answer them all.
#pragma once

#include "harness/judge/inputs.h"
#include "harness/problems/programs/shaped/shape_source.h"

namespace tiltjudge::programs {

/// Whether a solution may be blamed for how it ends on `input`, or for what it prints.
bool is_credible(const ShapeSource& source, const std::string& input, bool needs_answer);

/// Makes each text when it is first needed. Where the reference has no answer, any output passes,
/// and the input does not count. A single one is answered in a fresh process. The oracle and the
/// source, which must have a reference, must outlive the result.
std::unique_ptr<Inputs> shaped_inputs(const Oracle& oracle, const ShapeSource& source,
                                      std::size_t count,
                                      std::function<std::string(std::size_t)> text_at);

/// Any output passes, so only a crash or a limit fails them.
std::unique_ptr<Inputs> unanswered_inputs(std::vector<std::string> texts);

}  // namespace tiltjudge::programs
