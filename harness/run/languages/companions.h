// Building a source together with the other files of its solution.
#pragma once

#include "harness/run/build/build_step.h"
#include "harness/run/languages/languages.h"

namespace tiltjudge::run {

/// Lays `companions` beside the first file of `step`, and hands the first command those that must
/// be compiled with it.
void add_companions(const std::vector<Companion>& companions, const Language& language,
                    BuildStep& step);

/// Whether a program in this language could start in `text`. Every script could.
bool has_entry_point(std::string_view text, std::string_view language_id);

}  // namespace tiltjudge::run
