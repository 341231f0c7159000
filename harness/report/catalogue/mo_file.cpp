#include "harness/report/catalogue/mo_file.h"

#include <cstdint>
#include <cstring>

namespace tiltjudge {

std::vector<MoEntry> read_mo(std::string_view file) {
  const auto word = [&](std::size_t at) {
    std::uint32_t value = 0;
    std::memcpy(&value, file.data() + at, sizeof value);
    return value;
  };
  // The file starts with the number of rows and the places of two tables of lengths and offsets.
  const auto text = [&](std::size_t row) { return file.substr(word(row + 4), word(row)); };
  std::vector<MoEntry> entries;
  for (std::size_t index = 1; index < word(8); ++index) {
    const std::string_view key = text(word(12) + 8 * index);
    entries.push_back({key.substr(0, key.find('\4')), text(word(16) + 8 * index)});
  }
  return entries;
}

}  // namespace tiltjudge
