#include "harness/support/embedded.h"

#include "harness/support/errors.h"

namespace tiltjudge {

std::string_view embedded_bytes(EmbeddedFiles files, std::string_view name) {
  for (const EmbeddedFile& file : files) {
    if (file.name == name) return file.bytes;
  }
  throw HarnessError("no embedded file called " + std::string(name));
}

}  // namespace tiltjudge
