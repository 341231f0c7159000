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

/// Whether the words hold text that is not the catalogue's own or one of our names.
bool quotes_a_stranger(const Message& message);

/// The words for a message that is made on the spot.
inline std::string say(std::string id, std::vector<Message::Argument> arguments = {}) {
  return words_for({std::move(id), std::move(arguments)});
}

/// By id, those whose ids start with `topic`, for a script to fill in.
std::map<std::string, std::string> templates_under(std::string_view topic);

}  // namespace tiltjudge
