// Puts a changed source back into the form in which its author saved it.
#pragma once

#include <string>
#include <string_view>

namespace tiltjudge::debugger {

/// The file `bytes`, changed to read as `text`, which is UTF-8 with LF line ends. Lines that are
/// the same keep their bytes. New ones take the encoding and the line end of their neighbours.
std::string saved_like(std::string_view bytes, std::string_view text);

}  // namespace tiltjudge::debugger
