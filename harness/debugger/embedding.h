// Puts the changes of a program back into the post or notebook that holds it.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace tiltjudge::debugger {

/// `document` with `program` changed to `fixed`, once for each way in which a document may spell
/// code: as it is, in HTML or in JSON. They are guesses, so read each back before you use it.
/// All texts are UTF-8 with LF, and in a post the program has the document's line numbers.
std::vector<std::string> documents_with(std::string_view document, std::string_view program,
                                        std::string_view fixed);

}  // namespace tiltjudge::debugger
