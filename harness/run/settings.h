// How a solution is to be built and run, and what building it can come to.
#pragma once

#include <cstdint>
#include <filesystem>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "harness/support/message.h"

namespace tiltjudge::run {

/// A file that is laid beside the source.
struct Companion {
  std::string name;  ///< A relative path.
  std::string bytes;
  /// Whether it is built with the source, if it is of that language and not included by it.
  bool is_compiled = true;
};

/// What a source is built with, besides what its file holds.
struct Kit {
  std::optional<std::string> text = {};  ///< As in `Settings`.
  std::vector<Companion> companions = {};
};

struct Settings {
  std::string language = {};  ///< Empty: by extension.
  std::optional<double> time_limit = {};
  std::optional<int> memory_limit = {};
  bool scales_limits = true;    ///< Whether slow languages get more, as on Baekjoon.
  std::string input_file = {};  ///< If set, the input is also offered as a file of this name.
  bool sandbox = true;

  /// In place of the extension, for the files with these canonical paths.
  std::map<std::filesystem::path, std::string> language_of = {};
  /// For a problem's own programs, likewise.
  std::map<std::filesystem::path, Kit> kit_of = {};
  std::string cpp_standard = {};  ///< Tried before the usual ones, unless the user chose one.
  std::string cpp_flags = {};     ///< Added to the compiler's.
  std::vector<Companion> companions = {};
  /// Built in place of what the file holds, which then need not exist. As UTF-8 with LF.
  std::optional<std::string> text = {};
  std::size_t error_bytes = 2 << 10;  ///< Kept of each end of standard error.
  std::size_t input_bytes = 1 << 19;  ///< At most, of one run.
  std::size_t output_bytes = 1 << 20;
  /// Each input is a word of at most `kLongestArgument` bytes, and also the first argument.
  bool input_is_argument = false;
  int success_status = 0;  ///< The exit status of a run that has finished. Any other is a crash.
};

inline constexpr std::size_t kLongestArgument = 20;

enum class Flavour : std::uint8_t {
  kOrdinary,
  kQuick,      ///< Not optimised. It runs only in modes that pass notes on.
  kSanitized,  ///< With ASan, UBSan, library assertions and patterns in unset memory. Cold only.
};

struct Rebuild {
  Flavour flavour = Flavour::kOrdinary;
  std::optional<double> cpu_seconds = {};  ///< In place of the language's limit.
  bool finds_lines = true;  ///< In a sanitizer's reports, which then take far longer.
  /// Otherwise the compiler is tried only once, and a script's syntax is left to its first run.
  bool explains_errors = true;
};

struct Warning {
  std::string kind;
  Message message;
};

struct CompileError {
  Message message;
  std::string words = {};  ///< The compiler's own, at greater length.
  std::string language = {};
};

}  // namespace tiltjudge::run
