#include "harness/problems/puzzle/answers.h"

#include <algorithm>
#include <charconv>

#include "candidates/solver.h"
#include "harness/support/text.h"

namespace tiltjudge {
namespace {

bool needs_letters(int number, Variant variant) {
  return variant == Variant::kPath && number != kImpossible;
}

/// Empty if `letters` win in exactly `tilts`.
Message fault_in_path(const Board& board, std::string_view letters, std::size_t tilts) {
  if (letters.empty()) return Message("wrong.no-letters");
  const auto [played, last] = play(board, letters);
  if (last.loses()) return {"wrong.blue-drops", {{"tilt", played}}};
  if (!last.wins() && played < letters.size()) return {"wrong.letter", {{"place", played + 1}}};
  if (letters.size() != tilts) {
    return {"wrong.length", {{"letters", letters.size()}, {"tilts", tilts}}};
  }
  return last.wins() ? Message() : Message("wrong.red-stays");
}

bool has_spaced_letters(std::string_view text, std::size_t tilts) {
  const auto tokens = split_tokens(text);
  return tilts > 1 && tokens.size() == tilts && std::ranges::all_of(tokens, [](auto token) {
           return token.size() == 1 && direction_of(token[0]);
         });
}

}  // namespace

std::string expected_output(const Board& board, Variant variant) {
  return reference_solver().output(board, variant);
}

bool is_right(std::string_view output, const Case& item, Variant variant) {
  const int number = expected_number(item.fewest, variant);
  if (take_token(output) != std::to_string(number)) return false;
  if (needs_letters(number, variant) &&
      !fault_in_path(item.board, take_token(output), number).empty()) {
    return false;
  }
  return take_token(output).empty();
}

Message why_wrong(std::string_view output, const Case& item, Variant variant) {
  const int number = expected_number(item.fewest, variant);
  const std::string_view first = take_token(output);
  if (first.empty()) return Message("wrong.nothing");
  if (first != std::to_string(number)) return {};
  if (needs_letters(number, variant)) {
    if (has_spaced_letters(output, number)) return Message("wrong.blanks");
    Message fault = fault_in_path(item.board, take_token(output), number);
    if (!fault.empty()) return fault;
  }
  return Message("wrong.more");
}

std::optional<int> leading_number(std::string_view output) {
  const std::string_view token = take_token(output);
  int number = 0;
  const auto [end, error] = std::from_chars(token.data(), token.data() + token.size(), number);
  if (error != std::errc{} || end != token.data() + token.size()) return std::nullopt;
  return number;
}

Playthrough play(const Board& board, std::string_view letters) {
  Playthrough result{0, {{board.red, board.blue}}};
  for (const char name : letters) {
    const auto direction = direction_of(name);
    if (!direction || result.last.red_dropped || result.last.blue_dropped) break;
    result = {result.tilts + 1, tilt(board, result.last.marbles, *direction)};
  }
  return result;
}

Message name_of(Direction direction) {
  constexpr std::array kIds{"direction.left", "direction.right", "direction.up", "direction.down"};
  return Message(kIds[static_cast<int>(direction)]);
}

std::optional<Direction> direction_of(char name) {
  for (const Direction direction : kDirections) {
    if (letter(direction) == name) return direction;
  }
  return std::nullopt;
}

}  // namespace tiltjudge
