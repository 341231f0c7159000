// The statements of C, C++, Java and JavaScript.
#include <algorithm>

#include "harness/debugger/syntax/parsers.h"

namespace tiltjudge::debugger {
namespace {

class BracedParser {
 public:
  explicit BracedParser(Outline& outline)
      : code_(outline), is_script_(outline.syntax == Syntax::kJavaScript) {}

  void fill(int body) {
    const Span span = code_.bodies[body].span;
    for (int at = span.begin; at < span.end;) at = add_statement(body, {at, span.end});
  }

 private:
  Statement& statement(int id) { return code_.statements[id]; }
  Span inside(int bracket) const { return {bracket + 1, code_[bracket].partner}; }

  /// Parses the statement that starts `rest`, and returns its end.
  int add_statement(int body, Span rest) {
    const int id = static_cast<int>(code_.statements.size());
    code_.statements.push_back({.holder = body});
    code_.bodies[body].statements.push_back(id);
    const int parsed = code_.is_executed(body) ? parse_executed(id, rest) : parse_member(id, rest);
    const int end = std::clamp(parsed, rest.begin + 1, std::max(rest.end, rest.begin + 1));
    statement(id).span = {rest.begin, end};
    return end;
  }

  int new_body(int owner, Body body) {
    const int id = static_cast<int>(code_.bodies.size());
    body.owner = owner;
    code_.bodies.push_back(std::move(body));
    statement(owner).bodies.push_back(id);
    return id;
  }

  /// A block, or one statement. Returns its end.
  int add_body(int owner, Span rest) {
    if (code_[rest.begin] == "{") {
      fill(new_body(owner, {.span = inside(rest.begin)}));
      return code_.past(rest.begin);
    }
    const int body = new_body(owner, {.is_braced = false});
    const int end = add_statement(body, rest);
    code_.bodies[body].span = {rest.begin, end};
    return end;
  }

  int add_function(int owner, int parameters, int brace) {
    Body body{.span = inside(brace), .is_function = true};
    if (code_[parameters] == "(") body.parameters = parameters_of(code_, inside(parameters));
    fill(new_body(owner, std::move(body)));
    return code_.past(brace);
  }

  /// At the top of a typed file, or in a class.
  int parse_member(int id, Span rest) {
    if (is_native(code_.syntax) && code_[rest.begin].is_one_of("public private protected")) {
      return as(id, Kind::kInert, rest.begin + 2);
    }
    int stop = code_.find(rest, "; = {");
    while (code_[stop - 1] == "operator" && stop < rest.end)
      stop = code_.find({stop + 1, rest.end}, "; {");
    const Span head{rest.begin, stop};
    if (code_[stop] != "{") return parse_plain(id, rest);
    int parameters = code_.find(head, "(");
    while (code_[parameters - 2] == "@")
      parameters = code_.find({code_.past(parameters), stop}, "(");
    const bool is_record = code_.find(head, "record") + 2 == parameters;
    const bool names_type = code_.find(head, "class struct union enum interface namespace") < stop;
    if (is_record || (names_type && parameters == stop)) return parse_type(id, {stop, rest.end});
    if (parameters == stop && code_.syntax != Syntax::kJava) return parse_plain(id, rest);
    // A constructor's list of members may hold braces too.
    const bool has_list = code_.find({parameters, stop}, ":") < stop;
    while (has_list && code_[stop - 1].kind == TokenKind::kName && stop < rest.end) {
      stop = code_.find({code_.past(stop), rest.end}, "{");
    }
    if (stop >= rest.end || code_.find(head, "constexpr") < head.end)
      return as(id, Kind::kInert, code_.past(stop));
    return as(id, Kind::kFunction, add_function(id, parameters, stop));
  }

  /// `rest` starts at the brace.
  int parse_type(int id, Span rest) {
    statement(id).kind = Kind::kType;
    if (code_[rest.begin - 1] == "enum" || code_[rest.begin - 2] == "enum") {
      statement(id).kind = Kind::kInert;
      for (const Span part : code_.split(inside(rest.begin), ",")) {
        if (code_[part.begin + 1] != "=") continue;
        statement(id).declarators.push_back(
            {part.begin, "int", part.end, {part.begin + 2, part.end}});
      }
    } else {
      add_body(id, rest);
    }
    const int end = code_.past(rest.begin);
    const bool ends_in_semicolon = is_native(code_.syntax) && code_[rest.begin - 2] != "namespace";
    return ends_in_semicolon ? code_.find({end, rest.end}, ";") + 1 : end;
  }

  int parse_executed(int id, Span rest) {
    const int at = rest.begin;
    const Token& first = code_[at];
    if (first == "{") return as(id, Kind::kBlock, add_body(id, rest));
    if (first.is_one_of("case default")) return as(id, Kind::kLabel, code_.find(rest, ": ->") + 1);
    if (first.kind == TokenKind::kName && code_[at + 1] == ":")
      return parse_executed(id, {at + 2, rest.end});
    if (first == "do") return parse_do(id, rest);
    if (first == "try") return parse_try(id, rest);
    if (code_[at + 1] == "(" &&
        (first.is_one_of("if while for switch synchronized") || is_loop_macro(at))) {
      return parse_headed(id, rest);
    }
    const int brace = code_.find(rest, "; = {");
    if (first.is_one_of("class struct enum typedef") && code_[brace] == "{" &&
        (is_script_ || code_[code_.past(brace)].is_one_of("; }") || first != "struct" ||
         brace - at <= 2)) {
      return parse_type(id, {brace, rest.end});
    }
    if (is_script_ && (first == "function" || code_[at + 1] == "function") &&
        first.is_one_of("function async")) {
      const int body = code_.find(rest, "{");
      if (body < rest.end) return as(id, Kind::kFunction, add_function(id, body, body));
    }
    return parse_plain(id, rest);
  }

  /// Such as `rep(i, n)`, followed by its body.
  bool is_loop_macro(int at) const {
    const Token& next = code_[code_.past(at + 1)];
    const bool has_body =
        next == "{" || next.kind == TokenKind::kName || next.kind == TokenKind::kKeyword;
    return has_body && std::ranges::count(code_.macros, code_[at].text, &Macro::name) > 0;
  }

  int parse_headed(int id, Span rest) {
    const Token& first = code_[rest.begin];
    const Span head = inside(rest.begin + 1);
    statement(id).kind = first == "if"             ? Kind::kIf
                         : first == "switch"       ? Kind::kSwitch
                         : first == "synchronized" ? Kind::kBlock
                                                   : Kind::kLoop;
    if (first == "for") parse_for(id, head);
    if (first.is_one_of("if while") && code_.find(head, ";") == head.end &&
        declarators_of(code_, head).empty()) {
      statement(id).conditions.push_back(head);
    }
    const int end = add_body(id, {head.end + 1, rest.end});
    return first == "if" && code_[end] == "else" ? add_body(id, {end + 1, rest.end}) : end;
  }

  void parse_for(int id, Span head) {
    Statement& loop = statement(id);
    const std::vector<Span> parts = code_.split(head, ";");
    if (parts.size() != 3) {
      const int colon = code_.find(head, is_script_ ? "of in" : ":");
      loop.declarators = declarators_of(code_, {head.begin, colon});
      loop.iterated = {colon + 1, head.end};
      return;
    }
    loop.declarators = declarators_of(code_, parts[0]);
    if (!parts[1].empty()) loop.conditions.push_back(parts[1]);
    if (!parts[0].empty() && loop.declarators.empty()) loop.steps.push_back(parts[0]);
    if (!parts[2].empty()) loop.steps.push_back(parts[2]);
  }

  int parse_do(int id, Span rest) {
    statement(id).kind = Kind::kLoop;
    const int keyword = add_body(id, {rest.begin + 1, rest.end});
    if (code_[keyword + 1] != "(") return keyword;
    statement(id).conditions.push_back(inside(keyword + 1));
    const int end = code_.past(keyword + 1);
    return code_[end] == ";" ? end + 1 : end;
  }

  int parse_try(int id, Span rest) {
    statement(id).kind = Kind::kBlock;
    do {
      const int brace = code_.find(rest, "{");
      rest.begin = brace < rest.end ? add_body(id, {brace, rest.end}) : brace;
    } while (rest.begin < rest.end && code_[rest.begin].is_one_of("catch finally"));
    return rest.begin;
  }

  int parse_plain(int id, Span rest) {
    int end = rest.begin;
    while (end < rest.end && code_[end] != ";" &&
           (end == rest.begin || !ends_without_semicolon(end)))
      end = code_.past(end);
    const Token& first = code_[rest.begin];
    Statement& plain = statement(id);
    plain.declarators = declarators_of(code_, {rest.begin, end});
    const bool calls_constructor = first.is_one_of("super this") && code_[rest.begin + 1] == "(";
    if (!plain.declarators.empty()) {
      plain.kind = Kind::kDeclaration;
    } else if (first.is_one_of("return break continue goto throw")) {
      plain.kind = Kind::kJump;
    } else if (calls_constructor || !code_.is_executed(plain.holder) ||
               first.kind == TokenKind::kString ||
               first.is_one_of(
                   "; import export using typedef static const int char auto void struct")) {
      plain.kind = Kind::kInert;
    }
    add_inner_functions(id, {rest.begin, end});
    return code_[end] == ";" ? end + 1 : end;
  }

  /// JavaScript ends a statement at a line's end, where the next token cannot continue it.
  bool ends_without_semicolon(int at) const {
    const Token& last = code_[at - 1];
    const Token& next = code_[at];
    if (!is_script_ || !next.starts_line) return false;
    if (last.is_one_of("return break continue")) return true;
    const bool may_end = last.kind == TokenKind::kSymbol ? last.is_one_of(") ] } ++ --")
                         : last.kind == TokenKind::kKeyword
                             ? last.is_one_of("true false null undefined this")
                             : true;
    return may_end && (next.kind != TokenKind::kSymbol || next.is_one_of("++ -- !")) &&
           !next.is_one_of("in of instanceof");
  }

  /// Lambdas, and the methods of an anonymous class or an object.
  void add_inner_functions(int id, Span span) {
    for (int at = span.begin + 1; at < span.end; ++at) {
      if (code_[at] != "{") continue;
      int close = at - 1;
      if (code_.syntax == Syntax::kCpp && code_[close - 1] == "->") close -= 2;
      const int open = code_[close] == ")" ? code_[close].partner : close;
      if (code_.syntax == Syntax::kJava && open != close && code_[open - 1] == "switch") {
        at = code_[at].partner;
      } else if (starts_function(open, close)) {
        at = add_function(id, open, at) - 1;
      }
    }
  }

  bool starts_function(int open, int close) const {
    if (code_.syntax == Syntax::kCpp) return open != close && code_[open - 1] == "]";
    if (code_[close].is_one_of("=> ->")) return true;
    if (open == close || code_.syntax == Syntax::kC) return false;
    return is_script_ || (code_[open - 1].kind == TokenKind::kName && code_[open - 2] != "new");
  }

  int as(int id, Kind kind, int end) {
    statement(id).kind = kind;
    return end;
  }

  Outline& code_;
  bool is_script_;
};

}  // namespace

void parse_braced(Outline& outline) { BracedParser(outline).fill(0); }

}  // namespace tiltjudge::debugger
