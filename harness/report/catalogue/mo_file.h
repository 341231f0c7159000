// The tables that msgfmt makes of the catalogue at build time.
#pragma once

#include <string_view>
#include <vector>

namespace tiltjudge {

struct MoEntry {
  std::string_view context;
  std::string_view translation;
};

/// In the order of their bytes, and without the header.
std::vector<MoEntry> read_mo(std::string_view file);

}  // namespace tiltjudge
