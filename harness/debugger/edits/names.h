// What the names of a source stand for, where they can be used, and which are easily mixed up.
#pragma once

#include <map>
#include <set>

#include "harness/debugger/syntax/outline.h"

namespace tiltjudge::debugger {

/// Two fragments that tell several pairs of names apart, as `x` and `y` do in `dx`, `dy`, `nx`,
/// `ny`.
using Mirror = std::pair<std::string_view, std::string_view>;

/// `code` must outlive it.
class Names {
 public:
  struct Alternative {
    std::string_view name;
    double cost;  ///< On the scale of `Edit::cost`.
  };

  explicit Names(const Outline& code);

  /// Those that could have been meant in place of the name at `token`, likeliest first.
  std::vector<Alternative> alternatives(int token) const;
  /// Whether the name at `token` stands nowhere else, and whether nothing else assigns to it.
  bool is_unused(int token) const;
  bool is_never_changed(int token) const;
  const std::vector<Mirror>& mirrors() const { return mirrors_; }
  /// The twin of a name or of a short literal, or `word` itself if the source has none.
  std::string_view mirrored(std::string_view word, Mirror mirror) const;

  /// As declared. Without declarations, "[]" for what is subscripted or has members, else "int".
  /// Empty if `token` is no variable or member.
  std::string type_of(int token) const;
  /// Whether `snippet` uses only variables that exist at `token`, and in Python makes no name
  /// local.
  bool fit(std::string_view snippet, int token) const;

 private:
  struct Variable {
    std::string type;
    Span scope;
    int statement = -1;
  };

  void declare(int token, Variable variable);
  void declare_pattern(Span pattern, const Variable& variable);
  void add_declarations();
  void add_bindings();
  void add_uses();
  void add_mirrors();
  const Variable* variable_at(std::string_view name, int token) const;
  bool have_one_owner(int member, int other) const;
  std::vector<std::string_view> peers_of(int token) const;
  double cost_of_mixing(int token, std::string_view other) const;

  const Outline& code_;
  std::multimap<std::string_view, Variable> variables_;
  std::map<std::string_view, std::vector<int>> uses_;  ///< Of every name and short literal.
  std::set<std::string_view> members_;
  std::set<std::string_view> compound_;
  std::map<std::string_view, int> functions_;  ///< With the number of their parameters.
  std::vector<Mirror> mirrors_;
};

inline bool is_member(const Outline& code, int token) {
  return code[token - 1].is_one_of(". -> ?. ::");
}

}  // namespace tiltjudge::debugger
