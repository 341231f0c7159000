// A value or a table that keeps what the last round, or the last call, left in it.
#include <fmt/format.h>

#include <optional>

#include "harness/debugger/edits/kinds.h"
#include "harness/support/text.h"

namespace tiltjudge::debugger {
namespace {

/// A variable, and the statements that would put it back as it started.
struct Resets {
  std::string_view name;
  std::vector<Addition> ways = {};
  bool is_table = true;
};

bool reads_input(const Node& value) {
  return holds_any(value.text, {"input", "read", "next", "stdin", "System.in"});
}

/// `action` on every item of a table, `depth` subscripts down.
std::string for_all_items(std::string_view name, long depth, std::string_view action,
                          std::string_view declarer) {
  if (depth == 0) return fmt::format(fmt::runtime(action), name);
  const std::string item = depth == 1 ? "each" : fmt::format("each{}", depth);
  return fmt::format(fmt::runtime(declarer), item, name) +
         for_all_items(item, depth - 1, action, declarer);
}

std::vector<Addition> native_resets(const Node& variable, const Node* value, const Tree& tree) {
  const std::string& type = variable.type;
  const std::string_view name = variable.word;
  const long depth = std::ranges::count(type, '[');
  const auto on_items = [&](long levels, std::string_view action) {
    return Addition{for_all_items(name, levels, action, "for (auto&& {} : {}) ")};
  };
  if (!type.starts_with("std::")) {
    if (depth == 0 ||
        (value != nullptr && value->text.find_first_of("123456789'\"") != std::string_view::npos))
      return {};
    return {{.code = fmt::format("memset({0}, 0, sizeof {0});", name), .calls_memset = true}};
  }
  const std::string_view container = std::string_view(type).substr(5, type.find('<') - 5);
  if (is_one_of(container, "queue stack priority_queue bitset array"))
    return {on_items(depth, "{} = {{}};")};
  if (value != nullptr && value->text.starts_with('(') && depth == 0 && tree.syntax == Syntax::kCpp)
    return {{fmt::format("{0} = decltype({0}){1};", name, value->text), value}};
  if (!is_one_of(container,
                 "vector deque list set map multiset unordered_set unordered_map basic_string"))
    return {};
  return {on_items(depth, "{}.clear();")};
}

std::vector<Addition> java_resets(const Node& variable) {
  const std::string& type = variable.type;
  const std::string_view item = std::string_view(type).substr(0, type.find('['));
  const long depth = std::ranges::count(type, '[');
  const auto on_items = [&](long levels, std::string_view action) {
    return Addition{for_all_items(variable.word, levels, action, "for (var {} : {}) ")};
  };
  if (depth > 0 && is_one_of(item, "int long boolean"))
    return {on_items(depth - 1, item == "boolean" ? "java.util.Arrays.fill({}, false);"
                                                  : "java.util.Arrays.fill({}, 0);")};
  if (item.starts_with("java.util.") &&
      holds_any(item, {"List", "Set", "Map", "Queue", "Deque", "Stack"}))
    return {on_items(depth, "{}.clear();")};
  return {};
}

/// For a name that cannot be assigned: a constant, or an outer one in Python.
std::vector<Addition> resets_in_place(std::string_view name, const Node& value, Syntax syntax) {
  const bool is_python = syntax == Syntax::kPython;
  if (value.text == "[]" && !is_python) return {{fmt::format("{}.length = 0;", name)}};
  if (value.text == "[]" || value.text.ends_with("()") || (is_python && value.text == "{}") ||
      (value.kind == Kind::kCall && value[0].word == "defaultdict"))
    return {{fmt::format("{}.clear(){}", name, terminator(syntax))}};
  if (is_python && value.text.starts_with('['))
    return {{fmt::format("{}[:] = {}", name, value.text), &value}};
  if (is_python || !holds_any(value.text, {"Array", "["})) return {};
  return {{fmt::format("Object.assign({}, {});", name, value.text), &value}};
}

/// A call such as `memset(seen, 0, sizeof seen)` or `queue.clear()`.
std::optional<Resets> wiping_of(const Node& node, const Editor& editor) {
  if (node.kind != Kind::kSimple || node[0].kind != Kind::kCall ||
      !is_one_of(node[0][0].word, "memset fill fill_n assign clear"))
    return std::nullopt;
  for (const Node& each : node.subtree()) {
    if (each.kind == Kind::kName && !editor.names.type_of(each).empty())
      return {{each.word, {editor.copy_of(node)}}};
  }
  return std::nullopt;
}

bool can_assign_in(const Node& block, const Node& name, const Tree& tree) {
  if (tree.syntax != Syntax::kPython)
    return !is_qualified(tree, name.statement(), "const final constexpr");
  const Node* function = block.enclosing(Kind::kFunction);
  return function == name.enclosing(Kind::kFunction) ||
         (function != nullptr && std::ranges::any_of(function->subtree(), [&](const Node& each) {
            return each.role == Role::kBinding && each.word == name.word;
          }));
}

std::optional<Resets> resets_of(const Node& node, const Node& block, const Editor& editor) {
  const Tree& tree = editor.tree;
  const bool is_declared =
      node.kind == Kind::kVariable && !node.word.empty() && node.parent->kind == Kind::kDeclaration;
  const Setting setting = setting_of(node);
  if (!is_declared && (!setting || node.kind != Kind::kSimple)) return wiping_of(node, editor);
  const Node& name = is_declared ? node : *setting.name;
  const Node* value = is_declared ? node.child_in(Role::kValue) : setting.value;
  if (value != nullptr && reads_input(*value)) return std::nullopt;
  const std::string type = editor.names.type_of(name);
  Resets resets{name.word, {}, !may_be_number(type) && type != "boolean"};
  const std::string_view text = is_declared ? name.word : name.text;
  const bool is_fresh =
      resets.is_table ? !is_native(tree.syntax) : setting && words_in(*value) <= 2;
  if (name.kind == Kind::kMember && !editor.names.fit(name, {}, block[0].begin)) return resets;
  if (setting && is_fresh && can_assign_in(block, name, tree)) {
    resets.ways = {{fmt::format("{} = {}{}", text, value->text, terminator(tree.syntax)), value}};
  } else if (is_declared && is_typed(tree.syntax) && !resets.is_table && value == nullptr &&
             !tree.is_executed(*node.parent->parent)) {
    resets.ways = {{fmt::format("{} = {};", text, type == "boolean" ? "false" : "0")}};
  } else if (is_declared && is_typed(tree.syntax)) {
    resets.ways = is_native(tree.syntax) ? native_resets(node, value, tree) : java_resets(node);
  } else if (!is_typed(tree.syntax) && setting && resets.is_table) {
    resets.ways = resets_in_place(text, *value, tree.syntax);
  }
  return resets;
}

/// Whether a block is a round of a loop, or the body of a function, that comes after `node`.
bool is_run_again_after(const Node& block, const Node& node) {
  const Node* owner = block.parent;
  if (owner == nullptr || owner->holds(node) || block.children.empty()) return false;
  if (owner->kind == Kind::kFunction) return !owner->name.empty() && owner->name != "main";
  return owner->kind == Kind::kLoop && blocks_of(*owner)[0] == &block &&
         (owner->begin > node.begin ||
          node.enclosing(Kind::kFunction) != owner->enclosing(Kind::kFunction));
}

/// As the counter of a `for` is.
bool is_set_in_a_head(const Node& owner, std::string_view name) {
  return std::ranges::any_of(owner.subtree(), [&](const Node& each) {
    return each.word == name && each.is_target() && each.statement().kind == Kind::kLoop;
  });
}

}  // namespace

void add_reset(const Node& node, Editor& editor) {
  if (node.kind != Kind::kVariable && node.kind != Kind::kSimple) return;
  for (const Node* block : editor.sites.blocks()) {
    if (!is_run_again_after(*block, node)) continue;
    const std::optional<Resets> resets = resets_of(node, *block, editor);
    if (!resets) return;
    const Names& names = editor.names;
    const Node* own = names.declaration_of(resets->name, node.end);
    const Node* there = names.declaration_of(resets->name, (*block)[0].begin);
    const bool is_global = there != nullptr && there->statement().kind == Kind::kInert;
    if (resets->ways.empty() || (there != own && !is_global) ||
        !names.changes(*block, resets->name) || is_set_in_a_head(*block->parent, resets->name))
      continue;
    const bool is_loop = block->parent->kind == Kind::kLoop;
    editor.blame({is_loop ? "cause.stale-round" : "cause.stale-call", {{"name", resets->name}}});
    // Just before the first use, so that a size which the round reads first is known.
    const auto first = std::ranges::find_if(
        block->children, [&](const Node* each) { return names.uses(*each, resets->name); });
    for (const Addition& way : resets->ways)
      editor.add_statement(editor.sites.gap_at(*block, first - block->children.begin()), way,
                           (resets->is_table ? 1.8 : 2) + (is_loop ? 0.1 : 0));
  }
}

}  // namespace tiltjudge::debugger
