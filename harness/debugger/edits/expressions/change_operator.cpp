// `<` for `<=`, `+` for `-`, `=` for `==` and the like.
#include <array>

#include "harness/debugger/edits/kinds.h"
#include "harness/support/text.h"

namespace tiltjudge::debugger {
namespace {

/// The first that holds a pair gives its cost.
constexpr std::array<Confusion, 21> kOperators{
    {{"< <=", 1},    {"> >=", 1},      {"== !=", 1.3}, {"=== !==", 1.3},
     {"&& ||", 1.1}, {"and or", 1.1},  {"+ -", 1.2},   {"+= -=", 1.2},
     {"++ --", 1.2}, {"< >", 1.4},     {"<= >=", 1.4}, {"< <= > >= == !=", 2.1},
     {"+= =", 2.2},  {"-= =", 2.6},    {"/ %", 2.2},   {"+ *", 2.6},
     {"& | ^", 2.2}, {"& && ==", 2.8}, {"| ||", 2.8},  {"|= &= =", 3},
     {"<< >>", 2.6}}};

struct PythonOperator {
  std::string_view from;
  std::string_view to;
  double cost;
};

constexpr std::array<PythonOperator, 7> kPythonOperators{{{"in", "not in", 1.4},
                                                          {"not in", "in", 1.4},
                                                          {"is", "is not", 1.4},
                                                          {"is not", "is", 1.4},
                                                          {"//", "%", 2.2},
                                                          {"%", "//", 2.2},
                                                          {"/", "//", 1.5}}};

bool suits_operands(const Node& node, std::string_view sign, Syntax syntax) {
  const auto all_are = [&](auto is_of_kind) {
    return std::ranges::all_of(node.children,
                               [&](const Node* child) { return is_of_kind(child->type); });
  };
  if (syntax == Syntax::kPython &&
      (is_one_of(sign, "&& ||") || (sign == "=" && node.kind != Kind::kAssign)))
    return false;
  if (!is_typed(syntax) || is_one_of(sign, "= ++ --")) return true;
  const bool are_truths = all_are([](const std::string& type) { return type == "boolean"; });
  if (syntax == Syntax::kJava && (are_truths || is_one_of(sign, "&& ||")))
    return are_truths && is_one_of(sign, "&& || & | ^ == != |= &=");
  if (syntax == Syntax::kJava && (node.type == "boolean") != is_one_of(sign, kComparisons))
    return false;
  if (sign == "%")
    return all_are([](const std::string& type) { return type.empty() || is_integer(type); });
  const auto is_ordered = [](const std::string& type) {
    return type.ends_with('*') ||
           (type.starts_with("std::") && !holds_any(type, {"iterator", "stream"}));
  };
  if (is_native(syntax) && is_one_of(sign, kComparisons) && all_are(is_ordered)) return true;
  return (syntax == Syntax::kJava && is_one_of(sign, "== !=")) || is_one_of(sign, "&& || and or") ||
         (is_one_of(sign, "== !=") && node[0].type.starts_with("std::") &&
          !holds_any(node[0].type, {"stream"})) ||
         all_are(may_be_number);
}

void change_sign(const Node& node, std::string_view sign, Editor& editor) {
  const auto offer = [&](std::string_view other, double cost) {
    if (suits_operands(node, other, editor.tree.syntax)) editor.replace(node, sign, other, cost);
  };
  for (const auto& [words, cost] : kOperators) {
    if (sign == "=" || !is_one_of(sign, words)) continue;
    for (const std::string_view other : split_tokens(words)) offer(other, cost);
  }
  for (const char* other : {"<", "<=", ">", ">="}) {
    if (is_one_of(sign, "=== !==")) offer(other, 2.3);
  }
  for (const auto& [from, to, cost] : kPythonOperators) {
    if (editor.tree.syntax == Syntax::kPython && sign == from) offer(to, cost);
  }
}

}  // namespace

void change_operator(const Node& node, Editor& editor) {
  if (node.operators.empty() || (node.kind == Kind::kUnary && !node.has_operator("++ --"))) return;
  for (const std::string_view sign : node.operators) change_sign(node, sign, editor);
  const std::string_view sign = node.operators.front();
  const int site = editor.sites.around(node);
  const bool is_whole = node.parent->kind == Kind::kSimple;
  if (sign == "=" && site >= 0 && editor.sites[site].kind == SiteKind::kCondition)
    editor.replace(node, sign, "==", 1);
  if (sign == "==" && is_whole && node[0].kind != Kind::kCall) editor.replace(node, sign, "=", 1);
  if (sign == "=" && node.operators.size() == 1 && is_integer(editor.names.type_of(node[0])))
    editor.replace(node, sign, "+=", 2.4);
}

}  // namespace tiltjudge::debugger
