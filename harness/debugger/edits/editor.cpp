#include "harness/debugger/edits/editor.h"

#include <fmt/format.h>

#include "harness/support/text.h"

namespace tiltjudge::debugger {
namespace {

/// For a rewrite that takes a build of its own: of one word, and of more.
constexpr double kUnswitchedWordCost = 0.3;
constexpr double kUnswitchedCost = 1;

/// Of several lines, the first.
std::string in_short(std::string_view text) {
  const std::string_view first = text.substr(0, text.find('\n'));
  return fmt::format("{}{}", first, first.size() < text.size() ? " ..." : "");
}

bool has_jump(const Addition& addition, std::string_view words) {
  if (addition.model == nullptr) return is_one_of(source::first_word(addition.code), words);
  return std::ranges::any_of(addition.model->subtree(), [&](const Node& node) {
    return node.kind == Kind::kJump && is_one_of(node.word, words);
  });
}

}  // namespace

void Editor::offer(Edit edit) {
  edit.kind = kind_;
  edit.cause = cause_;
  edits_.push_back(std::move(edit));
}

/// It says how the first line that changes is to read.
void Editor::offer_rewrite(std::vector<Patch> patches, double cost, int site) {
  const std::size_t first = std::ranges::min(patches, {}, &Patch::begin).begin;
  const std::size_t start = first == 0 ? 0 : tree.text.rfind('\n', first - 1) + 1;
  const std::size_t end = tree.text.find('\n', std::ranges::max(patches, {}, &Patch::end).end);
  const std::string lines =
      patched(std::string_view(tree.text).substr(start, end - start), patches, start);
  Edit edit{std::move(patches), cost, tree.line_at(start),
            Message("edit.rewrite",
                    {{"code", trimmed(std::string_view(lines).substr(0, lines.find('\n')))}}),
            site};
  for (const Patch& patch : edit.patches) {
    const int line = tree.line_at(patch.begin);
    if (site < 0 && line != edit.line && std::ranges::count(edit.more_lines, line) == 0)
      edit.more_lines.push_back(line);
  }
  if (!edit.more_lines.empty())
    edit.what = Message("edit.and-more", {{"first", edit.what}, {"lines", edit.more_lines.size()}});
  if (site >= 0) edit.code = patched(sites[site].node->text, edit.patches, sites[site].node->begin);
  offer(std::move(edit));
}

void Editor::rewrite(const Node& node, std::vector<Patch> patches, double cost) {
  const int site = sites.around(node);
  if (site < 0) cost += patches.size() == 1 ? kUnswitchedWordCost : kUnswitchedCost;
  if (site >= 0 || node.statement().kind < Kind::kLabel)
    offer_rewrite(std::move(patches), cost, site);
}

void Editor::replace(const Node& node, std::string_view part, std::string_view text, double cost) {
  if (part != text) rewrite(node, {replacing(tree, part, text)}, cost);
}

void Editor::wrap(const Node& node, std::string before, std::string after, double cost) {
  std::vector<Patch> patches{{node.begin, node.begin, std::move(before)},
                             {node.end, node.end, std::move(after)}};
  std::erase_if(patches, [](const Patch& patch) { return patch.text.empty(); });
  rewrite(node, std::move(patches), cost);
}

Addition Editor::copy_of(const Node& statement, std::vector<Patch> patches) const {
  return {code_of(tree, statement, patches), &statement, std::move(patches)};
}

bool Editor::fits(int gap, const Addition& addition) const {
  if (gap < 0) return false;
  const auto& [kind, before, block, name] = sites[gap];
  const Node* function = block->enclosing(Kind::kFunction);
  const bool may_return =
      function != nullptr && (addition.model == nullptr || !is_typed(tree.syntax) ||
                              addition.model->enclosing(Kind::kFunction) == function);
  if ((before != nullptr && before->kind == Kind::kJump) ||
      (has_jump(addition, "break continue") && !source::is_in_loop(*block)) ||
      (has_jump(addition, "return") && !may_return))
    return false;
  // The variables of a statement's head last to its end.
  const bool has_head = before != nullptr && before->kind >= Kind::kIf && is_typed(tree.syntax);
  const std::size_t offset = before == nullptr ? (*block)[0].begin
                             : has_head        ? before->begin
                                               : before->end;
  return addition.model == nullptr || names.fit(*addition.model, addition.patches, offset);
}

void Editor::add_statement(int gap, const Addition& addition, double cost) {
  if (!fits(gap, addition)) return;
  const Site& site = sites[gap];
  if (!addition.may_repeat &&
      std::ranges::count(site.block->children, addition.code, &Node::text) > 0)
    return;
  std::vector<Patch> patches = insertion(tree, site, addition.code);
  if (patches.empty()) return;
  std::string switched = addition.code;
  if (addition.calls_memset && !holds_any(tree.code, {"string.h", "cstring", "stdc++.h"})) {
    patches.push_back({0, 0, "#include <string.h>\n"});
    switched.insert(0, "__builtin_");
  }
  const Node& anchor = anchor_of(site);
  const char* id = site.node == nullptr  ? "edit.add-before"
                   : anchor.has_blocks() ? "edit.add-after-block"
                                         : "edit.add-after";
  offer({std::move(patches), cost,
         site.node == nullptr ? anchor.line : tree.line_at(anchor.end - 1),
         Message(id, {{"code", in_short(addition.code)}, {"line", anchor.line}}), gap, switched});
}

}  // namespace tiltjudge::debugger
