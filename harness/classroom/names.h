// People's names and ids, as platforms, archives and spreadsheets spell them.
#pragma once

#include <set>
#include <string>
#include <string_view>
#include <vector>

namespace tiltjudge::classroom {

bool is_number(std::string_view text);

/// The pieces of `text` between each `separator`, empty ones too.
std::vector<std::string> fields_of(std::string_view text, std::string_view separator);

/// The runs of letters and the runs of digits, composed and in lower case.
std::vector<std::string> folded_words(std::string_view text);

/// Those, joined: "Kim, Min-su" as "kimminsu".
std::string folded(std::string_view text);

/// Turns the bytes of a file's name into composed UTF-8. A zip does not say which code page its
/// names are in. They are read as Korean, unless the Western reading holds a name that is known.
class Spelling {
 public:
  void learn(std::string_view known_name);
  std::string operator()(std::string_view bytes) const;

 private:
  std::set<std::string> words_;  ///< Those that are not ASCII.
};

}  // namespace tiltjudge::classroom
