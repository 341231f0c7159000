// How a solution is to be built and run, and what building it can come to.
#pragma once

#include <cstdint>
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

enum class Flavour : std::uint8_t {
  kOrdinary,
  kQuick,      ///< Not optimised. It runs only in modes that pass notes on.
  kSanitized,  ///< With ASan, UBSan, library assertions and patterns in unset memory. Cold only.
};

struct Rebuild {
  Flavour flavour = Flavour::kOrdinary;
  std::optional<double> cpu_seconds = {};  ///< In place of the language's limit.
};

struct Warning {
  std::string kind;
  Message message;
};

struct CompileError {
  Message message;
  std::string words = {};  ///< The compiler's own, at greater length.
};

}  // namespace tiltjudge::run
