// One tree for the five languages that can be edited.
//
// A front end prints it in preorder, a node to a line, with tabs between its depth, kind, role,
// first byte, end, name (of a function) and type. Kinds and roles are spelled as below, in lower
// case and without the k. Whatever a front end does not know is `other` or `inert`, and whatever
// does not fit into its parent is left out, so that it costs that construct alone.
#pragma once

#include <memory>
#include <span>
#include <string>
#include <vector>

#include "harness/source/syntax.h"

namespace tiltjudge::source {

enum class Kind : std::uint8_t {
  kBlock,  ///< Statements, with their braces if they have any. The root is one.

  kSimple,       ///< An expression as a statement.
  kJump,         ///< Also `return` and `throw`.
  kDeclaration,  ///< Of variables.
  kIf,           ///< Its tests and blocks by turns. Only an `elif` adds to them.
  kLoop,
  kSwitch,
  kCompound,  ///< `try`, `with`, or a block that stands alone.
  kLabel,
  kFunction,  ///< Also an expression with variables of its own: a lambda or a comprehension.
  kType,      ///< A class, a struct or a namespace.
  kMacro,     ///< `#define NAME LITERAL`, as a variable.
  kInert,     ///< Imports and the like, which are never touched.

  kVariable,  ///< From its name to the end of its value. A pattern holds a variable for each name.
  kName,
  kMember,  ///< Its child is the object.
  kNumber,
  kString,    ///< Also a character.
  kConstant,  ///< Such as `true` and `this`.
  kUnary,
  kBinary,  ///< With more operands for a chain, such as Python's `0 <= x < n`.
  kAssign,
  kConditional,
  kCall,   ///< The callee, then the arguments.
  kIndex,  ///< The object, then the subscript.
  kList,   ///< A tuple, an array, or the arguments of a variable's constructor.
  kGroup,  ///< Parentheses.
  kOther,  ///< Also the use of a macro, whose children are its arguments.
};

/// What a node is to its parent.
enum class Role : std::uint8_t {
  kNone,
  kCondition,
  kStep,  ///< The first or last part of a `for`, unless it declares.
  kIterated,
  kHead,  ///< A macro that stands for the head of a loop.
  kValue,
  kSize,     ///< Of an array.
  kTarget,   ///< It is assigned, or passed by reference.
  kBinding,  ///< In Python, a target that makes the name its function's own.
};

/// Its views point into the text of its tree.
struct Node {
  Kind kind = Kind::kOther;
  Role role = Role::kNone;
  std::size_t begin = 0;
  std::size_t end = 0;
  int line = 0;
  std::string_view text;
  /// Of a variable, a name or a member; all of a literal; the first word of a statement.
  std::string_view word;
  std::string name;  ///< Of a function.
  std::string
      type;  ///< Of a function, that of its result. Empty where the language does not know it.
  /// That of a unary node, or those between the operands of a binary one or an assignment.
  std::vector<std::string_view> operators;
  const Node* parent = nullptr;
  std::vector<const Node*> children;
  std::size_t size = 1;  ///< The nodes of its subtree.

  /// Itself and all below it, in the order of the text.
  std::span<const Node> subtree() const { return {this, size}; }
  const Node& operator[](std::size_t child) const { return *children.at(child); }

  bool holds(const Node& other) const { return &other >= this && &other < this + size; }
  bool is_statement() const { return parent != nullptr && parent->kind == Kind::kBlock; }
  bool is_target() const { return role == Role::kTarget || role == Role::kBinding; }
  /// Whether its first operator is one of `words`, which are separated by spaces.
  bool has_operator(std::string_view words) const;
  /// Whether a block lies anywhere below it.
  bool has_blocks() const;

  std::vector<const Node*> children_of(Kind wanted) const;
  std::vector<const Node*> children_in(Role wanted) const;
  /// The first such child, or null.
  const Node* child_in(Role wanted) const;
  /// Its place among its parent's children, and the one so many places on, or null.
  long position() const;
  const Node* sibling(long step) const;
  /// The innermost node of that kind above it, or null.
  const Node* enclosing(Kind wanted) const;
  /// Itself, or the statement that it is a part of. Not for the root.
  const Node& statement() const;
};

class Tree {
 public:
  /// From what a front end printed for `text`. Null if that is no tree, or too large to search.
  static std::unique_ptr<Tree> read(std::string text, Syntax syntax, std::string_view printed);

  Tree(std::string text, Syntax syntax);
  Tree(const Tree&) = delete;
  Tree& operator=(const Tree&) = delete;

  const Node& root() const { return nodes_.front(); }
  std::span<const Node> nodes() const { return nodes_; }

  /// Of a view into `text`.
  std::size_t offset_of(std::string_view part) const { return part.data() - text.data(); }
  std::string_view between(std::size_t begin, std::size_t end) const {
    return std::string_view(text).substr(begin, end - begin);
  }
  int line_at(std::size_t offset) const;

  /// Where the code after `offset` begins, and where the code before it ends.
  std::size_t next_code(std::size_t offset) const;
  std::size_t previous_code(std::size_t offset) const;

  /// Whether statements run in `block`, as they do not in a class or at the top of a C file.
  bool is_executed(const Node& block) const;
  /// Whether `block` has braces of its own, or in Python lines of its own.
  bool is_braced(const Node& block) const;

  const std::string text;
  const Syntax syntax;
  const std::string code;  ///< `text` with its comments turned to spaces.

 private:
  struct Printed;

  void add(Printed& printed, std::size_t parent, std::vector<std::size_t>& parents);
  void find_words(Node& node) const;

  std::vector<std::size_t> line_starts_;
  std::vector<Node> nodes_;
};

/// Whether `break` and `continue` have a loop to leave at `node`.
bool is_in_loop(const Node& node);

}  // namespace tiltjudge::source
