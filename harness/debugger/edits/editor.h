// What a kind of edit is given: the source, and ways to offer a change of it.
#pragma once

#include "harness/debugger/edits/layout.h"
#include "harness/debugger/edits/names.h"

namespace tiltjudge::debugger {

/// A statement to add. Its names are checked against the place where it goes.
struct Addition {
  std::string code;
  const Node* model = nullptr;      ///< The node whose names it uses, if any,
  std::vector<Patch> patches = {};  ///< as these change them.
  bool may_repeat = false;          ///< Whether it may join a block that has it already.
  bool calls_memset = false;
};

/// Costs are on the scale of `Edit::cost`. The tree and its sites must outlive it.
class Editor {
 public:
  Editor(const Tree& tree, const Sites& sites, std::span<const std::string> answers)
      : tree(tree), sites(sites), answers(answers), names(tree) {}

  /// What is offered from now on is of this kind, and mends a bug with no name.
  void begin(std::string_view kind) {
    kind_ = kind;
    cause_ = {};
  }
  /// Names the bug that the next offers would mend.
  void blame(Message cause) { cause_ = std::move(cause); }

  /// Changes within `node`. They are switched at the site around it, or take a build of their own.
  void rewrite(const Node& node, std::vector<Patch> patches, double cost);
  /// `part` is a view into the text of `node`.
  void replace(const Node& node, std::string_view part, std::string_view text, double cost);
  void replace(const Node& node, std::string_view text, double cost) {
    replace(node, node.text, text, cost);
  }
  void wrap(const Node& node, std::string before, std::string after, double cost);
  /// A change that no instrumented build can switch.
  void rebuild(std::vector<Patch> patches, double cost) {
    offer_rewrite(std::move(patches), cost, -1);
  }

  /// A copy of `statement`, with `patches`.
  Addition copy_of(const Node& statement, std::vector<Patch> patches = {}) const;
  /// Whether it can stand in a gap, which may be -1.
  bool fits(int gap, const Addition& addition) const;
  void add_statement(int gap, const Addition& addition, double cost);

  void offer(Edit edit);
  std::span<const Edit> offered() const { return edits_; }
  std::vector<Edit> take() { return std::move(edits_); }

  const Tree& tree;
  const Sites& sites;
  const std::span<const std::string> answers;  ///< Some right outputs.
  const Names names;

 private:
  void offer_rewrite(std::vector<Patch> patches, double cost, int site);

  std::vector<Edit> edits_;
  std::string_view kind_;
  Message cause_;
};

}  // namespace tiltjudge::debugger
