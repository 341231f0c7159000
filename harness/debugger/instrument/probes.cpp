#include "harness/debugger/instrument/probes.h"

#include <fmt/format.h>

#include "harness/support/text.h"

namespace tiltjudge::debugger {
namespace {

constexpr std::size_t kMostWatches = 16;
constexpr std::size_t kMostOperands = 12;

bool has_effects(const Node& value) {
  return std::ranges::any_of(value.subtree(), [](const Node& each) {
    return each.kind == Kind::kCall || each.kind == Kind::kAssign || each.kind == Kind::kOther ||
           each.kind == Kind::kFunction || each.has_operator("++ --");
  });
}

bool can_be_shown(const Node& value, Syntax syntax) {
  const std::string& type = value.type;
  if (!is_native(syntax) || is_integer(type)) return true;
  const bool is_plain = !type.starts_with("std::") || type.starts_with("std::pair") ||
                        type.starts_with("std::tuple") || type.starts_with("std::array");
  return is_plain && value.kind != Kind::kBinary && !may_be_number(type) && !type.ends_with('*') &&
         type.find('(') == std::string::npos;
}

/// Through lists and constructors, the values that can be worked out once more with no harm.
void add_operands(const Node& node, Syntax syntax, Nodes& operands) {
  const bool is_value = node.kind == Kind::kName || node.kind == Kind::kMember ||
                        node.kind == Kind::kIndex || is_binary(node, "+ - *");
  if (is_value && !has_effects(node) && can_be_shown(node, syntax)) operands.push_back(&node);
  const bool is_bundle = node.kind == Kind::kList || node.kind == Kind::kGroup ||
                         node.kind == Kind::kCall || node.kind == Kind::kOther;
  for (const Node* child : is_bundle ? node.children : Nodes()) {
    const bool names_a_class = syntax == Syntax::kJava && node.text.starts_with("new ") &&
                               node.kind != Kind::kList && child->position() == 0;
    if (!is_callee(*child) && !names_a_class) add_operands(*child, syntax, operands);
  }
}

/// Whether it calls a function that puts its state away, or that calls itself.
bool passes_down(const Node& call, const Tree& tree) {
  return std::ranges::any_of(tree.nodes(), [&](const Node& function) {
    return function.kind == Kind::kFunction && !function.name.empty() &&
           function.name == call[0].word &&
           std::ranges::any_of(function.subtree(), [&](const Node& each) {
             return each.kind == Kind::kCall && each[0].word == function.name;
           });
  });
}

Nodes operands_in(const Node& statement, const Tree& tree) {
  Nodes operands;
  if (statement.kind > Kind::kDeclaration || statement.has_blocks()) return operands;
  for (const Node& node : statement.subtree()) {
    // What follows may be guarded.
    if (node.kind == Kind::kConditional || node.kind == Kind::kFunction || is_binary(node, kLogic))
      break;
    if (is_insertion(node) || (node.kind == Kind::kCall && passes_down(node, tree))) {
      add_operands(node, tree.syntax, operands);
      break;
    }
    if (!node.has_operator("=") || node[0].kind != Kind::kIndex) continue;
    const Node* table = node.children[0];
    Nodes subscripts;
    for (; table->kind == Kind::kIndex; table = table->children[0])
      subscripts.insert(subscripts.begin(), &(*table)[1]);
    const bool is_mark = subscripts.size() >= 4 ||
                         (subscripts.size() == 2 && is_one_of(node[1].text, "1 true True"));
    for (const Node* each : is_mark ? subscripts : Nodes())
      add_operands(*each, tree.syntax, operands);
    if (subscripts.size() == 1 && subscripts[0]->has_operator("++"))
      add_operands(node[1], tree.syntax, operands);
    break;
  }
  if (operands.size() > kMostOperands || (operands.size() == 1 && is_integer(operands[0]->type)))
    operands.clear();
  return operands;
}

std::string watch_of(const Nodes& operands, Syntax syntax) {
  std::string code;
  for (std::size_t index = 0; index < operands.size(); ++index) {
    const Node& operand = *operands[index];
    const char* form = !is_native(syntax)         ? (index == 0 ? "{1}" : ", {1}")
                       : is_integer(operand.type) ? "tj_number({0}, {1});"
                                                  : "tj_words({0}, &({1}), sizeof({1}));";
    code += fmt::format(fmt::runtime(form), index, replaced(operand.text, "\n", " "));
  }
  if (is_native(syntax)) return fmt::format("if (tj_sight()) {{{}}}", code);
  return fmt::format("{}watch({}){}", syntax == Syntax::kJava ? "Tj." : "tj_", code,
                     terminator(syntax));
}

}  // namespace

Nodes operands_watched(const Tree& tree, const Site& gap) {
  const Node* statement = gap.node == nullptr ? gap.block->children.at(0) : gap.node->sibling(1);
  return statement == nullptr ? Nodes() : operands_in(*statement, tree);
}

std::vector<Edit> probes_of(const Tree& tree, const Sites& sites) {
  std::vector<Edit> probes;
  std::size_t watches = 0;
  for (int site = 0; site < std::ssize(sites.all()); ++site) {
    const auto add = [&](const Node& node, std::string code, Purpose purpose) {
      probes.push_back({.patches = {{}},
                        .line = node.line,
                        .site = site,
                        .code = std::move(code),
                        .purpose = purpose});
    };
    if (sites[site].kind == SiteKind::kCondition) {
      const char* form = tree.syntax == Syntax::kJava ? "Tj.force({})"
                         : is_native(tree.syntax)     ? "tj_force(!!({}))"
                                                      : "tj_force(({}))";
      add(*sites[site].node, fmt::format(fmt::runtime(form), sites[site].node->text),
          Purpose::kForce);
    } else if (sites[site].kind == SiteKind::kGap && watches < kMostWatches) {
      const Nodes operands = operands_watched(tree, sites[site]);
      if (operands.empty()) continue;
      add(*operands[0], watch_of(operands, tree.syntax), Purpose::kWatch);
      ++watches;
    }
  }
  return probes;
}

}  // namespace tiltjudge::debugger
