// What was assumed of a problem's inputs, for want of a generator.
#pragma once

#include <string>
#include <vector>

#include "harness/findings/file_note.h"

namespace tiltjudge {

struct Assumptions {
  std::string shape = {};   ///< Empty unless it was inferred,
  std::size_t samples = 0;  ///< from so many samples.
  bool is_asked = false;
  std::vector<FileNote> misfits = {};  ///< Samples that a written shape does not allow.
};

}  // namespace tiltjudge
