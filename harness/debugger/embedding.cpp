#include "harness/debugger/embedding.h"

#include <array>
#include <optional>

#include "harness/debugger/edits/edit.h"
#include "harness/debugger/line_changes.h"
#include "harness/support/text.h"

namespace tiltjudge::debugger {
namespace {

struct Spelling {
  /// Characters and what stands for each. One that starts an escape comes first.
  std::vector<std::pair<std::string_view, std::string_view>> escapes;
  bool keeps_lines = true;

  std::string of(std::string_view code) const {
    std::string text(code);
    for (const auto& [character, escape] : escapes) text = replaced(text, character, escape);
    return text;
  }
};

std::vector<Spelling> spellings() {
  return {{},
          {{{"&", "&amp;"}, {"<", "&lt;"}, {">", "&gt;"}}},
          {{{"&", "&amp;"}, {"<", "&lt;"}, {">", "&gt;"}, {"\"", "&quot;"}}},
          {{{"\\", "\\\\"}, {"\"", "\\\""}, {"\t", "\\t"}}, false}};
}

/// A line of the program in the document, and what would stand between it and a new one.
struct Spot {
  std::size_t begin;
  std::size_t end;
  std::string line_break;
};

/// The indent of a list and the marks of a quote are repeated on a new line.
std::string break_before(std::string_view document, std::size_t at) {
  const std::string_view above = document.substr(0, at);
  const std::string_view margin = above.substr(above.rfind('\n') + 1);
  return '\n' +
         std::string(margin.find_first_not_of(" \t>") == std::string_view::npos ? margin : "");
}

/// Nothing for a line that is blank, or is not there in this spelling.
std::vector<std::optional<Spot>> spots_of(std::string_view document, std::string_view program,
                                          const Spelling& spelling) {
  const std::vector<std::string_view> rows = split_lines(document);
  std::vector<std::optional<Spot>> spots;
  std::string_view rest = document;
  for (const std::string_view line : split_lines(program)) {
    const std::size_t row = spots.size();
    const std::string_view within = !spelling.keeps_lines ? rest
                                    : row < rows.size()   ? rows[row]
                                                          : "";
    const std::string code = spelling.of(line);
    const std::size_t found = trimmed(line).empty() ? std::string_view::npos : within.find(code);
    std::optional<Spot>& spot = spots.emplace_back();
    if (found == std::string_view::npos) continue;
    const std::size_t begin = within.data() + found - document.data();
    spot = {begin, begin + code.size(),
            spelling.keeps_lines ? break_before(document, begin) : "\\n"};
    rest = document.substr(begin + code.size());
  }
  return spots;
}

/// It replaces the lines of `hunk` that were found, or else goes after the nearest line above.
std::optional<Patch> patch_for(const Hunk& hunk, std::span<const std::optional<Spot>> spots,
                               std::span<const std::string_view> added, const Spelling& spelling) {
  std::vector<Spot> own;
  for (const auto& spot : spots.subspan(hunk.before, hunk.removed)) {
    if (spot) own.push_back(*spot);
  }
  const bool is_insertion = own.empty();
  for (int above = hunk.before; own.empty() && above-- > 0;) {
    if (const auto& spot = spots[above]) own.push_back({spot->end, spot->end, spot->line_break});
  }
  if (own.empty()) return std::nullopt;
  std::string text;
  for (const std::string_view& line : added)
    text += (is_insertion || &line != added.data() ? own[0].line_break : "") + spelling.of(line);
  return Patch{own.front().begin, own.back().end, text};
}

}  // namespace

std::vector<std::string> documents_with(std::string_view document, std::string_view program,
                                        std::string_view fixed) {
  const std::vector<std::string_view> lines = split_lines(fixed);
  const std::vector<Hunk> hunks = hunks_between(program, fixed);
  std::vector<std::string> documents;
  for (const Spelling& spelling : spellings()) {
    const auto spots = spots_of(document, program, spelling);
    std::vector<Patch> patches;
    for (const Hunk& hunk : hunks) {
      if (auto patch =
              patch_for(hunk, spots, std::span(lines).subspan(hunk.after, hunk.added), spelling))
        patches.push_back(std::move(*patch));
    }
    documents.push_back(patched(document, std::move(patches)));
  }
  return documents;
}

}  // namespace tiltjudge::debugger
