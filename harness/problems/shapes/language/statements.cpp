#include "harness/problems/shapes/language/statements.h"

#include <algorithm>
#include <array>
#include <cctype>
#include <cmath>

#include "harness/problems/shapes/language/expressions.h"
#include "harness/problems/shapes/scope.h"

namespace tiltjudge::shapes {
namespace {

using Relation = Limit::Relation;

constexpr int kMostDecimals = 12;

struct Phrase {
  enum class Rest : std::uint8_t { kNothing, kValue, kCountedValue, kVertices };

  Rule::Kind kind;
  std::string_view words;
  Rest rest = Rest::kNothing;
  std::size_t names = 1;  ///< 0 for any number.
};

/// A phrase comes before any that it starts with.
constexpr std::array kPhrases{
    Phrase{Rule::Kind::kDistinctInRows, "is distinct in each row"},
    Phrase{Rule::Kind::kDistinct, "is distinct", Phrase::Rest::kNothing, 0},
    Phrase{Rule::Kind::kDistinctLetters, "has no repeated letter"},
    Phrase{Rule::Kind::kDescending, "is sorted descending"},
    Phrase{Rule::Kind::kAscending, "is sorted"},
    Phrase{Rule::Kind::kNoRepeatedEdge, "has no repeated edge", Phrase::Rest::kNothing, 2},
    Phrase{Rule::Kind::kTree, "is a tree on", Phrase::Rest::kVertices, 2},
    Phrase{Rule::Kind::kConnected, "is a connected graph on", Phrase::Rest::kVertices, 2},
    Phrase{Rule::Kind::kSymmetric, "is symmetric"},
    Phrase{Rule::Kind::kBalanced, "is balanced"},
    Phrase{Rule::Kind::kDiagonal, "has a diagonal of", Phrase::Rest::kValue},
    Phrase{Rule::Kind::kBorder, "has a border of", Phrase::Rest::kValue},
    Phrase{Rule::Kind::kFirst, "begins with", Phrase::Rest::kValue},
    Phrase{Rule::Kind::kLast, "ends with", Phrase::Rest::kValue},
    Phrase{Rule::Kind::kExactly, "has exactly", Phrase::Rest::kCountedValue},
    Phrase{Rule::Kind::kAtLeast, "has at least", Phrase::Rest::kCountedValue},
    Phrase{Rule::Kind::kAtMost, "has at most", Phrase::Rest::kCountedValue}};

std::vector<Name> parse_names(Tokens& tokens, const Shape& shape) {
  std::vector<Name> names{parse_name(tokens, shape)};
  while (tokens.take(",")) names.push_back(parse_name(tokens, shape));
  return names;
}

bool is_range(unsigned char first, unsigned char last) {
  return first < last && ((std::isdigit(first) != 0 && std::isdigit(last) != 0) ||
                          (std::islower(first) != 0 && std::islower(last) != 0) ||
                          (std::isupper(first) != 0 && std::isupper(last) != 0));
}

std::string parse_letters(Tokens& tokens) {
  const Token token = tokens.peek();
  if (token.kind != Token::Kind::kQuoted || token.text.empty() ||
      !std::ranges::all_of(token.text, [](unsigned char each) { return std::isgraph(each); }))
    tokens.fail_for_want_of(Message("shape.wants-letters"));
  const std::string text = tokens.next().text;
  std::string letters;
  for (std::size_t index = 0; index < text.size(); ++index) {
    char letter = text[index];
    if (index + 2 < text.size() && text[index + 1] == '-' && is_range(letter, text[index + 2]))
      index += 2;
    for (; letter <= text[index]; ++letter) letters += letter;
  }
  return letters;
}

/// False if the phrase is of another sort.
bool parse_kind_of(Tokens& tokens, Field& field, const Shape& shape) {
  if (tokens.take("is a word of") || tokens.take("is words of")) {
    field.letters = parse_letters(tokens);
    field.kind = Field::Kind::kWord;
  } else if (tokens.take("has a first letter of")) {
    field.first_letters = parse_letters(tokens);
  } else if (tokens.take("is one of")) {
    do {
      const int column = tokens.peek().column;
      const std::string& choice = field.choices.emplace_back(parse_literal(tokens));
      if (choice.empty() || choice.find_first_of(" \t") != std::string::npos)
        tokens.fail_at(column, Message("shape.blank-in-value"));
      if (!number_in(choice)) field.kind = Field::Kind::kWord;
      tokens.take(",");
    } while (!tokens.is_done());
  } else if (tokens.take("is among")) {
    const int column = tokens.peek().column;
    field.among = parse_name(tokens, shape);
    if (&shape.fields[field.among] >= &field) tokens.fail_at(column, Message("shape.among-later"));
  } else if (const bool is_odd = tokens.take("is odd"); is_odd || tokens.take("is even")) {
    std::tie(field.step, field.remainder) = std::pair(2, is_odd ? 1 : 0);
  } else if (tokens.take("is a multiple of")) {
    field.step = std::floor(number_in(tokens.peek().text).value_or(0));
    if (field.step < 1) tokens.fail_for_want_of(Message("shape.wants-step"));
    tokens.next();
  } else if (tokens.take("is prime")) {
    field.is_prime = true;
  } else if (tokens.peek(1).kind == Token::Kind::kNumber && tokens.take("has")) {
    const Number count = number_in(tokens.peek().text).value_or(0);
    if (count < 1 || count > kMostDecimals)
      tokens.fail(Message("shape.bad-digits", {{"most", kMostDecimals}}));
    tokens.next();
    const bool are_digits = tokens.take("digits");
    if (!are_digits && !tokens.take("decimal")) tokens.expect("decimals");
    (are_digits ? field.digits : field.decimals) = static_cast<int>(count);
  } else {
    return false;
  }
  field.line = tokens.line();
  return true;
}

void add_limit(Shape& shape, const Tokens& tokens, int column, Limit limit) {
  limit.line = tokens.line();
  const Name last = std::max(limit.left.last_name(), limit.right.last_name());
  if (last == kNoName) tokens.fail_at(column, Message("shape.no-name-in-limit"));
  shape.fields[last].limits.push_back(std::move(limit));
}

void add_range(Shape& shape, const Tokens& tokens, const Rule& rule) {
  for (const Name name : rule.names) {
    add_limit(shape, tokens, 1, {rule.first, Relation::kAtMost, value_of(name)});
    add_limit(shape, tokens, 1, {value_of(name), Relation::kAtMost, rule.last});
  }
}

void parse_vertices(Tokens& tokens, const Shape& shape, Rule& rule) {
  rule.first = parse_expression(tokens, shape);
  tokens.expect("..");
  rule.last = parse_expression(tokens, shape);
}

void parse_rule(Tokens& tokens, Shape& shape, Rule rule) {
  if (rule.names.size() == 1 && tokens.take("is a permutation of")) {
    parse_vertices(tokens, shape, rule);
    add_range(shape, tokens, rule);
    return shape.rules.push_back(std::move(rule));
  }
  const int column = tokens.peek().column;
  const auto* phrase =
      std::ranges::find_if(kPhrases, [&](const Phrase& each) { return tokens.take(each.words); });
  if (phrase == kPhrases.end()) tokens.fail(Message("shape.unknown-rule"));
  if (phrase->names != 0 && phrase->names != rule.names.size())
    tokens.fail_at(column, Message(phrase->names == 1 ? "shape.wants-one" : "shape.wants-pair"));
  rule.kind = phrase->kind;
  if (phrase->rest == Phrase::Rest::kVertices) {
    parse_vertices(tokens, shape, rule);
    add_range(shape, tokens, rule);
  } else if (phrase->rest != Phrase::Rest::kNothing) {
    if (phrase->rest == Phrase::Rest::kCountedValue) {
      rule.first = parse_expression(tokens, shape);
      tokens.expect("of");
    }
    rule.value = parse_literal(tokens);
  }
  shape.rules.push_back(std::move(rule));
}

bool stands_alone_in(const std::vector<const Item*>& lines, Name name) {
  const auto is_array = [&](const Piece& piece) { return piece.name == name && piece.count; };
  return std::ranges::none_of(
      lines, [&](const Item* line) { return std::ranges::any_of(line->pieces, is_array); });
}

void parse_rules(Tokens& tokens, Shape& shape, const LinesOfNames& lines) {
  const int column = tokens.peek().column;
  const bool is_tuple = tokens.take("(");
  const std::vector<Name> names = parse_names(tokens, shape);
  if (is_tuple) {
    tokens.expect(")");
    for (const Name name : names) {
      if (std::ranges::count(names, name) > 1 || lines[name] != lines[names[0]] ||
          !stands_alone_in(lines[name], name))
        tokens.fail_at(column, Message("shape.not-one-line"));
    }
    return parse_rule(tokens, shape, {.names = names, .line = tokens.line()});
  }
  const Tokens start = tokens;
  for (const Name name : names)
    parse_rule(tokens = start, shape, {.names = {name}, .line = tokens.line()});
}

std::vector<Expression> parse_terms(Tokens& tokens, const Shape& shape) {
  std::vector<Expression> terms{parse_expression(tokens, shape)};
  while (tokens.take(",")) terms.push_back(parse_expression(tokens, shape));
  return terms;
}

void parse_chain(Tokens& tokens, Shape& shape) {
  std::vector<Expression> left = parse_terms(tokens, shape);
  do {
    const int column = tokens.peek().column;
    const bool is_reversed = tokens.peek().text.starts_with('>');
    const Relation relation = tokens.take("<") || tokens.take(">")     ? Relation::kLess
                              : tokens.take("<=") || tokens.take(">=") ? Relation::kAtMost
                              : tokens.take("!=")                      ? Relation::kUnequal
                                                                       : Relation::kEqual;
    if (relation == Relation::kEqual && !tokens.take("="))
      tokens.fail_for_want_of(Message("shape.wants-comparison"));
    std::vector<Expression> right = parse_terms(tokens, shape);
    for (const Expression& one : left) {
      for (const Expression& other : right) {
        add_limit(shape, tokens, column,
                  {is_reversed ? other : one, relation, is_reversed ? one : other});
      }
    }
    left = std::move(right);
  } while (!tokens.is_done());
}

}  // namespace

bool parse_kind(Tokens& tokens, Shape& shape) {
  if (!tokens.has_any({"is", "are", "has", "have"}) || tokens.peek().text == "(") return false;
  Tokens rest = tokens;
  const std::vector<Name> names = parse_names(rest, shape);
  for (const Name name : names) {
    Tokens phrase = rest;
    if (!parse_kind_of(phrase, shape.fields[name], shape)) return false;
    phrase.expect_end();
  }
  return true;
}

void parse_statement(Tokens& tokens, Shape& shape, const LinesOfNames& lines) {
  if (tokens.has_any({"is", "are", "has", "have", "with"})) {
    parse_rules(tokens, shape, lines);
  } else {
    parse_chain(tokens, shape);
  }
  tokens.expect_end();
}

std::string written(const Rule& rule, const Shape& shape) {
  std::string text;
  for (const Name name : rule.names) text += (text.empty() ? "" : ", ") + shape.fields[name].name;
  if (rule.names.size() > 1) text = '(' + text + ')';
  const Phrase& phrase = *std::ranges::find(kPhrases, rule.kind, &Phrase::kind);
  text += ' ' + std::string(phrase.words);
  if (phrase.rest == Phrase::Rest::kVertices)
    return text + ' ' + written(rule.first, shape) + ".." + written(rule.last, shape);
  if (phrase.rest == Phrase::Rest::kCountedValue) text += ' ' + written(rule.first, shape) + " of";
  return phrase.rest == Phrase::Rest::kNothing ? text : text + ' ' + written_literal(rule.value);
}

std::string written_letters(std::string letters) {
  std::ranges::sort(letters);
  const bool has_dash = std::erase(letters, '-') > 0;
  std::string text = has_dash ? "-" : "";
  for (std::size_t first = 0, end = 1; first < letters.size(); first = end++) {
    while (end < letters.size() && letters[end] == letters[end - 1] + 1 &&
           is_range(letters[first], letters[end]))
      ++end;
    text += end - first > 3 ? std::string{letters[first], '-', letters[end - 1]}
                            : letters.substr(first, end - first);
  }
  return in_quotes(text);
}

}  // namespace tiltjudge::shapes
