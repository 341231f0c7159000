#include "harness/cli/values.h"

#include <charconv>
#include <cmath>
#include <limits>

#include "harness/problems/puzzle/answers.h"
#include "harness/support/errors.h"

namespace tiltjudge::cli {
namespace {

[[noreturn]] void refuse(std::string_view text, const Message& expected) {
  throw InputError("error.expected", {{"expected", expected}, {"text", text}});
}

template <typename Number>
std::optional<Number> within(std::string_view text, Number least, Number most) {
  Number number{};
  const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
  if (error == std::errc{} && end == text.data() + text.size() && number >= least && number <= most)
    return number;
  return std::nullopt;
}

std::optional<std::pair<int, int>> pair_within(std::string_view text, std::string_view separators,
                                               int least, int most) {
  const std::size_t at = text.find_first_of(separators);
  if (at == std::string_view::npos) return std::nullopt;
  const auto first = within(text.substr(0, at), least, most);
  const auto second = within(text.substr(at + 1), least, most);
  if (!first || !second) return std::nullopt;
  return {{*first, *second}};
}

}  // namespace

std::uint64_t parse_count(std::string_view text, std::uint64_t least, std::uint64_t most) {
  if (const auto count = within(text, least, most)) return *count;
  refuse(text, most == UINT64_MAX
                   ? Message("expected.at-least", {{"least", least}})
                   : Message("expected.between", {{"least", least}, {"most", most}}));
}

double parse_seconds(std::string_view text) {
  const auto seconds = within(text, 0.0, 1e6);
  if (!seconds) refuse(text, Message("expected.seconds"));
  return *seconds;
}

double parse_tolerance(std::string_view text) {
  const auto tolerance = within(text, 0.0, 1e6);
  if (!tolerance) refuse(text, Message("expected.tolerance"));
  // At 0, numbers are still compared as numbers.
  return std::max(*tolerance, std::numeric_limits<double>::min());
}

int parse_answer(std::string_view text) {
  const auto answer = within(text, kImpossible, INT32_MAX);
  if (!answer || *answer == 0) refuse(text, Message("expected.answer"));
  return *answer;
}

Variant parse_variant(std::string_view text) {
  for (const VariantNames& names : kVariants) {
    if (text == names.name || text == names.problem) return names.variant;
  }
  refuse(text, Message("expected.variant"));
}

std::size_t parse_choice(std::string_view text, std::string_view one, std::string_view other) {
  if (text != one && text != other)
    refuse(text, Message("expected.either", {{"one", one}, {"other", other}}));
  return text == one ? 0 : 1;
}

Shard parse_shard(std::string_view text) {
  const auto pair = pair_within(text, "/", 1, 1'000'000);
  if (!pair || pair->first > pair->second) refuse(text, Message("expected.shard"));
  return {static_cast<std::uint64_t>(pair->first - 1), static_cast<std::uint64_t>(pair->second)};
}

std::pair<int, int> parse_size(std::string_view text) {
  const auto size = pair_within(text, "xX", kMinSide, kMaxSide);
  if (!size) refuse(text, Message("expected.size"));
  return *size;
}

double parse_factor(const std::string& text) {
  double factor = 0;
  const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), factor);
  if (error != std::errc{} || end != text.data() + text.size() || !std::isfinite(factor) ||
      factor <= 0)
    throw InputError("error.bad-slowdown");
  return factor;
}

}  // namespace tiltjudge::cli
