// What came of trying to fix a solution.
#pragma once

#include "harness/findings/result.h"

namespace tiltjudge {

enum class FixOutcome : std::uint8_t {
  kAlreadyRight,
  kWholly,    ///< And shown to be, on `kConvincingInputs`.
  kFitted,    ///< It passes all that was run, but too little of that was new to the search.
  kUnsafely,  ///< Its answers are right, but the checks of memory object.
  kPartly,
  kNotAtAll,
  kNotEditable,   ///< Its language is none of the five, or its source cannot be instrumented.
  kOtherProgram,  ///< It is for another problem.
  kNotJudged,     ///< It does not compile.
};

struct Change {
  int line = 0;  ///< Of the original.
  Message what;
};

struct FixResult {
  FixOutcome outcome;
  Result before = {};  ///< Of the source as it is.
  Result after = {};   ///< Of the source with `changes`, if there are any.
  std::vector<Change> changes = {};
  std::string text = {};   ///< If it was fixed wholly, or fitted: as UTF-8 with LF line ends.
  std::uint64_t seed = 0;  ///< With which `after` was judged.
  bool ran_out_of_time = false;
};

}  // namespace tiltjudge
