// A source as nested statements over its tokens. Expressions stay runs of tokens, so one outline
// serves all five languages, and code that it does not understand is merely left alone.
#pragma once

#include <memory>
#include <string>

#include "harness/debugger/syntax/tokens.h"

namespace tiltjudge::debugger {

/// Tokens from `begin` up to `end`.
struct Span {
  int begin = 0;
  int end = 0;

  bool empty() const { return begin >= end; }
  int size() const { return end - begin; }
  bool holds(int token) const { return token >= begin && token < end; }
};

/// One name that a typed language or JavaScript declares.
struct Declarator {
  int name = 0;      ///< Its token; for a pattern such as `[a, b]`, the bracket.
  std::string type;  ///< Without qualifiers or sizes, such as "int[][]".
  int end = 0;       ///< The token after it and its initialiser.
  Span value = {};   ///< After `=`, or the brackets of `x{...}` and `x(...)`.
};

enum class Kind : std::uint8_t {
  kSimple,
  kJump,
  kDeclaration,
  kIf,
  kLoop,
  kSwitch,
  kBlock,  ///< Also `try` and `with`.
  kLabel,  ///< Of a switch.
  kFunction,
  kType,   ///< A class, a struct or a namespace.
  kInert,  ///< Imports and the like, which are never touched.
};

struct Statement {
  Kind kind = Kind::kSimple;
  Span span = {};
  int holder = 0;                     ///< The body that it stands in.
  std::vector<int> bodies = {};       ///< Its own, and those of functions within its expressions.
  std::vector<Span> conditions = {};  ///< One for each `if`, `elif` and `while`.
  std::vector<Span> steps = {};       ///< Of a `for`: its first and last part, unless they declare.
  Span iterated = {};                 ///< What a `for` goes through.
  std::vector<Declarator> declarators = {};
};

struct Body {
  int owner = -1;  ///< The statement; -1 for the whole file.
  Span span = {};  ///< Without its braces.
  Span head = {};  ///< In Python, the clause up to its colon.
  bool is_braced = true;
  bool is_function = false;
  std::vector<Declarator> parameters = {};
  std::vector<int> statements = {};
};

class Outline {
 public:
  Outline(std::string source, Syntax language);
  Outline(const Outline&) = delete;
  Outline& operator=(const Outline&) = delete;

  /// Safe for any index.
  const Token& operator[](int index) const {
    return index >= 0 && index < std::ssize(tokens) ? tokens[index] : tokens.back();
  }
  /// The token after this one, or after the brackets that it opens.
  int past(int index) const {
    return (*this)[index].opens() ? tokens[index].partner + 1 : index + 1;
  }
  /// The first of `words` outside all brackets in `span`, or its end.
  int find(Span span, std::string_view words) const;
  /// The parts of `span` between those of `words` that are outside all brackets.
  std::vector<Span> split(Span span, std::string_view words) const;
  /// With the comments and white space between its tokens.
  std::string_view text_of(Span span) const;
  /// The white space that starts the line of a token.
  std::string_view indent_of(int token) const;

  /// The innermost body of a function around `body`, or 0, which is the whole file.
  int function_of(int body) const;
  /// Whether a statement of `kind` lies around `body`, within its function.
  bool is_within(int body, Kind kind) const;
  /// Whether statements run in `body`, as they do not in a class or at the top of a C file.
  bool is_executed(int body) const;

  const std::string text;
  const Syntax syntax;
  std::vector<Token> tokens;
  std::vector<Macro> macros;
  std::vector<Statement> statements;
  std::vector<Body> bodies;
};

/// Null if the source cannot be outlined.
std::unique_ptr<Outline> outline_of(std::string text, Syntax syntax);

}  // namespace tiltjudge::debugger
