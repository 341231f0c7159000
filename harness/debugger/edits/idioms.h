// What a piece of a tree is for, in any of the languages.
#pragma once

#include "harness/source/comments.h"
#include "harness/source/tree.h"

namespace tiltjudge::debugger {

using source::is_one_of;
using source::Kind;
using source::Node;
using source::Role;
using source::Syntax;
using source::Tree;

using Nodes = std::vector<const Node*>;

inline constexpr std::string_view kLogic = "&& || and or";
inline constexpr std::string_view kComparisons = "< <= > >= == != === !==";
inline constexpr std::string_view kNegations = "! not";

/// Whether it is a binary node whose operator is one of `words`.
bool is_binary(const Node& node, std::string_view words);
bool is_negation(const Node& node);
bool is_callee(const Node& node);
/// A name, a member or a literal.
bool is_word(const Node& node);

/// The operands of a chain of `words`, however it is nested. Only `node` if it is none.
Nodes operands_of(const Node& node, std::string_view words);
Nodes arguments_of(const Node& call);
Nodes blocks_of(const Node& statement);
/// The names, members and literals in it.
std::size_t words_in(const Node& node);

/// A statement, or what comes before its first block.
std::span<const Node> head_of(const Node& statement);
/// The `a` of `a[i].x` and of `&a`.
const Node& root_of(const Node& value);
/// Whether it calls a method that puts something into a queue, a list or a set.
bool is_insertion(const Node& node);
/// Whether a name is assigned here, or a part of it is, or a method changes it.
bool is_changed(const Node& name);
/// Equal for pieces of code that differ only in their words and signs.
std::size_t outline_of(const Node& node);

/// Whether a type is one for counting. A character is not.
bool is_integer(std::string_view type);
/// Whether arithmetic works on it, as it is taken to if the type is not known.
bool may_be_number(std::string_view type);

/// Whether a statement writes to standard output, as far as its first words tell.
bool prints(const Node& statement);
/// A `return` of nothing, a word or a negative number.
bool is_short_return(const Node& statement);
/// Whether the text before its first variable or block has one of `words`, such as "const".
bool is_qualified(const Tree& tree, const Node& statement, std::string_view words);

/// Whether a statement can stand in another place of an instrumented build, which counts the
/// rounds of no loop that it did not start with.
bool is_portable(const Node& statement);

/// `name = value`.
struct Setting {
  const Node* name = nullptr;
  const Node* value = nullptr;

  explicit operator bool() const { return name != nullptr; }
};

/// What a variable's initialiser, or a statement that assigns to a name or a member, sets.
Setting setting_of(const Node& node);

/// The end of a statement, and how truth is spelled.
std::string terminator(Syntax syntax);
std::string_view truth(Syntax syntax);

}  // namespace tiltjudge::debugger
