#include "harness/debugger/edits/names.h"

#include <algorithm>

namespace tiltjudge::debugger {
namespace {

constexpr std::size_t kMostAlternatives = 9;
constexpr std::size_t kMostMirrors = 8;
constexpr std::size_t kLongestLiteral = 3;

/// What is left of two words without their common start and end, in alphabetical order.
Mirror difference(std::string_view one, std::string_view other) {
  while (!one.empty() && !other.empty() && one.front() == other.front()) {
    one.remove_prefix(1);
    other.remove_prefix(1);
  }
  while (!one.empty() && !other.empty() && one.back() == other.back()) {
    one.remove_suffix(1);
    other.remove_suffix(1);
  }
  return {std::min(one, other), std::max(one, other)};
}

void add_targets(const Outline& code, Span targets, std::vector<int>& bound) {
  for (int at = targets.begin; at < targets.end; ++at) {
    if (code[at].kind != TokenKind::kName || is_member(code, at)) continue;
    if (!code[at + 1].is_one_of("[ . (")) bound.push_back(at);
    while (code[at + 1].opens() && at + 1 < targets.end) at = code[at + 1].partner;
  }
}

/// The tokens of the names that a Python statement makes its function's own.
std::vector<int> bound_by(const Outline& code, const Statement& statement) {
  std::vector<int> bound;
  const Span span = statement.span;
  if (code[span.begin].is_one_of("global nonlocal")) add_targets(code, span, bound);
  if (code[span.begin] == "for") add_targets(code, {span.begin, statement.iterated.begin}, bound);
  if (statement.kind != Kind::kSimple) return bound;
  const std::vector<Span> parts = code.split(span, "= += -= *= //= %= |= &= ^=");
  for (std::size_t part = 0; part + 1 < parts.size(); ++part)
    add_targets(code, {parts[part].begin, code.find(parts[part], ":")}, bound);
  return bound;
}

}  // namespace

Names::Names(const Outline& code) : code_(code) {
  add_uses();
  code.syntax == Syntax::kPython ? add_bindings() : add_declarations();
  add_mirrors();
}

void Names::declare(int token, Variable variable) {
  if (code_[token].opens()) return declare_pattern({token + 1, code_[token].partner}, variable);
  if (variable.type.empty() || variable.type == "auto")
    variable.type = compound_.contains(code_[token].text) ? "[]" : "int";
  variables_.emplace(code_[token].text, std::move(variable));
}

void Names::declare_pattern(Span pattern, const Variable& variable) {
  for (int at = pattern.begin; at < pattern.end; ++at) {
    if (code_[at].kind == TokenKind::kName && code_[at - 1].is_one_of("( [ { , for"))
      declare(at, variable);
  }
}

void Names::add_declarations() {
  for (int index = 0; index < std::ssize(code_.statements); ++index) {
    const Statement& statement = code_.statements[index];
    const Span around =
        statement.kind == Kind::kLoop ? statement.span : code_.bodies[statement.holder].span;
    const bool is_ordered =
        statement.holder == 0 ? is_native(code_.syntax) : code_.is_executed(statement.holder);
    for (const Declarator& each : statement.declarators)
      declare(each.name, {each.type, {is_ordered ? each.end : around.begin, around.end}, index});
  }
  for (const Body& body : code_.bodies) {
    for (const Declarator& each : body.parameters)
      declare(each.name, {each.type, body.span, body.owner});
    if (!body.is_function || is_typed(code_.syntax)) continue;
    const int close = body.span.begin - (code_[body.span.begin - 2] == "=>" ? 3 : 2);
    declare(code_[close] == ")" ? code_[close].partner : close, {"", body.span, body.owner});
  }
  for (const Macro& macro : code_.macros) {
    if (macro.value.opens()) continue;
    const char* type = macro.value.kind == TokenKind::kString ? "char" : "int";
    variables_.emplace(macro.name, Variable{type, code_.bodies[0].span});
  }
}

void Names::add_bindings() {
  for (int index = 0; index < std::ssize(code_.statements); ++index) {
    const Statement& statement = code_.statements[index];
    const Span scope = code_.bodies[code_.function_of(statement.holder)].span;
    for (const int token : bound_by(code_, statement)) declare(token, {"", scope, index});
    if (statement.kind == Kind::kFunction)
      declare(code_.find(statement.span, "("), {"", code_.bodies[statement.bodies[0]].span, index});
    for (int at = statement.span.begin + 1; statement.bodies.empty() && at < statement.span.end;
         ++at) {
      if (code_[at] != "for") continue;
      declare_pattern({at, code_.find({at, statement.span.end}, "in")}, {"", statement.span});
    }
  }
}

void Names::add_uses() {
  for (int at = 0; at < std::ssize(code_.tokens); ++at) {
    const Token& token = code_[at];
    const bool is_literal =
        token.kind == TokenKind::kString && token.text.size() <= kLongestLiteral;
    if (token.kind != TokenKind::kName && !is_literal) continue;
    uses_[token.text].push_back(at);
    if (is_member(code_, at) && code_[at + 1] != "(") members_.insert(token.text);
    if (code_[at + 1].is_one_of("[ . ->")) compound_.insert(token.text);
  }
  for (const Statement& statement : code_.statements) {
    const int open = code_.find(statement.span, "(");
    if (statement.kind != Kind::kFunction || open == statement.span.end) continue;
    functions_[code_[open - 1].text] =
        static_cast<int>(code_.split({open + 1, code_[open].partner}, ",").size());
  }
}

void Names::add_mirrors() {
  std::map<Mirror, int> pairs;
  for (auto one = uses_.begin(); one != uses_.end(); ++one) {
    for (auto other = std::next(one); other != uses_.end(); ++other) {
      const Mirror mirror = difference(one->first, other->first);
      if (!mirror.first.empty()) ++pairs[mirror];
    }
  }
  std::erase_if(pairs, [](const auto& pair) { return pair.second < 2; });
  for (const auto& [mirror, count] : pairs) mirrors_.push_back(mirror);
  std::ranges::stable_sort(mirrors_, std::greater(), [&](Mirror each) { return pairs[each]; });
  mirrors_.resize(std::min(mirrors_.size(), kMostMirrors));
}

std::string_view Names::mirrored(std::string_view word, Mirror mirror) const {
  for (const auto& [from, to] : {mirror, Mirror(mirror.second, mirror.first)}) {
    for (auto at = word.find(from); at != std::string_view::npos; at = word.find(from, at + 1)) {
      const auto twin = uses_.find(std::string(word).replace(at, from.size(), to));
      if (twin != uses_.end()) return twin->first;
    }
  }
  return word;
}

const Names::Variable* Names::variable_at(std::string_view name, int token) const {
  const Variable* inmost = nullptr;
  for (auto [it, end] = variables_.equal_range(name); it != end; ++it) {
    const Span scope = it->second.scope;
    if (scope.holds(token) && (inmost == nullptr || scope.size() < inmost->scope.size()))
      inmost = &it->second;
  }
  return inmost;
}

std::string Names::type_of(int token) const {
  const std::string_view name = code_[token].text;
  if (code_[token].kind != TokenKind::kName || code_[token + 1] == "(") return "";
  if (is_member(code_, token)) {
    const auto field = variables_.find(name);
    return field != variables_.end() ? field->second.type : compound_.contains(name) ? "[]" : "int";
  }
  const Variable* variable = variable_at(name, token);
  return variable == nullptr ? "" : variable->type;
}

/// Whether two members are declared side by side, or follow the same name.
bool Names::have_one_owner(int member, int other) const {
  const auto one = variables_.equal_range(code_[member].text);
  const auto two = variables_.equal_range(code_[other].text);
  for (auto first = one.first; first != one.second; ++first) {
    for (auto second = two.first; second != two.second; ++second) {
      if (first->second.scope.begin == second->second.scope.begin) return true;
    }
  }
  return code_[member - 2] == code_[other - 2].text;
}

std::vector<std::string_view> Names::peers_of(int token) const {
  const auto function = functions_.find(code_[token].text);
  const std::string type = type_of(token);
  const auto is_peer = [&](std::string_view name, int use) {
    if (code_[token + 1] == "(") {
      const auto other = functions_.find(name);
      return function != functions_.end() && other != functions_.end() &&
             other->second == function->second && name != "main";
    }
    if (is_member(code_, token))
      return is_member(code_, use) && type_of(use) == type && have_one_owner(token, use);
    const Variable* variable = variable_at(name, token);
    return variable != nullptr && variable->type == type;
  };
  std::vector<std::string_view> peers;
  for (const auto& [name, uses] : uses_) {
    const auto fits = [&, &name = name](int use) { return is_peer(name, use); };
    if (code_[token] != name && std::ranges::any_of(uses, fits)) peers.push_back(name);
  }
  return peers;
}

double Names::cost_of_mixing(int token, std::string_view other) const {
  const std::string_view name = code_[token].text;
  const Mirror rest = difference(name, other);
  const Variable* one = variable_at(name, token);
  const Variable* two = variable_at(other, token);
  const bool are_siblings = one != nullptr && two != nullptr && one->statement == two->statement;
  const std::size_t longest = std::max(name.size(), other.size());
  const std::size_t common = longest - std::max(rest.first.size(), rest.second.size());
  const bool is_near = std::ranges::any_of(
      uses_.at(other), [&](int use) { return std::abs(code_[use].line - code_[token].line) <= 2; });
  const double far = is_near ? 0 : 0.3;
  if (!is_member(code_, token) && is_unused(uses_.at(other)[0]))
    return 1.3 + far;  // It was meant to be used somewhere.
  if (std::ranges::count(mirrors_, rest) > 0) return 1.3 + far;
  if (2 * common >= longest || common >= 3) return 1.6 + far;
  if (longest == 1 && std::abs(name[0] - other[0]) == 1) return 1.5 + far;
  if (are_siblings || is_member(code_, token)) return 1.9 + far;
  return (common > 0 || longest == 1 ? 2.3 : 2.7) + 2 * far;
}

bool Names::is_unused(int token) const {
  const auto uses = uses_.find(code_[token].text);
  const auto is_variable = [&](int use) { return !is_member(code_, use); };
  return uses != uses_.end() && std::ranges::count_if(uses->second, is_variable) == 1;
}

bool Names::is_never_changed(int token) const {
  const auto uses = uses_.find(code_[token].text);
  const Variable* variable = variable_at(code_[token].text, token + 1);
  return uses != uses_.end() && std::ranges::none_of(uses->second, [&](int use) {
           const bool is_it = use != token && (variable == nullptr || variable->scope.holds(use));
           return is_it && (code_[use + 1].is_one_of("= += -= |= ++ --") ||
                            code_[use - 1].is_one_of("++ -- >> &"));
         });
}

std::vector<Names::Alternative> Names::alternatives(int token) const {
  std::vector<Alternative> all;
  for (const std::string_view peer : peers_of(token))
    all.push_back({peer, cost_of_mixing(token, peer)});
  std::ranges::stable_sort(all, {}, &Alternative::cost);
  all.resize(std::min(all.size(), kMostAlternatives));
  return all;
}

bool Names::fit(std::string_view snippet, int token) const {
  const auto part = outline_of(std::string(snippet), code_.syntax);
  if (!part) return false;
  const Outline& words = *part;
  for (int at = 0; at < std::ssize(words.tokens); ++at) {
    if (is_member(words, at) && variables_.contains(words[at].text) && words[at + 1] != "(" &&
        !members_.contains(words[at].text))
      return false;
    if (!variables_.contains(words[at].text) || is_member(words, at) || words[at + 1] == "(" ||
        variable_at(words[at].text, token) != nullptr)
      continue;
    const auto declares = [&](const Token& before) {
      return before.is_one_of("int bool boolean char auto let const var for") &&
             (&before)[1] == words[at].text;
    };
    if (std::ranges::none_of(words.tokens, declares)) return false;
  }
  if (code_.syntax != Syntax::kPython) return true;
  Span function = code_.bodies[0].span;
  for (const Body& body : code_.bodies) {
    if (body.is_function && body.span.holds(token)) function = body.span;
  }
  const auto is_own = [&](int name) {
    const Variable* variable = variable_at(words[name].text, token);
    return variable != nullptr && variable->scope.size() <= function.size();
  };
  return std::ranges::all_of(words.statements, [&](const Statement& statement) {
    return std::ranges::all_of(bound_by(words, statement), is_own);
  });
}

}  // namespace tiltjudge::debugger
