// The places in a source where an instrumented build can switch to other code as it runs.
#pragma once

#include <map>

#include "harness/debugger/syntax/outline.h"

namespace tiltjudge::debugger {

enum class SiteKind : std::uint8_t {
  kStatement,  ///< It can be replaced, if it is simple, and left out in any case.
  kGap,        ///< Between statements, where one can be put.
  kCondition,
  kValue,     ///< An initialiser, or what a loop goes through.
  kStep,      ///< A part of a `for` that has no value.
  kConstant,  ///< A named number that the compiler must know. Its uses are switched instead.
  kGlobal,    ///< A number in the initialiser of a C or C++ global, which is set before `main`.
};

struct Site {
  SiteKind kind;
  int statement = -1;     ///< That it is, is a part of, or follows. A gap may follow none.
  int body = 0;           ///< That holds the statement, or the gap.
  Span span = {};         ///< Empty for a gap, and for a macro.
  Token number = {};      ///< Of a constant.
  std::string name = {};  ///< Of a constant; for a global, such as "steps[1][0]".
};

struct Sites {
  std::vector<Site> all;
  std::map<int, int> of_statement;
  std::map<int, int> after_statement;  ///< The gaps, by the statement or body that they follow.
  std::map<int, int> at_start_of;
};

Sites sites_of(const Outline& code);

/// Whether a declaration has one of `words`, such as "const", before its first name.
bool is_qualified(const Outline& code, const Statement& declaration, std::string_view words);

}  // namespace tiltjudge::debugger
