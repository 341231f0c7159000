// What a right program prints in each variant, and whether an output is that.
#pragma once

#include <array>
#include <optional>
#include <string>
#include <string_view>

#include "harness/problems/puzzle/search/case.h"
#include "harness/support/message.h"

namespace tiltjudge {

struct VariantNames {
  Variant variant;
  std::string_view name;
  std::string_view problem;  ///< The Baekjoon number, which `--variant` takes too.
};

inline constexpr std::array<VariantNames, 4> kVariants{
    {{Variant::kCount, "count", "13460"},
     {Variant::kPossible, "possible", "13459"},
     {Variant::kPath, "path", "15644"},
     {Variant::kUnbounded, "unbounded", "15653"}}};

constexpr std::string_view name_of(Variant variant) {
  return kVariants[static_cast<int>(variant)].name;
}

/// The reference's output, with its final LF.
std::string expected_output(const Board& board, Variant variant);

/// Compares token by token; for `path`, replays the sequence.
bool is_right(std::string_view output, const Case& item, Variant variant);

/// What a look at the two answers would not show about a wrong output. May be empty.
Message why_wrong(std::string_view output, const Case& item, Variant variant);

/// The first token of `output`, if that is an integer.
std::optional<int> leading_number(std::string_view output);

/// How far a sequence gets.
struct Playthrough {
  std::size_t tilts = 0;  ///< Played before a marble dropped, or the letters ended or went bad.
  Tilt last;
};

Playthrough play(const Board& board, std::string_view letters);

Message name_of(Direction direction);

std::optional<Direction> direction_of(char name);

}  // namespace tiltjudge
