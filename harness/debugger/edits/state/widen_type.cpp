// A variable, a product or a quotient whose type cannot hold its value.
#include "harness/debugger/edits/formats.h"
#include "harness/debugger/edits/kinds.h"
#include "harness/support/text.h"

namespace tiltjudge::debugger {
namespace {

/// Each `int` and `float` between two offsets, for the wider type.
std::vector<Patch> widened_words(const Tree& tree, std::size_t begin, std::size_t end) {
  const std::string code = source::code_only(tree.between(begin, end), tree.syntax);
  const std::string_view text = code;
  const bool is_java = tree.syntax == Syntax::kJava;
  std::vector<Patch> patches;
  for (const auto& [narrow, wide] :
       {std::pair{"int", is_java ? "long" : "long long"}, {"float", "double"}}) {
    const std::size_t size = std::string_view(narrow).size();
    for (std::size_t at = source::find_word(text, narrow); at != std::string_view::npos;
         at = source::find_word(text, narrow, at + size)) {
      if (!is_one_of(source::last_word(trimmed(text.substr(0, at))), "long short") &&
          !is_one_of(source::first_word(trimmed(text.substr(at + size))), "main argc long"))
        patches.push_back({begin + at, begin + at + size, wide});
    }
  }
  return patches;
}

/// For the conversions of the values in which `is_widened` holds of some name.
template <typename IsWidened>
void widen_conversions(const Tree& tree, IsWidened is_widened, std::vector<Patch>& patches) {
  for (const Node& call : is_native(tree.syntax) ? tree.nodes() : std::span<const Node>()) {
    for (const auto& [conversion, argument] : converted_by(call)) {
      const auto counts = [&, &argument = argument](const Node& each) {
        const Node* index = each.enclosing(Kind::kIndex);
        const bool is_subscript =
            index != nullptr && argument->holds(*index) && &root_of(*index) != &each;
        return each.kind == Kind::kName && !is_subscript && is_widened(each);
      };
      if (!holds_any(conversion, {"d", "i", "f"}) ||
          std::ranges::none_of(argument->subtree(), counts))
        continue;
      const char* type = conversion.ends_with('f') ? "double" : "long long";
      patches.push_back(
          replacing(tree, conversion, conversion_for(type, conversion, call[0].word == "scanf")));
    }
  }
  std::erase_if(patches, [&](const Patch& patch) {
    return tree.between(patch.begin, patch.end) == patch.text;
  });
}

/// Whether something is added to it or multiplied into it, as against read or counted.
bool grows(const Node& variable, const Tree& tree) {
  return std::ranges::any_of(tree.nodes(), [&](const Node& each) {
    const bool sets_it =
        each.kind == Kind::kAssign ? root_of(each[0]).word == variable.word : &each == &variable;
    return sets_it && (each.has_operator("+= *= -=") ||
                       std::ranges::any_of(each.subtree(), [&](const Node& part) {
                         return is_binary(part, "+ * <<") ||
                                (&part != &each && part.kind == Kind::kCall);
                       }));
  });
}

void widen_declaration(const Node& statement, Editor& editor) {
  const Tree& tree = editor.tree;
  const Nodes variables = statement.children_of(Kind::kVariable);
  std::vector<Patch> patches = widened_words(tree, statement.begin, statement.end);
  if (variables.empty() || patches.empty()) return;
  const auto is_declared_here = [&](const Node& name) {
    return std::ranges::count(variables, editor.names.declaration_of(name.word, name.begin)) > 0;
  };
  for (const Node& each : tree.nodes()) {
    if (each.has_operator("=") && each[0].kind == Kind::kName && is_declared_here(each[0]) &&
        each[1].text.starts_with("new "))
      std::ranges::move(widened_words(tree, each[1].begin, each[1].end),
                        std::back_inserter(patches));
  }
  widen_conversions(tree, is_declared_here, patches);
  const auto growing =
      std::ranges::find_if(variables, [&](const Node* each) { return grows(*each, tree); });
  editor.blame(
      {"cause.narrow", {{"name", (growing != variables.end() ? *growing : variables[0])->word}}});
  editor.rebuild(std::move(patches), growing != variables.end() ? 1.2 : 1.9);
}

/// With the variables in it, which its result comes from.
void widen_function(const Node& function, Editor& editor) {
  const Tree& tree = editor.tree;
  if (function.type != "int" || function.name == "main" || blocks_of(function).empty()) return;
  for (const std::size_t end : {function.begin + function.text.find('('), function.end}) {
    std::vector<Patch> patches = widened_words(tree, function.begin, end);
    widen_conversions(
        tree, [&](const Node& name) { return name.word == function.name; }, patches);
    editor.blame({"cause.narrow", {{"name", function.name}}});
    if (!patches.empty()) editor.rebuild(std::move(patches), end == function.end ? 1.9 : 1.5);
  }
}

void widen_all(Editor& editor) {
  const Tree& tree = editor.tree;
  std::vector<Patch> patches = widened_words(tree, 0, tree.text.size());
  if (patches.empty() || !is_native(tree.syntax)) return;
  widen_conversions(
      tree, [](const Node&) { return true; }, patches);
  editor.blame(Message("cause.narrow-all"));
  editor.rebuild(std::move(patches), 2.1);
}

/// The type that the arithmetic around `node` ends in, or is assigned to.
std::string destination_of(const Node& node) {
  const Node& parent = *node.parent;
  if (parent.kind == Kind::kGroup || is_binary(parent, "+ - * / %"))
    return parent.type == node.type ? destination_of(parent) : parent.type;
  if (parent.kind == Kind::kVariable || parent.kind == Kind::kAssign) return parent.type;
  if (is_binary(parent, kComparisons)) return parent[1 - node.position()].type;
  const Node* function = node.enclosing(Kind::kFunction);
  return parent.kind == Kind::kJump && function != nullptr ? function->type : "";
}

void widen_arithmetic(const Node& node, Editor& editor) {
  if (!is_integer(node.type) || !is_binary(node, "* << / +") || is_binary(node[0], "* / % + -"))
    return;
  const std::string destination = destination_of(node);
  const bool is_java = editor.tree.syntax == Syntax::kJava;
  const bool is_reduced = is_binary(*node.parent, "%") || (node.parent->kind == Kind::kGroup &&
                                                           is_binary(*node.parent->parent, "%"));
  if (destination == "double" || destination == "float") {
    editor.blame(node.has_operator("/") ? Message("cause.whole-quotient") : Message());
    editor.wrap(node[0], "(double)", "", node.has_operator("/") ? 1.3 : 2);
  } else if (node.type == "int" && !node.has_operator("/") &&
             (source::has_word(destination, "long") ||
              (!is_java && is_reduced && !destination.empty()))) {
    editor.blame({"cause.narrow", {{"name", node.text}}});
    editor.wrap(node[0], is_java ? "(long) " : "(long long)", "", 1.2);
  }
}

}  // namespace

void widen_type(const Node& node, Editor& editor) {
  if (editor.tree.syntax == Syntax::kJavaScript && node.kind == Kind::kName &&
      is_one_of(node.word, "Int8Array Uint8Array Int16Array Uint16Array Int32Array Uint32Array")) {
    editor.blame({"cause.narrow", {{"name", node.word}}});
    editor.replace(node, "Float64Array", 1.3);
  }
  if (!is_typed(editor.tree.syntax)) return;
  if (node.parent == nullptr) widen_all(editor);
  if (node.kind == Kind::kDeclaration) widen_declaration(node, editor);
  if (node.kind == Kind::kFunction) widen_function(node, editor);
  widen_arithmetic(node, editor);
}

}  // namespace tiltjudge::debugger
