// How a solution is to be built and run, and what building it can come to.
#pragma once

#include <optional>
#include <string>

#include "harness/support/message.h"

namespace tiltjudge::run {

struct Settings {
  std::string language;  ///< Empty: by extension.
  std::optional<double> time_limit;
  std::optional<int> memory_limit;
  std::string input_file;  ///< If set, the input is also offered as a file of this name.
  bool sandbox = true;
};

struct Warning {
  std::string kind;
  Message message;
};

struct CompileError {
  Message message;
};

}  // namespace tiltjudge::run
