#include "harness/debugger/edits/layout.h"

#include <fmt/format.h>

#include "harness/support/text.h"

namespace tiltjudge::debugger {
namespace {

std::size_t start_of_line(const Tree& tree, std::size_t offset) {
  return offset == 0 ? 0 : tree.text.rfind('\n', offset - 1) + 1;
}

std::size_t end_of_line(const Tree& tree, std::size_t offset) {
  return std::min(tree.text.find('\n', offset), tree.text.size());
}

bool ends_its_line(const Tree& tree, const Node& node) {
  return tree.next_code(node.end) >= end_of_line(tree, node.end);
}

/// Not if a comment that runs over several lines begins or ends beside it.
bool owns_lines(const Tree& tree, const Node& node) {
  const std::string_view rest = tree.between(node.end, end_of_line(tree, node.end));
  return node.begin - start_of_line(tree, node.begin) == indent_at(tree, node.begin).size() &&
         ends_its_line(tree, node) &&
         (rest.find("/*") == std::string_view::npos || trimmed(rest).ends_with("*/"));
}

std::string indented(std::string_view statement, std::string_view indent) {
  std::string text;
  for (const std::string_view line : split_lines(statement))
    text += fmt::format("{}{}{}", text.empty() ? "" : "\n", line.empty() ? "" : indent, line);
  return text;
}

/// Gives braces to a block of one statement.
void add_braces(const Tree& tree, const Node& block, std::vector<Patch>& patches) {
  const std::size_t open = tree.previous_code(block.begin);
  patches.insert(patches.begin(), {open, open, " {"});
  if (owns_lines(tree, block)) {
    const std::size_t close = end_of_line(tree, block.end);
    patches.push_back({close, close, fmt::format("\n{}}}", indent_at(tree, open))});
  } else {
    patches.push_back({block.end, block.end, " }"});
  }
}

}  // namespace

Patch replacing(const Tree& tree, std::string_view part, std::string_view text) {
  return {tree.offset_of(part), tree.offset_of(part) + part.size(), std::string(text)};
}

std::string_view indent_at(const Tree& tree, std::size_t offset) {
  const std::string_view line = std::string_view(tree.text).substr(start_of_line(tree, offset));
  return line.substr(0, line.find_first_not_of(" \t"));
}

std::string code_of(const Tree& tree, const Node& node, const std::vector<Patch>& patches) {
  const std::string_view indent = indent_at(tree, node.begin);
  const std::string whole = patched(node.text, patches, node.begin);
  std::string text;
  for (std::string_view line : split_lines(whole)) {
    if (line.starts_with(indent)) line.remove_prefix(indent.size());
    text.append(text.empty() ? "" : "\n").append(line);
  }
  return text;
}

std::string_view remark_on(const Tree& tree, const Node& statement) {
  return owns_lines(tree, statement) ? tree.between(statement.end, end_of_line(tree, statement.end))
                                     : "";
}

Patch removal(const Tree& tree, const Node& statement) {
  const bool is_python = tree.syntax == Syntax::kPython;
  Patch filler{statement.begin, statement.end, is_python ? "pass" : "{}"};
  if (is_python ? statement.parent->children.size() == 1 : !tree.is_braced(*statement.parent))
    return filler;
  if (owns_lines(tree, statement))
    return {start_of_line(tree, statement.begin),
            std::min(end_of_line(tree, statement.end) + 1, tree.text.size()), ""};
  const Node* next = statement.sibling(1);
  const Node* last = statement.sibling(-1);
  if (next != nullptr && next->begin < end_of_line(tree, statement.end))
    return {statement.begin, next->begin, ""};
  if (last != nullptr && last->end > start_of_line(tree, statement.begin))
    return {last->end, statement.end, ""};
  return is_python ? filler : Patch{statement.begin, statement.end, ""};
}

const Node& anchor_of(const Site& gap) { return gap.node != nullptr ? *gap.node : (*gap.block)[0]; }

std::vector<Patch> insertion(const Tree& tree, const Site& gap, std::string_view statement,
                             std::string_view remark) {
  const bool follows = gap.node != nullptr;
  const Node& anchor = anchor_of(gap);
  const bool is_python = tree.syntax == Syntax::kPython;
  std::vector<Patch> patches;
  if (owns_lines(tree, anchor)) {
    const std::string lines = indented(statement, indent_at(tree, anchor.begin)).append(remark);
    const std::size_t at =
        follows ? end_of_line(tree, anchor.end) : start_of_line(tree, anchor.begin);
    patches.push_back({at, at, follows ? '\n' + lines : lines + '\n'});
  } else {
    if (statement.find('\n') != std::string_view::npos ||
        (is_python && statement.starts_with("if")))
      return {};
    const std::string_view before = follows ? anchor.text : statement;
    const char* joint = before.ends_with(';') || (!is_python && before.ends_with('}')) ? " " : "; ";
    const std::size_t at = follows ? anchor.end : anchor.begin;
    patches.push_back(
        {at, at,
         follows ? fmt::format("{}{}", joint, statement) : fmt::format("{}{}", statement, joint)});
  }
  if (!is_python && !tree.is_braced(*gap.block)) add_braces(tree, *gap.block, patches);
  return patches;
}

}  // namespace tiltjudge::debugger
