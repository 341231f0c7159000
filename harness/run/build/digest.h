// SHA-256, which names cache entries: nobody can write a source that takes another's place.
#pragma once

#include <string>
#include <string_view>

namespace tiltjudge::run {

/// 64 hexadecimal digits.
std::string sha256(std::string_view bytes);

}  // namespace tiltjudge::run
