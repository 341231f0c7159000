// A search that calls a state visited when only a part of it was.
#include <fmt/format.h>

#include <optional>

#include "harness/debugger/edits/kinds.h"
#include "harness/support/text.h"

namespace tiltjudge::debugger {
namespace {

/// Whether a test only looks something up in tables that `scope` also marks.
bool only_looks_up(const Node& test, const Node& scope, const Names& names) {
  return std::ranges::all_of(operands_of(test, kLogic), [&](const Node* operand) {
    while (is_negation(*operand) || operand->kind == Kind::kGroup ||
           is_binary(*operand, "== != === !=="))
      operand = operand->children[0];
    const bool is_membership =
        operand->kind == Kind::kBinary && operand->operators[0].ends_with("in");
    const Node& table = root_of(is_membership                  ? (*operand)[1]
                                : operand->kind == Kind::kCall ? (*operand)[0]
                                                               : *operand);
    return operand->kind != Kind::kName && table.kind == Kind::kName &&
           names.changes(scope, table.word);
  });
}

/// The plain values that a statement puts into a queue. A sum, such as a depth, is left out.
void add_queued(const Node& node, std::vector<std::string_view>& values) {
  const bool is_plain =
      node.kind == Kind::kName || node.kind == Kind::kMember || node.kind == Kind::kIndex;
  if (is_plain && !is_callee(node)) values.push_back(node.text);
  if (is_plain || node.kind == Kind::kBinary) return;
  for (const Node* child : node.children) {
    if (child->position() > 0 || !node.text.starts_with("new ") || node.kind == Kind::kList)
      add_queued(*child, values);
  }
}

std::vector<std::string_view> queued_in(std::span<const Node* const> statements) {
  std::vector<std::string_view> most;
  for (const Node* statement : statements) {
    std::vector<std::string_view> values;
    if (statement->kind == Kind::kSimple && is_insertion((*statement)[0]))
      add_queued((*statement)[0], values);
    if (values.size() > most.size()) most = std::move(values);
  }
  return most;
}

/// How a language declares a set of states, asks whether it lacks one, and adds one.
struct StateSet {
  std::string_view declaration;
  std::string_view lacks;
  std::string_view adds;
};

std::optional<StateSet> state_set_in(Syntax syntax) {
  if (syntax == Syntax::kPython)
    return {{"seen_states = set()\n", "({}) not in seen_states", "seen_states.add(({}))"}};
  if (syntax == Syntax::kJavaScript)
    return {{"const seenStates = new Set();\n", "!seenStates.has([{}].join())",
             "seenStates.add([{}].join());"}};
  if (syntax == Syntax::kJava)
    return {{"static java.util.Set<Object> seenStates = new java.util.HashSet<>();\n",
             "!seenStates.contains(java.util.List.of({}))",
             "seenStates.add(java.util.List.of({}));"}};
  if (syntax == Syntax::kC) return std::nullopt;
  return {{"#include <set>\n#include <vector>\nstd::set<std::vector<int>> seen_states;\n",
           "!seen_states.count({{{}}})", "seen_states.insert({{{}}});"}};
}

/// The function, or the statement of the file itself, that `node` is in.
const Node& outermost_of(const Node& node) {
  const Node* block = node.statement().parent;
  return block->parent == nullptr || block->parent->kind == Kind::kType
             ? node.statement()
             : outermost_of(*block->parent);
}

}  // namespace

void rekey_visited(const Node& node, Editor& editor) {
  const Tree& tree = editor.tree;
  const std::optional<StateSet> set = state_set_in(tree.syntax);
  const Node* test = node.kind == Kind::kIf ? node.child_in(Role::kCondition) : nullptr;
  if (!set || test == nullptr || blocks_of(node).size() != 1 ||
      blocks_of(node)[0]->children.empty() || !source::is_in_loop(node) ||
      !only_looks_up(*test, *node.parent, editor.names))
    return;
  const Node& block = *blocks_of(node)[0];
  const bool skips = block[0].word == "continue";
  const std::vector<std::string_view> values =
      queued_in(skips ? std::span(node.parent->children).subspan(node.position() + 1)
                      : std::span(block.children));
  const int gap = skips ? editor.sites.gap_after(node) : editor.sites.gap_at(block, 0);
  if (values.size() < 2 || gap < 0) return;
  // The last value may be a count of steps, which is no part of the state.
  for (std::size_t size = values.size(); size + 2 > values.size() && size >= 2; --size) {
    const std::string key = fmt::to_string(fmt::join(std::span(values).first(size), ", "));
    std::string asks = fmt::format(fmt::runtime(set->lacks), key);
    if (skips) asks = asks.starts_with('!') ? asks.substr(1) : replaced(asks, " not in ", " in ");
    std::vector<Patch> patches =
        insertion(tree, editor.sites[gap], fmt::format(fmt::runtime(set->adds), key));
    if (patches.empty()) return;
    const std::size_t top = outermost_of(node).begin;
    patches.push_back(replacing(tree, test->text, asks));
    patches.push_back({top, top, fmt::format("{}{}", set->declaration, indent_at(tree, top))});
    editor.blame(Message("cause.partial-key"));
    editor.offer({std::move(patches), size % 2 == 0 ? 1.9 : 2.1, node.line,
                  Message("edit.rekey", {{"key", key}})});
  }
}

}  // namespace tiltjudge::debugger
