#include "harness/problems/shapes/language/language.h"

#include <algorithm>
#include <array>
#include <deque>

#include "harness/problems/shapes/language/consequences.h"
#include "harness/problems/shapes/language/expressions.h"
#include "harness/problems/shapes/language/statements.h"
#include "harness/problems/shapes/scope.h"
#include "harness/source/encoding.h"
#include "harness/support/files.h"
#include "harness/support/text.h"

namespace tiltjudge::shapes {
namespace {

constexpr std::size_t kLargestShape = 64 << 10;
constexpr std::size_t kMostNames = 200;
constexpr int kDeepest = 16;
constexpr std::array<std::string_view, 4> kReserved{"position", "repeat", "times", "of"};

bool is_statement(const Tokens& tokens) {
  return tokens.has_any({"<", "<=", ">", ">=", "=", "!=", "is", "are", "has", "have", "with"});
}

class Parser {
 public:
  Parser(std::string_view text, const std::string& file) {
    int number = 0;
    for (const std::string_view line : split_lines(text)) {
      Tokens tokens(line, file, ++number);
      if (!tokens.is_done()) (is_statement(tokens) ? statements_ : layout_).push_back(tokens);
    }
    if (layout_.empty()) Tokens("", file, 1).fail(Message("shape.no-lines"));
  }

  Shape parse() {
    shape_.items = parse_block(0);
    if (!layout_.empty()) layout_.front().fail(Message("shape.bad-indent"));
    lines_.resize(shape_.fields.size());
    find_lines(shape_.items);
    std::erase_if(statements_, [&](Tokens& tokens) { return parse_kind(tokens, shape_); });
    for (Field& field : shape_.fields) {
      if (field.among != kNoName) field.kind = shape_.fields[field.among].kind;
    }
    for (Tokens& tokens : statements_) parse_statement(tokens, shape_, lines_);
    draw_consequences(shape_);
    for (Name name = 0; name < std::ssize(shape_.fields); ++name) require_limits(name);
    return std::move(shape_);
  }

 private:
  std::vector<Item> parse_block(int depth) {
    std::vector<Item> items;
    const int indent = layout_.front().indent();
    while (!layout_.empty() && layout_.front().indent() >= indent) {
      Tokens tokens = std::move(layout_.front());
      layout_.pop_front();
      if (tokens.indent() > indent) tokens.fail(Message("shape.bad-indent"));
      if (depth == kDeepest) tokens.fail(Message("shape.too-deep", {{"most", kDeepest}}));
      items.push_back(parse_item(tokens, depth));
    }
    return items;
  }

  Item parse_item(Tokens& tokens, int depth) {
    Item item{.line = tokens.line()};
    if (tokens.take("repeat")) {
      item.kind = Item::Kind::kRepeat;
      item.count = parse_count(tokens);
      tokens.take("times");
    } else if (tokens.take("one of")) {
      item.kind = Item::Kind::kChoice;
    } else {
      while (!tokens.is_done()) item.pieces.push_back(parse_piece(tokens));
      return item;
    }
    tokens.expect(":");
    tokens.expect_end();
    if (layout_.empty() || layout_.front().indent() <= tokens.indent())
      tokens.fail(Message("shape.empty-block"));
    item.body = parse_block(depth + 1);
    const auto is_block = [](const Item& each) { return each.kind != Item::Kind::kLine; };
    if (item.kind == Item::Kind::kChoice && std::ranges::any_of(item.body, is_block))
      tokens.fail_at(1 + tokens.indent(), Message("shape.block-in-choice"));
    return item;
  }

  Count parse_count(Tokens& tokens) {
    Count count{parse_expression(tokens, shape_)};
    if (tokens.take("..")) count.most = parse_expression(tokens, shape_);
    return count;
  }

  Piece parse_piece(Tokens& tokens) {
    const Token token = tokens.peek();
    if (token.kind != Token::Kind::kName)
      return {.literal = parse_literal(tokens), .is_glued = token.is_glued};
    if (std::ranges::count(kReserved, token.text) > 0)
      tokens.fail(Message("shape.reserved", {{"name", token.text}}));
    if (shape_.fields.size() == kMostNames)
      tokens.fail(Message("shape.many-names", {{"most", kMostNames}}));
    const Tokens place = tokens;
    tokens.next();
    Piece piece{.is_glued = token.is_glued};
    if (tokens.take("[")) {
      piece.count = parse_count(tokens);
      tokens.expect("]");
    }
    piece.name = static_cast<Name>(std::ranges::find(shape_.fields, token.text, &Field::name) -
                                   shape_.fields.begin());
    if (piece.name == std::ssize(shape_.fields)) {
      shape_.fields.push_back({token.text, Field::Kind::kNumber});
      first_places_.push_back(place);
    }
    return piece;
  }

  void find_lines(const std::vector<Item>& items) {
    for (const Item& item : items) {
      find_lines(item.body);
      for (const Piece& piece : item.pieces) {
        if (piece.name != kNoName) lines_[piece.name].push_back(&item);
      }
    }
  }

  void require_limits(Name name) const {
    const Field& field = shape_.fields[name];
    if (!field.choices.empty() || field.among != kNoName) return;
    const bool is_word = field.kind == Field::Kind::kWord;
    const auto [has_lower, has_upper] = limited_sides(field, name);
    if (has_upper && (has_lower || is_word)) return;
    first_places_[name].fail(Message(is_word     ? "shape.no-length"
                                     : has_lower ? "shape.no-upper-limit"
                                                 : "shape.no-lower-limit",
                                     {{"name", field.name}}));
  }

  std::deque<Tokens> layout_;
  std::deque<Tokens> statements_;
  Shape shape_;
  std::vector<Tokens> first_places_;  ///< Of each name.
  LinesOfNames lines_;
};

std::string written_count(const Count& count, const Shape& shape) {
  return written(count.least, shape) + (count.most ? ".." + written(*count.most, shape) : "");
}

std::string written_line(const Item& line, const Shape& shape) {
  std::string text;
  for (const Piece& piece : line.pieces) {
    if (!text.empty() && !piece.is_glued) text += ' ';
    const bool is_bare =
        !piece.is_glued && (&piece == &line.pieces.back() || !(&piece)[1].is_glued);
    text += piece.name != kNoName ? shape.fields[piece.name].name
            : is_bare             ? written_literal(piece.literal)
                                  : in_quotes(piece.literal);
    if (piece.count) text += '[' + written_count(*piece.count, shape) + ']';
  }
  return text;
}

std::string written_items(const std::vector<Item>& items, const Shape& shape,
                          const std::string& indent) {
  std::string text;
  for (const Item& item : items) {
    text += indent;
    text += item.kind == Item::Kind::kLine ? written_line(item, shape)
            : item.kind == Item::Kind::kChoice
                ? "one of:"
                : "repeat " + written_count(item.count, shape) + " times:";
    text += '\n' + written_items(item.body, shape, indent + "  ");
  }
  return text;
}

}  // namespace

std::string read_shape_file(const std::string& file) {
  return source::decode(read_small_file(file, kLargestShape));
}

Shape parse_shape(std::string_view text, const std::string& file) {
  return Parser(text, file).parse();
}

std::string written_layout(const Shape& shape) { return written_items(shape.items, shape, ""); }

}  // namespace tiltjudge::shapes
