// A shape says what a problem's inputs look like: their lines, and the limits of their values. One
// shape makes inputs, validates them and shrinks them. docs/samples.md describes its language.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

namespace tiltjudge::shapes {

/// Exact for every 64-bit integer.
using Number = long double;
inline constexpr Number kLargestNumber = 9e18L;

/// An index into `Shape::fields`. Names are numbered in the order of the input.
using Name = int;
inline constexpr Name kNoName = -1;

struct Expression {
  enum class Op : std::uint8_t {
    kNumber,
    kValue,     ///< The latest of `name`; of a word, its length.
    kSum,       ///< Of `name` in its list, so far.
    kPosition,  ///< In the innermost list, from 1.
    kAdd,
    kSubtract,
    kMultiply,
    kDivide,
    kPower
  };

  Op op = Op::kNumber;
  Number number = 0;
  Name name = kNoName;
  std::vector<Expression> operands = {};

  bool is(Name other) const { return op == Op::kValue && name == other; }
  bool mentions(Name other) const;
  Name last_name() const;
};

/// With `most`, the input does not say how many there are.
struct Count {
  Expression least = {};
  std::optional<Expression> most = {};
};

/// A literal, a value, or `count` values with blanks between them.
struct Piece {
  Name name = kNoName;
  std::string literal = {};
  std::optional<Count> count = {};
  bool is_glued = false;  ///< To the piece before it.
};

struct Item {
  enum class Kind : std::uint8_t { kLine, kRepeat, kChoice };

  Kind kind = Kind::kLine;
  std::vector<Piece> pieces = {};
  Count count = {};
  std::vector<Item> body = {};  ///< What is repeated, or the lines to choose from.
  int line = 0;                 ///< Of the shape's text, here and below.
};

struct Limit {
  enum class Relation : std::uint8_t { kLess, kAtMost, kEqual, kUnequal };

  Expression left;
  Relation relation;
  Expression right;
  int line = 0;
};

/// What the values of one name may be.
struct Field {
  enum class Kind : std::uint8_t { kUnknown, kNumber, kWord };

  std::string name = {};
  Kind kind = Kind::kUnknown;
  int decimals = 0;
  int digits = 0;   ///< Reached with leading zeros.
  Number step = 1;  ///< Values are multiples of this, plus the remainder.
  Number remainder = 0;
  bool is_prime = false;
  std::string letters = {};
  std::string first_letters = {};
  std::vector<std::string> choices = {};
  Name among = kNoName;
  std::vector<Limit> limits = {};  ///< Those in which this name is the last.
  std::vector<Limit> hints = {};   ///< What leaves room for the values that follow.
  bool is_size = false;            ///< Whether the input grows with it.
  int line = 0;
};

/// About all the values that a name has in one list.
struct Rule {
  enum class Kind : std::uint8_t {
    kDistinct,
    kDistinctInRows,
    kDistinctLetters,
    kAscending,
    kDescending,
    kNoRepeatedEdge,
    kTree,
    kConnected,
    kSymmetric,
    kDiagonal,
    kBorder,
    kFirst,
    kLast,
    kExactly,
    kAtLeast,
    kAtMost,
    kBalanced
  };

  Kind kind = Kind::kDistinct;
  std::vector<Name> names = {};  ///< Several stand for the values of a line, taken together.
  std::string value = {};
  Expression first = {};  ///< A number of values, or the first vertex.
  Expression last = {};
  int line = 0;
};

struct Shape {
  std::vector<Item> items = {};
  std::vector<Field> fields = {};
  std::vector<Rule> rules = {};
};

}  // namespace tiltjudge::shapes
