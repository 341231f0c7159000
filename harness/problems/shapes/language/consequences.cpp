#include "harness/problems/shapes/language/consequences.h"

#include <algorithm>

namespace tiltjudge::shapes {
namespace {

constexpr std::size_t kMostHints = 32;

/// The other side of a limit that has a name alone on one.
struct Side {
  Expression bound;
  bool is_strict;
};

std::vector<Side> sides_of(const Field& field, Name name, bool are_upper) {
  std::vector<Side> sides;
  for (const auto* limits : {&field.limits, &field.hints}) {
    for (const Limit& limit : *limits) {
      const bool is_left = limit.left.is(name);
      const Expression& other = is_left ? limit.right : limit.left;
      if (limit.relation == Limit::Relation::kUnequal || other.mentions(name) ||
          !(is_left || limit.right.is(name)))
        continue;
      if (is_left == are_upper || limit.relation == Limit::Relation::kEqual)
        sides.push_back({other, limit.relation == Limit::Relation::kLess});
    }
  }
  return sides;
}

void mark_sizes(const Expression& expression, Shape& shape) {
  for (Name name = 0; name < std::ssize(shape.fields); ++name) {
    if (expression.mentions(name)) shape.fields[name].is_size = true;
  }
}

/// `blocks` gets, for each single value, the lines among which it stands.
void survey(const std::vector<Item>& items, Shape& shape, std::vector<const void*>& blocks) {
  for (const Item& item : items) {
    mark_sizes(item.count.least, shape);
    survey(item.body, shape, blocks);
    for (const Piece& piece : item.pieces) {
      if (piece.count) mark_sizes(piece.count->least, shape);
      if (piece.name != kNoName && !piece.count) blocks[piece.name] = &items;
    }
  }
}

/// From `l <= r` and `r <= n` it follows that `l <= n`. That holds only if `r` comes whenever `l`
/// does: `1 <= a <= n` says nothing of `n` where there may be no `a`.
void eliminate(Name name, Shape& shape, const std::vector<const void*>& blocks) {
  for (const Side& low : sides_of(shape.fields[name], name, false)) {
    for (const Side& high : sides_of(shape.fields[name], name, true)) {
      const Name last = std::max(low.bound.last_name(), high.bound.last_name());
      if (last == kNoName || blocks[name] == nullptr || blocks[last] != blocks[name] ||
          shape.fields[last].hints.size() == kMostHints)
        continue;
      shape.fields[last].hints.push_back(
          {low.bound,
           low.is_strict || high.is_strict ? Limit::Relation::kLess : Limit::Relation::kAtMost,
           high.bound});
    }
  }
}

}  // namespace

void draw_consequences(Shape& shape) {
  std::vector<const void*> blocks(shape.fields.size());
  survey(shape.items, shape, blocks);
  for (const Rule& rule : shape.rules) mark_sizes(rule.last, shape);
  for (Name name = static_cast<Name>(shape.fields.size()); name-- > 0;) {
    eliminate(name, shape, blocks);
    Field& field = shape.fields[name];
    field.is_size = field.is_size || field.kind == Field::Kind::kWord;
    // A size is only as large as what lies below it allows.
    for (const Side& low : field.is_size ? sides_of(field, name, false) : std::vector<Side>())
      mark_sizes(low.bound, shape);
  }
}

std::pair<bool, bool> limited_sides(const Field& field, Name name) {
  return {!sides_of(field, name, false).empty(), !sides_of(field, name, true).empty()};
}

}  // namespace tiltjudge::shapes
