// Small changes within a run of tokens, each of which undoes a common slip.
#pragma once

#include "harness/debugger/edits/edit.h"
#include "harness/debugger/edits/names.h"

namespace tiltjudge::debugger {

struct Rewrite {
  std::vector<Patch> patches;
  double cost = 1;  ///< As `Edit::cost`.
};

/// One operator, literal or name for another.
std::vector<Rewrite> token_rewrites(const Outline& code, const Names& names, Span span,
                                    bool is_condition);

/// Operands that are dropped, added, negated, exchanged or mirrored.
std::vector<Rewrite> operand_rewrites(const Outline& code, const Names& names, Span span,
                                      bool is_condition);

/// The numbers that could have been meant, with their costs. None unless `number` is a whole one.
std::vector<std::pair<std::string, double>> numbers_near(std::string_view number);

/// Turns every word of `span` into its twin.
std::vector<Patch> mirroring(const Outline& code, const Names& names, Span span, Mirror mirror);

inline Patch replacing(const Outline& code, Span span, std::string_view text) {
  return {code[span.begin].begin, code[span.end - 1].end(), std::string(text)};
}

/// Whether an operator after `token` would be a binary one.
inline bool ends_operand(const Token& token) {
  if (token.kind == TokenKind::kSymbol) return token.is_one_of(") ] ++ --");
  return token.kind != TokenKind::kKeyword ||
         token.is_one_of("true false True False None null this");
}

}  // namespace tiltjudge::debugger
