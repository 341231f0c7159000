// Writes a source again with many edits in it, of which a note switches one on as it runs.
//
// The note is numbers: the edit, the most ticks, the `Tracing`, the byte that fills unset memory,
// an argument, and then the sites that are switched on. A tick is one round of a loop or one call.
// The instrumented program prints marks amid its output: \1, a letter, a number and \2. `h` is a
// site that was reached, `t` the ticks so far at each power of two, and `x` the block that ran most
// when the ticks ran out. A watch prints `w` with the ticks, and then, for each of its operands,
// `o` and a `v` for each number in it, plus 2; one out of range is 0.
#pragma once

#include <map>
#include <set>
#include <span>

#include "harness/debugger/edits/edit.h"
#include "harness/debugger/edits/sites.h"

namespace tiltjudge::debugger {

/// Memory that C or C++ hands out without setting it. They are numbered from 1.
struct Unset {
  std::string name;  ///< Of the variable, or `malloc` or `new`.
  int line = 0;
};

struct Instrumented {
  std::string text;
  std::vector<Unset> unset = {};
};

/// The code of an edit at one site.
struct Variant {
  int edit;
  std::string_view code;
};

using Variants = std::span<const Variant>;

/// More variants than this are halved by a test of the edit's number. A long chain of tests is slow
/// to run, and takes g++ quadratic time and memory.
inline constexpr std::size_t kLongestChain = 6;

/// What goes into one instrumented source.
struct Recipe {
  const Tree& tree;
  const Sites& sites;
  std::map<int, std::vector<Variant>> variants = {};  ///< By site, in the order of their numbers.
  /// What gets no probe, since it would not compile with one: a statement but for the blocks in
  /// it, or all of a function.
  std::set<const Node*> spared = {};

  bool spares(const Node& node) const;
  Variants variants_at(int site) const;
};

Instrumented instrument(const Recipe& recipe);

/// A comment with this and a number starts the code of that edit; with no number, it ends it.
inline constexpr std::string_view kEditMark = "tj-edit:";
/// A comment with this starts the code of the statement with that index in the tree.
inline constexpr std::string_view kStatementMark = "tj-statement:";

/// The parts of `instrument`. The prelude is the code that instrumented programs call.
Instrumented instrument_braced(const Recipe& recipe, const std::string& prelude);
Instrumented instrument_indented(const Recipe& recipe, const std::string& prelude);

}  // namespace tiltjudge::debugger
