// The few characters of a suspect line that an edit changes.
#pragma once

#include <string_view>

#include "harness/findings/diagnosis.h"

namespace tiltjudge::debugger {

/// Fills in the mark and the changes of `suspect`. `edited` is empty if there is no edit.
void mark_slip(Suspect& suspect, std::string_view source, std::string_view edited);

}  // namespace tiltjudge::debugger
