// Ways to make a text input smaller, knowing nothing of its problem. Most are invalid for any one
// problem: a validator sorts them out.
#pragma once

#include <rapidcheck/Seq.h>

#include <array>
#include <functional>
#include <string>

namespace tiltjudge::programs {

/// Makes the edited text. The text that it edits must still be there.
using TextEdit = std::function<std::string()>;

/// Takes out lines, columns or both, and lowers a number that seems to count them.
rc::Seq<TextEdit> counted_cuts(const std::string& text);
/// Sets many numbers at once to 0 or 1.
rc::Seq<TextEdit> fills(const std::string& text);
/// Takes out lines, tokens or characters, and nothing else.
rc::Seq<TextEdit> plain_cuts(const std::string& text);
/// Moves one number towards 0.
rc::Seq<TextEdit> smaller_numbers(const std::string& text);

/// Those that gain the most come first.
inline constexpr std::array kTextEdits{counted_cuts, fills, plain_cuts, smaller_numbers};

}  // namespace tiltjudge::programs
