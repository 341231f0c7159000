// Turns messages into words, in the current locale, from the files of gettext beside it.
#pragma once

#include <map>
#include <string>

#include "harness/support/message.h"

namespace tiltjudge {

/// Empty for an empty message. Arguments may be untrusted, so the result may be too. Throws
/// `HarnessError` for an id or an argument that is missing.
std::string words_for(const Message& message);

/// From now on, an id that has a form `ID@input`, which speaks of no board, gets that one.
void speak_of_inputs();

/// What people read in place of the id of a "mistake", "variant", "mode" or "warning", or of a
/// stored "case", which goes by its folder. Any other text, such as a file's name, stays as it is.
std::string title_of(std::string_view kind, std::string_view id);

/// The words for a message that is made on the spot.
inline std::string say(std::string_view id, std::vector<Message::Argument> arguments = {}) {
  return words_for({id, std::move(arguments)});
}

/// By id, those whose ids start with `topic`, for a script to fill in.
std::map<std::string, std::string> templates_under(std::string_view topic);

}  // namespace tiltjudge
