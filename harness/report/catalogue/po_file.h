// Reads the files of gettext.
#pragma once

#include <string>
#include <vector>

namespace tiltjudge {

struct PoEntry {
  std::string context;
  std::string english;
  std::string translation;
};

/// Without the header. Plural forms are not read, as our templates have their own.
std::vector<PoEntry> read_po(std::string_view file);

}  // namespace tiltjudge
