// The places in a source where an instrumented build can switch to other code as it runs.
#pragma once

#include <map>

#include "harness/debugger/edits/idioms.h"

namespace tiltjudge::debugger {

enum class SiteKind : std::uint8_t {
  kStatement,  ///< It can be replaced, if it has no block, and left out in any case.
  kGap,        ///< Between statements, where one can be put.
  kCondition,
  kValue,     ///< An initialiser, or what a loop goes through.
  kStep,      ///< A part of a `for` that has no value.
  kConstant,  ///< A named number that the compiler must know. Its uses are switched instead.
  kGlobal,    ///< A number in the initialiser of a C or C++ global, which is set before `main`.
};

struct Site {
  SiteKind kind;
  const Node* node;       ///< For a gap, the statement that it follows, or null at a block's start.
  const Node* block;      ///< That holds its statement, or the gap.
  std::string name = {};  ///< Of a constant; for a global, such as "steps[1][0]".
};

/// Sites go by their index, and -1 is none. The tree must outlive them.
class Sites {
 public:
  explicit Sites(const Tree& tree);

  const std::vector<Site>& all() const { return all_; }
  const Site& operator[](int site) const { return all_.at(site); }

  /// That of a statement or an expression itself.
  int of(const Node& node) const { return find(of_node_, &node); }
  /// The one that is switched to change `node`.
  int around(const Node& node) const;

  int gap_after(const Node& node) const { return node.is_statement() ? find(gaps_, &node) : -1; }
  int gap_before(const Node& statement) const {
    return gap_at(*statement.parent, statement.position());
  }
  /// The gap before the statement at `position`, which may be one past the last.
  int gap_at(const Node& block, long position) const;
  int gap_at_end(const Node& block) const { return gap_at(block, std::ssize(block.children)); }

  /// All of them, so that a block can be named by its index. The root is the first.
  const Nodes& blocks() const { return blocks_; }
  int number_of(const Node& block) const;

  /// Whether the compiler may run this function itself, so that no probe can stand in it.
  bool is_frozen(const Node& node) const;

 private:
  static int find(const std::map<const Node*, int>& sites, const Node* node);

  int add(Site site);
  void add_block(const Node& block);
  void add_parts(const Node& statement);
  void add_expression(SiteKind kind, const Node& node);
  void add_initialiser(const Node& variable, const Node& value);
  void add_elements(const Node& list);
  void add_global(const Node& value, const std::string& name, long dimensions);

  const Tree& tree_;
  std::vector<Site> all_;
  Nodes blocks_;
  std::map<const Node*, int> of_node_;
  std::map<const Node*, int>
      gaps_;  ///< By the statement that they follow, or the block they start.
};

/// Whether a variable is a constant that may be needed as the size of a type.
bool is_compile_time(const Tree& tree, const Node& variable);

}  // namespace tiltjudge::debugger
