// Undoing what a web page does to code that is copied from it.
#pragma once

#include <string>
#include <string_view>

#include "harness/support/message.h"

namespace tiltjudge::source {

struct CleanedPaste {
  std::string text;  ///< Every line keeps its number.
  Messages removed;  ///< What was wrong with it; empty if nothing was.
};

/// Takes out odd spaces, line numbers down the side, and the fences of Markdown.
CleanedPaste cleaned_paste(std::string_view text);

}  // namespace tiltjudge::source
