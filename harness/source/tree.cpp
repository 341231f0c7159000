#include "harness/source/tree.h"

#include <algorithm>
#include <array>
#include <charconv>

#include "harness/source/comments.h"
#include "harness/support/text.h"

namespace tiltjudge::source {
namespace {

/// Deeper nodes are left out, and so are the items of a longer list, which is a table of data.
constexpr std::size_t kMostDepth = 300;
constexpr std::size_t kMostItems = 200;
constexpr std::size_t kMostNodes = 20'000;

constexpr std::string_view kKindNames =
    "block simple jump declaration if loop switch compound label function type macro inert "
    "variable name member number string constant unary binary assign conditional call index list "
    "group other";
constexpr std::string_view kRoleNames =
    "none condition step iterated head value size target binding";

template <typename Enum>
Enum named(std::string_view name, std::string_view names, Enum otherwise) {
  for (int index = 0; !names.empty(); ++index) {
    if (take_token(names) == name) return static_cast<Enum>(index);
  }
  return otherwise;
}

std::size_t number_in(std::string_view text) {
  std::size_t number = 0;
  std::from_chars(text.data(), text.data() + text.size(), number);
  return number;
}

std::array<std::string_view, 7> fields_of(std::string_view line) {
  std::array<std::string_view, 7> fields;
  for (std::string_view& field : fields) {
    field = line.substr(0, line.find('\t'));
    line.remove_prefix(std::min(field.size() + 1, line.size()));
  }
  return fields;
}

/// The children that a kind cannot do without.
std::size_t least_children(Kind kind) {
  using enum Kind;
  if (kind == kConditional) return 3;
  if (kind == kBinary || kind == kAssign || kind == kIndex) return 2;
  return kind == kSimple || kind == kDeclaration || kind == kMember || kind == kUnary ||
                 kind == kCall || kind == kGroup
             ? 1
             : 0;
}

bool changes_operand(const Node& node, std::size_t operand) {
  if (node.kind == Kind::kAssign) return operand + 1 < node.children.size();
  if (node.kind == Kind::kUnary) return node.has_operator("++ -- &");
  if (node.kind == Kind::kBinary) return operand > 0 && holds_any(node.type, {"istream"});
  if (node.kind == Kind::kCall) return operand > 0 && is_one_of(node[0].word, "tie swap");
  return node.kind == Kind::kList && node.is_target();
}

}  // namespace

struct Tree::Printed {
  Node node;
  std::vector<Printed> children = {};
};

Tree::Tree(std::string source, Syntax language)
    : text(std::move(source)), syntax(language), code(without_comments(text, syntax)) {
  for (const std::string_view line : split_lines(text)) line_starts_.push_back(offset_of(line));
}

std::unique_ptr<Tree> Tree::read(std::string text, Syntax syntax, std::string_view printed) {
  auto tree = std::make_unique<Tree>(std::move(text), syntax);
  Printed top;
  std::vector<Printed*> path{&top};
  for (const std::string_view line : split_lines(printed)) {
    const auto [depth, kind, role, begin, end, name, type] = fields_of(line);
    if (number_in(depth) >= std::min(path.size(), kMostDepth)) continue;
    path.resize(number_in(depth) + 1);
    path.push_back(&path.back()->children.emplace_back());
    Node& node = path.back()->node;
    node.kind = named(kind, kKindNames, Kind::kOther);
    node.role = named(role, kRoleNames, Role::kNone);
    node.begin = number_in(begin);
    node.end = number_in(end);
    node.name = name;
    node.type = type;
  }
  if (top.children.size() != 1 || top.children[0].node.kind != Kind::kBlock) return nullptr;
  top.children[0].node.begin = 0;
  top.children[0].node.end = tree->text.size();
  std::vector<std::size_t> parents;
  tree->add(top.children[0], 0, parents);
  std::vector<Node>& nodes = tree->nodes_;
  if (nodes.size() > kMostNodes) return nullptr;
  for (std::size_t index = 1; index < nodes.size(); ++index) {
    nodes[index].parent = &nodes[parents[index]];
    nodes[parents[index]].children.push_back(&nodes[index]);
  }
  for (Node& node : nodes) tree->find_words(node);
  for (Node& node : nodes) {
    if (node.role == Role::kNone && node.parent != nullptr &&
        changes_operand(*node.parent, node.position()))
      node.role = Role::kTarget;
  }
  return tree;
}

void Tree::add(Printed& printed, std::size_t parent, std::vector<std::size_t>& parents) {
  const std::size_t index = nodes_.size();
  const Node& own = printed.node;
  nodes_.push_back(own);
  parents.push_back(parent);
  if (own.kind == Kind::kList && printed.children.size() > kMostItems) printed.children.clear();
  std::ranges::stable_sort(printed.children, {},
                           [](const Printed& each) { return each.node.begin; });
  std::size_t free_from = own.begin;
  for (Printed& child : printed.children) {
    if (child.node.begin < free_from || child.node.end <= child.node.begin ||
        child.node.end > own.end)
      continue;
    free_from = child.node.end;
    add(child, index, parents);
  }
  nodes_[index].size = nodes_.size() - index;
}

void Tree::find_words(Node& node) const {
  node.text = between(node.begin, node.end);
  node.line = line_at(node.begin);
  if (node.children.size() < least_children(node.kind))
    node.kind = node.is_statement() ? Kind::kInert : Kind::kOther;
  const auto add_operator = [&](std::size_t begin, std::size_t end) {
    begin = std::min(next_code(begin), end);
    node.operators.push_back(between(begin, std::max(previous_code(end), begin)));
  };
  if (node.kind == Kind::kUnary) {
    node[0].begin > node.begin ? add_operator(node.begin, node[0].begin)
                               : add_operator(node[0].end, node.end);
  } else if (node.kind == Kind::kBinary || node.kind == Kind::kAssign) {
    for (std::size_t next = 1; next < node.children.size(); ++next)
      add_operator(node[next - 1].end, node[next].begin);
    // In Python's `a: int = 1`, the annotation is no child and no part of the operator.
    if (std::string_view& first = node.operators.front(); first.starts_with(':') && first != ":=")
      first.remove_prefix(first.size() - 1);
    if (node.has_operator("= += -= *= /= %= &= |= ^= <<= >>=")) node.kind = Kind::kAssign;
  } else if (node.kind == Kind::kName || node.kind == Kind::kMember) {
    node.word = last_word(node.text);
  } else if (node.kind >= Kind::kNumber && node.kind <= Kind::kConstant) {
    node.word = node.text;
  } else if (node.kind == Kind::kVariable || node.is_statement()) {
    node.word = first_word(node.text);
  }
}

int Tree::line_at(std::size_t offset) const {
  return static_cast<int>(std::ranges::upper_bound(line_starts_, offset) - line_starts_.begin());
}

std::size_t Tree::next_code(std::size_t offset) const {
  return std::min(code.find_first_not_of(" \t\n\f\\", offset), code.size());
}

std::size_t Tree::previous_code(std::size_t offset) const {
  return offset == 0 ? 0 : code.find_last_not_of(" \t\n\f\\", offset - 1) + 1;
}

bool Tree::is_executed(const Node& block) const {
  return block.parent == nullptr ? !is_typed(syntax) : block.parent->kind != Kind::kType;
}

bool Tree::is_braced(const Node& block) const {
  if (block.parent == nullptr || block.children.empty()) return true;
  if (syntax == Syntax::kPython) return line_at(previous_code(block.begin) - 1) < block.line;
  return block[0].begin > block.begin;
}

bool Node::has_operator(std::string_view words) const {
  return !operators.empty() && is_one_of(operators.front(), words);
}

bool Node::has_blocks() const {
  return std::ranges::count(subtree().subspan(1), Kind::kBlock, &Node::kind) > 0;
}

std::vector<const Node*> Node::children_of(Kind wanted) const {
  std::vector<const Node*> found = children;
  std::erase_if(found, [&](const Node* child) { return child->kind != wanted; });
  return found;
}

std::vector<const Node*> Node::children_in(Role wanted) const {
  std::vector<const Node*> found = children;
  std::erase_if(found, [&](const Node* child) { return child->role != wanted; });
  return found;
}

const Node* Node::child_in(Role wanted) const {
  const auto found = std::ranges::find(children, wanted, &Node::role);
  return found == children.end() ? nullptr : *found;
}

long Node::position() const {
  return std::ranges::lower_bound(parent->children, this) - parent->children.begin();
}

const Node* Node::sibling(long step) const {
  const long place = position() + step;
  return place >= 0 && place < std::ssize(parent->children) ? parent->children[place] : nullptr;
}

const Node* Node::enclosing(Kind wanted) const {
  const Node* above = parent;
  while (above != nullptr && above->kind != wanted) above = above->parent;
  return above;
}

const Node& Node::statement() const { return is_statement() ? *this : parent->statement(); }

bool is_in_loop(const Node& node) {
  const Node* owner = node.parent;
  if (owner == nullptr || owner->kind == Kind::kFunction || owner->kind == Kind::kType)
    return false;
  // The `else` of a Python loop is outside it.
  const bool is_body = owner->kind == Kind::kLoop && node.kind == Kind::kBlock &&
                       owner->children_of(Kind::kBlock)[0] == &node;
  return is_body || is_in_loop(*owner);
}

}  // namespace tiltjudge::source
