#include "harness/debugger/marks.h"

#include <algorithm>
#include <cctype>

#include "harness/debugger/line_changes.h"
#include "harness/support/text.h"

namespace tiltjudge::debugger {
namespace {

/// Whether the characters on both sides of `at` belong to one name, number or operator.
bool splits_a_token(std::string_view line, std::size_t at) {
  if (at == 0 || at >= line.size()) return false;
  const auto is_of_word = [](unsigned char c) {
    return c >= 0x80 || c == '_' || std::isalnum(c) != 0;
  };
  const auto is_of_operator = [](char c) {
    return std::string_view("+-*/%<>=!&|^").find(c) != std::string_view::npos;
  };
  return (is_of_word(line[at - 1]) && is_of_word(line[at])) ||
         (is_of_operator(line[at - 1]) && is_of_operator(line[at]));
}

/// Whole tokens, and at least one character.
void mark_change(Suspect& suspect, std::string_view old, std::string_view now) {
  std::size_t begin = std::ranges::mismatch(old, now).in1 - old.begin();
  while (splits_a_token(old, begin) || splits_a_token(now, begin)) --begin;
  std::size_t rest = 0;
  while (begin + rest < std::min(old.size(), now.size()) &&
         old.rbegin()[static_cast<long>(rest)] == now.rbegin()[static_cast<long>(rest)])
    ++rest;
  while (splits_a_token(old, old.size() - rest) || splits_a_token(now, now.size() - rest)) --rest;
  suspect.mark_begin = begin;
  suspect.mark_end = std::max(old.size() - rest, std::min(begin + 1, old.size()));
  suspect.rewritten = now;
}

}  // namespace

void mark_slip(Suspect& suspect, std::string_view source, std::string_view edited) {
  const std::string_view old = suspect.source();
  suspect.mark_begin = std::min(old.find_first_not_of(" \t"), old.size());
  suspect.mark_end = suspect.mark_begin + trimmed(old).size();
  if (edited.empty()) return;
  const std::vector<std::string_view> lines = split_lines(edited);
  for (const Hunk& hunk : hunks_between(source, edited)) {
    const auto added = std::span(lines).subspan(hunk.after, hunk.added);
    suspect.changes.push_back({hunk.before + 1, hunk.removed, {added.begin(), added.end()}});
  }
  const std::optional<Hunk> own = change_of_line(source, edited, suspect.line);
  const bool is_whole = split_lines(source).at(suspect.line - 1) == old;
  if (own && own->removed == 1 && own->added == 1 && is_whole &&
      !trimmed(lines[own->after]).empty() && trimmed(lines[own->after]) != trimmed(old))
    mark_change(suspect, old, lines[own->after]);
}

}  // namespace tiltjudge::debugger
