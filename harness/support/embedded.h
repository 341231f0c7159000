// Files compiled into the binary by tiltjudge_embed (cmake/Embed.cmake).
#pragma once

#include <span>
#include <string_view>

namespace tiltjudge {

struct EmbeddedFile {
  std::string_view name;
  std::string_view bytes;
};

using EmbeddedFiles = std::span<const EmbeddedFile>;

/// The bytes of the file called `name`. Throws `HarnessError` if there is none.
std::string_view embedded_bytes(EmbeddedFiles files, std::string_view name);

}  // namespace tiltjudge
