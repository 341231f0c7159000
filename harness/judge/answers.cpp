#include "harness/judge/answers.h"

#include <fmt/core.h>

#include <charconv>

#include "candidates/solver.h"
#include "harness/support/text.h"

namespace tiltjudge {
namespace {

bool needs_letters(int number, Variant variant) {
  return variant == Variant::kPath && number != kImpossible;
}

/// Empty if `letters` win in exactly `tilts`.
std::string fault_in_path(const Board& board, std::string_view letters, std::size_t tilts) {
  if (letters.empty()) return "the line of letters is missing";
  const auto [played, last] = play(board, letters);
  if (last.loses()) return fmt::format("blue drops in tilt {} of its sequence", played);
  if (!last.wins() && played < letters.size()) {
    return fmt::format("letter {} of its sequence is none of L R U D", played + 1);
  }
  if (letters.size() != tilts) {
    return fmt::format("its sequence has {}, not {}", counted(letters.size(), "letter"), tilts);
  }
  return last.wins() ? "" : "red has not dropped at the end of its sequence";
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

std::string why_wrong(std::string_view output, const Case& item, Variant variant) {
  const int number = expected_number(item.fewest, variant);
  const std::string_view first = take_token(output);
  if (first.empty()) return "it printed nothing";
  if (first != std::to_string(number)) return "";
  if (needs_letters(number, variant)) {
    std::string fault = fault_in_path(item.board, take_token(output), number);
    if (!fault.empty()) return fault;
  }
  return "more follows the right answer";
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

std::optional<Direction> direction_of(char name) {
  for (const Direction direction : kDirections) {
    if (letter(direction) == name) return direction;
  }
  return std::nullopt;
}

}  // namespace tiltjudge
