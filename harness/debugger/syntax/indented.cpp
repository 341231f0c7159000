// The statements of Python.
#include "harness/debugger/syntax/parsers.h"

namespace tiltjudge::debugger {
namespace {

class IndentedParser {
 public:
  explicit IndentedParser(Outline& outline) : code_(outline), end_(outline.bodies[0].span.end) {}

  /// Adds the statements that are indented at least as far as the one at `at`. Returns their end.
  int fill(int body, int at) {
    const std::size_t depth = depth_of(at);
    while (at < end_ && depth_of(at) >= depth) {
      at = is_clause(at) ? add_compound(body, at) : add_simple_line(body, at);
    }
    return at;
  }

 private:
  std::size_t depth_of(int at) const { return code_.indent_of(at).size(); }

  int line_end(int at) const {
    do {
      at = code_.past(at);
    } while (at < end_ && !code_[at].starts_line);
    return at;
  }

  bool is_clause(int at) const {
    return code_[at].is_one_of("if elif else for while try except finally with def class async") ||
           code_[line_end(at) - 1] == ":";
  }

  int add(int body, Statement statement) {
    const int id = static_cast<int>(code_.statements.size());
    statement.holder = body;
    code_.statements.push_back(std::move(statement));
    code_.bodies[body].statements.push_back(id);
    return id;
  }

  int add_simple_line(int body, int at) {
    const int end = line_end(at);
    for (const Span part : code_.split({at, end}, ";")) {
      const Token& first = code_[part.begin];
      const bool is_inert = first.is_one_of("import from global nonlocal pass @") ||
                            (first.kind == TokenKind::kString && part.size() == 1) ||
                            !code_.is_executed(body);
      const Kind kind = is_inert                                         ? Kind::kInert
                        : first.is_one_of("return break continue raise") ? Kind::kJump
                                                                         : Kind::kSimple;
      if (!part.empty()) add(body, {kind, part});
    }
    return end;
  }

  Kind kind_of(int at) const {
    const Token& first = code_[at];
    if (first == "if") return Kind::kIf;
    if (first.is_one_of("for while")) return Kind::kLoop;
    if (first.is_one_of("def async")) return Kind::kFunction;
    // Nothing but cases may stand in a `match`, as nothing is run in a class.
    if (first.is_one_of("class match")) return Kind::kType;
    return first == "case" ? Kind::kLabel : Kind::kBlock;
  }

  int add_compound(int body, int begin) {
    const int id = add(body, {kind_of(begin)});
    int at = begin;
    do {
      at = add_clause(id, at);
    } while (code_[at].is_one_of("elif else except finally") && depth_of(at) == depth_of(begin));
    code_.statements[id].span = {begin, at};
    return at;
  }

  int add_clause(int id, int at) {
    const int end = line_end(at);
    int colon = code_.find({at, end}, ": lambda");
    while (code_[colon] == "lambda" && colon < end)
      colon = code_.find({code_.find({colon, end}, ":") + 1, end}, ": lambda");
    colon = std::min(colon, end - 1);
    Statement& compound = code_.statements[id];
    if (code_[at].is_one_of("if elif while")) compound.conditions.push_back({at + 1, colon});
    if (code_[at] == "for") compound.iterated = {code_.find({at, colon}, "in") + 1, colon};
    const int body = static_cast<int>(code_.bodies.size());
    compound.bodies.push_back(body);
    const bool is_one_line = colon + 1 < end;
    code_.bodies.push_back(
        {id, {}, {at, colon + 1}, !is_one_line, compound.kind == Kind::kFunction});
    int next = end;
    if (is_one_line) add_simple_line(body, colon + 1);
    if (!is_one_line && depth_of(end) > depth_of(at)) next = fill(body, end);
    code_.bodies[body].span = {colon + 1, next};
    return next;
  }

  Outline& code_;
  int end_;
};

}  // namespace

void parse_indented(Outline& outline) { IndentedParser(outline).fill(0, 0); }

}  // namespace tiltjudge::debugger
