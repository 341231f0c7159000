// The parts of `outline_of`. Each parser fills the first body of an outline that has its tokens.
#pragma once

#include "harness/debugger/syntax/outline.h"

namespace tiltjudge::debugger {

void parse_braced(Outline& outline);
void parse_indented(Outline& outline);

/// What `span` declares, without its `;`. Empty if it is no declaration.
std::vector<Declarator> declarators_of(const Outline& outline, Span span);

/// Those of a list such as `int a, pair<int, int> b`.
std::vector<Declarator> parameters_of(const Outline& outline, Span span);

/// The token after the `<...>` of a type that opens at `at`, or `at` if that is a comparison.
int past_type_arguments(const Outline& outline, int at);

}  // namespace tiltjudge::debugger
