// A counting loop that starts and ends one off, or runs the wrong way.
#include <fmt/format.h>

#include <optional>

#include "harness/debugger/edits/kinds.h"

namespace tiltjudge::debugger {
namespace {

/// The parts of `for (i = first; i < last; i++)`.
struct Counting {
  const Node* first = nullptr;
  const Node* test = nullptr;
  const Node* step = nullptr;
};

std::optional<Counting> counting_of(const Node& loop) {
  if (loop.kind != Kind::kLoop || loop.word != "for" || loop.children.size() != 4)
    return std::nullopt;
  const Node* first = loop[0].kind == Kind::kAssign ? &loop[0][1] : loop[0].child_in(Role::kValue);
  if (first == nullptr || !is_binary(loop[1], "< <=") || loop[2].kind != Kind::kUnary ||
      !loop[2].has_operator("++") || loop[1][0].text != loop[2][0].text)
    return std::nullopt;
  return {{first, &loop[1], &loop[2]}};
}

}  // namespace

void shift_loop(const Node& node, Editor& editor) {
  const std::optional<Counting> loop = counting_of(node);
  if (!loop) return;
  const auto& [first, test, step] = *loop;
  const auto offer = [&](const std::vector<std::pair<const Node*, std::string>>& changes,
                         double cost) {
    Edit edit{.patches = {}, .cost = cost, .line = node.line};
    for (const auto& [part, code] : changes) {
      const int site = editor.sites.around(*part);
      if (site < 0) return;
      const Node& whole = *editor.sites[site].node;
      edit.patches.push_back(replacing(editor.tree, part->text, code));
      edit.more_switches.push_back({site, patched(whole.text, {edit.patches.back()}, whole.begin)});
    }
    const std::string_view head = editor.tree.between(node.begin, node[2].end);
    edit.what = Message("edit.rewrite", {{"code", patched(head, edit.patches, node.begin) + ')'}});
    edit.site = edit.more_switches.back().site;
    edit.code = edit.more_switches.back().code;
    edit.more_switches.pop_back();
    editor.offer(std::move(edit));
  };
  const std::string_view counter = (*test)[0].text;
  const std::string_view last = (*test)[1].text;
  const bool is_open = test->has_operator("<");
  if (first->text == (is_open ? "0" : "1"))
    offer({{first, is_open ? "1" : "0"},
           {test, fmt::format("{} {} {}", counter, is_open ? "<=" : "<", last)}},
          1.9);
  offer({{first, fmt::format("{}{}", last, is_open ? " - 1" : "")},
         {test, fmt::format("{} >= {}", counter, first->text)},
         {step, fmt::format("{}--", counter)}},
        2.4);
}

}  // namespace tiltjudge::debugger
