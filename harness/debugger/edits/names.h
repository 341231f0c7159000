// What the names of a source stand for, where they can be used, and which are easily mixed up.
#pragma once

#include <map>

#include "harness/debugger/edits/edit.h"
#include "harness/debugger/edits/idioms.h"

namespace tiltjudge::debugger {

/// Two fragments that tell several pairs of names apart, as `x` and `y` do in `dx`, `dy`, `nx`,
/// `ny`.
using Mirror = std::pair<std::string_view, std::string_view>;

/// `tree` must outlive it.
class Names {
 public:
  struct Alternative {
    std::string_view name;
    double cost;  ///< On the scale of `Edit::cost`.
  };

  explicit Names(const Tree& tree);

  /// Those that could have been meant in place of a name or a member, likeliest first.
  std::vector<Alternative> alternatives(const Node& name) const;
  /// Whether a name stands nowhere else, and whether nothing else assigns to it.
  bool is_unused(std::string_view name) const;
  bool is_never_changed(const Node& name) const;

  /// Where the variable that `name` means at `offset` is declared, or in Python first set. Or null.
  const Node* declaration_of(std::string_view name, std::size_t offset) const;
  /// That of a variable which `declaration` hides, or null.
  const Node* hidden_by(const Node& declaration) const;
  /// The source's own function that `node` calls, if it is a call.
  const Node* function_called_by(const Node& node) const;
  /// Whether `node`, or a function that it calls, changes a variable of that name; and whether it
  /// names one at all.
  bool changes(const Node& node, std::string_view name) const;
  bool uses(const Node& node, std::string_view name) const;
  /// At most `most` whole-number variables that can be used at `node`, nearest use first.
  std::vector<std::string_view> counts_near(const Node& node, std::size_t most) const;

  const std::vector<Mirror>& mirrors() const { return mirrors_; }
  /// Turns each variable, member and short literal in `node` that has a mirror image into that.
  std::vector<Patch> mirroring(const Node& node, Mirror mirror) const;

  /// Of a variable or a member. Where the language does not say, "[]" for what is subscripted or
  /// has members, else "int". Empty for any other node.
  std::string type_of(const Node& name) const;
  /// Whether `node`, with `patches` on its words, can stand at `offset`: it uses only variables
  /// that exist there and have the right types, and in Python it makes no name local.
  bool fit(const Node& node, std::span<const Patch> patches, std::size_t offset) const;

 private:
  struct Variable {
    const Node* node;
    const Node* scope;
    std::string type;
    std::size_t begin;  ///< Of the part of its scope in which it can be used.
    std::size_t end;
    bool is_constant = false;
  };

  Nodes uses_through_calls(const Node& node, std::string_view name) const;
  void add_use(const Node& node);
  void declare(const Node& node);
  void add_mirrors();
  std::string type_by_use(const Node& name) const;
  const Variable* variable_at(std::string_view name, std::size_t offset) const;
  std::string_view mirrored(std::string_view word, Mirror mirror) const;
  bool can_stand_for(const Node& name, std::string_view other, std::size_t offset) const;
  bool can_be_called_for(std::string_view name, std::string_view other, std::size_t offset) const;
  bool is_peer(const Node& name, const Node& other) const;
  bool have_one_owner(const Node& member, const Node& other) const;
  double cost_of_mixing(const Node& name, std::string_view other) const;

  const Tree& tree_;
  std::multimap<std::string_view, Variable> variables_;
  std::map<std::string_view, Nodes> uses_;  ///< Of every name, member and short literal.
  std::map<std::string_view, const Node*> functions_;
  std::vector<Mirror> mirrors_;
};

}  // namespace tiltjudge::debugger
