#include "harness/debugger/edits/sites.h"

#include <fmt/format.h>

#include <algorithm>
#include <cctype>

namespace tiltjudge::debugger {

Sites::Sites(const Tree& tree) : tree_(tree) {
  const std::span<const Node> nodes = tree.nodes();
  for (std::size_t index = 0; index < nodes.size();
       index += is_frozen(nodes[index]) ? nodes[index].size : 1) {
    if (nodes[index].kind == Kind::kBlock) add_block(nodes[index]);
  }
}

int Sites::find(const std::map<const Node*, int>& sites, const Node* node) {
  const auto found = sites.find(node);
  return found == sites.end() ? -1 : found->second;
}

int Sites::around(const Node& node) const {
  if (node.is_statement()) return node.has_blocks() ? -1 : of(node);
  const int own = of(node);
  return own >= 0 || node.kind == Kind::kBlock ? own : around(*node.parent);
}

int Sites::gap_at(const Node& block, long position) const {
  if (position < 0 || position > std::ssize(block.children)) return -1;
  return find(gaps_, position == 0 ? &block : block.children[position - 1]);
}

int Sites::number_of(const Node& block) const {
  return static_cast<int>(std::ranges::lower_bound(blocks_, &block) - blocks_.begin());
}

bool Sites::is_frozen(const Node& node) const {
  return node.kind == Kind::kFunction && tree_.syntax == Syntax::kCpp &&
         is_qualified(tree_, node, "constexpr consteval");
}

int Sites::add(Site site) {
  const int index = static_cast<int>(all_.size());
  if (site.kind != SiteKind::kGap) of_node_[site.node] = index;
  all_.push_back(std::move(site));
  return index;
}

void Sites::add_block(const Node& block) {
  blocks_.push_back(&block);
  const bool is_executed = tree_.is_executed(block);
  // Nothing may come before a switch's first label, a call of `super`, or a `global`.
  if (is_executed && !block.children.empty() && block[0].kind != Kind::kInert &&
      block[0].kind != Kind::kLabel)
    gaps_[&block] = add({SiteKind::kGap, nullptr, &block});
  for (const Node* statement : block.children) {
    if (statement->kind != Kind::kFunction) add_parts(*statement);
    if (!is_executed || statement->kind >= Kind::kLabel) continue;
    if (statement->kind != Kind::kDeclaration) add({SiteKind::kStatement, statement, &block});
    gaps_[statement] = add({SiteKind::kGap, statement, &block});
  }
}

void Sites::add_parts(const Node& statement) {
  for (const Node* part : statement.children) {
    if (part->role == Role::kCondition && !is_one_of(part->text, "true True 1"))
      add_expression(SiteKind::kCondition, *part);
    // Java lets only a bare statement stand in a `for`, so there is no room for a switch.
    if (part->role == Role::kStep && tree_.syntax != Syntax::kJava)
      add_expression(SiteKind::kStep, *part);
    if (part->role == Role::kIterated && !is_typed(tree_.syntax))
      add_expression(SiteKind::kValue, *part);
    // The first argument of a macro such as `rep(i, n)` is the counter.
    for (std::size_t argument = 1; part->role == Role::kHead && argument < part->children.size();
         ++argument) {
      if ((*part)[argument].kind != Kind::kVariable)
        add_expression(SiteKind::kValue, (*part)[argument]);
    }
    if (const Node* value = part->child_in(Role::kValue)) add_initialiser(*part, *value);
  }
}

void Sites::add_expression(SiteKind kind, const Node& node) {
  if (!node.has_blocks()) add({kind, &node, node.statement().parent});
}

void Sites::add_initialiser(const Node& variable, const Node& value) {
  if (!is_typed(tree_.syntax)) return add_expression(SiteKind::kValue, value);
  const Node& statement = variable.statement();
  const bool is_local = tree_.is_executed(*statement.parent);
  const Node* owner = statement.parent->parent;
  const bool is_fixed =
      statement.kind >= Kind::kMacro ||
      (!is_local && owner != nullptr && is_qualified(tree_, *owner, "interface")) ||
      is_qualified(tree_, statement, "const constexpr final");
  const bool is_list = value.kind == Kind::kList;
  const bool is_array = variable.type.ends_with("[]");
  if (is_fixed && value.kind == Kind::kNumber) {
    add({SiteKind::kConstant, &value, statement.parent, std::string(variable.word)});
  } else if (tree_.syntax == Syntax::kJava) {
    if (is_list) add_elements(value);
    if (!is_list && (is_local || !is_fixed || is_array)) add_expression(SiteKind::kValue, value);
  } else if (!is_local) {
    const bool is_plain =
        is_integer(std::string_view(variable.type).substr(0, variable.type.find('[')));
    if (statement.parent == &tree_.root() && statement.kind == Kind::kDeclaration && is_plain &&
        (is_list || !is_fixed))
      add_global(value, std::string(variable.word), std::ranges::count(variable.type, '['));
  } else if (is_list && (is_fixed || !is_qualified(tree_, statement, "static"))) {
    add_elements(value);
  } else if (!is_list && !is_array && !is_compile_time(tree_, variable)) {
    add_expression(SiteKind::kValue, value);
  }
}

void Sites::add_elements(const Node& list) {
  for (const Node* element : list.children) {
    if (element->kind == Kind::kList) {
      add_elements(*element);
    } else if (element->kind != Kind::kString && element->kind != Kind::kOther &&
               element->kind != Kind::kConstant) {
      add_expression(SiteKind::kValue, *element);
    }
  }
}

void Sites::add_global(const Node& value, const std::string& name, long dimensions) {
  if ((value.kind == Kind::kList) != (dimensions > 0) || value.kind == Kind::kOther) return;
  if (dimensions == 0) add({SiteKind::kGlobal, &value, &tree_.root(), name});
  for (std::size_t position = 0; dimensions > 0 && position < value.children.size(); ++position)
    add_global(value[position], fmt::format("{}[{}]", name, position), dimensions - 1);
}

bool is_compile_time(const Tree& tree, const Node& variable) {
  const Node& statement = variable.statement();
  if (!is_native(tree.syntax)) return false;
  if (is_qualified(tree, statement, "static constexpr")) return true;
  const auto varies = [](const Node& node) {
    return node.kind == Kind::kName && std::isupper(static_cast<unsigned char>(node.text[0])) == 0;
  };
  return is_integer(variable.type) && is_qualified(tree, statement, "const") &&
         std::ranges::none_of(variable.subtree(), varies);
}

}  // namespace tiltjudge::debugger
