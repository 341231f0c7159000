// What a visitor asks to have judged. It holds texts and choices, and never a path.
#pragma once

#include <optional>
#include <string>
#include <vector>

namespace tiltjudge::serve {

/// The `problem` of a request that brings its own reference and samples.
inline constexpr std::string_view kBroughtProblem = "other";

struct Request {
  std::string code;
  std::string language;  ///< Empty: tell it from the code.
  std::string problem;   ///< A variant, `kBroughtProblem`, or empty for the server's own.
  std::string reference;
  std::string reference_language;
  std::vector<std::string> samples;
  std::optional<std::string> input;  ///< To try, in place of a search.
};

/// What the page offers, by id.
struct Choices {
  struct Language {
    std::string id;
    std::string name;
    std::string extensions;  ///< With blanks between them.
  };

  std::vector<Language> languages;
  std::vector<std::string> variants;
  std::string language;     ///< Chosen at first,
  std::string problem;      ///< likewise.
  std::string own_problem;  ///< Its name, if the server has one that is not the puzzle.
};

/// From JSON. Throws `InputError`, also for a key that it does not know or a choice that is not
/// offered.
Request parse_request(std::string_view json, const Choices& choices);

}  // namespace tiltjudge::serve
