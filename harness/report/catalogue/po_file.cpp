#include "harness/report/catalogue/po_file.h"

#include "harness/support/text.h"

namespace tiltjudge {
namespace {

std::string unquoted(std::string_view line) {
  std::string text;
  for (std::size_t at = line.find('"') + 1; at < line.rfind('"'); ++at) {
    text += line[at] != '\\' ? line[at] : line[++at] == 'n' ? '\n' : line[at];
  }
  return text;
}

}  // namespace

std::vector<PoEntry> read_po(std::string_view file) {
  std::vector<PoEntry> entries;
  std::string PoEntry::*open = &PoEntry::translation;
  for (const std::string_view line : split_lines(file)) {
    if (line.starts_with("msg")) {
      if (open == &PoEntry::translation) entries.emplace_back();
      open = line.starts_with("msgctxt") ? &PoEntry::context
             : line.starts_with("msgid") ? &PoEntry::english
                                         : &PoEntry::translation;
    }
    if (line.starts_with("msg") || line.starts_with('"')) entries.back().*open += unquoted(line);
  }
  std::erase_if(entries, [](const PoEntry& entry) { return entry.english.empty(); });
  return entries;
}

}  // namespace tiltjudge
