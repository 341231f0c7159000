#include "harness/problems/programs/outputs.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <charconv>
#include <cmath>

#include "harness/support/text.h"

namespace tiltjudge::programs {
namespace {

constexpr std::size_t kSeenAtAGlance = 20;
/// Those that statements name.
constexpr std::array kUsualTolerances{1e-9, 1e-6, 1e-4, 1e-3, 1e-2};
/// So that 1.01 is within 0.01 of 1, although neither is exact in binary.
constexpr double kRoundingSlack = 1 + 1e-9;

std::string_view without_blank_end(std::string_view text) {
  return text.substr(0, text.find_last_not_of(" \t\r\n") + 1);
}

std::optional<double> number_in(std::string_view token) {
  double number = 0;
  const auto [end, error] = std::from_chars(token.data(), token.data() + token.size(), number);
  const bool is_whole = error == std::errc{} && end == token.data() + token.size();
  return is_whole && std::isfinite(number) ? std::optional(number) : std::nullopt;
}

bool tokens_match(std::string_view actual, std::string_view expected, const Leeway& leeway) {
  if (actual == expected) return true;
  if (leeway.ignores_case && lower_case(actual) == lower_case(expected)) return true;
  const auto got = leeway.tolerance > 0 ? number_in(actual) : std::nullopt;
  const auto due = got ? number_in(expected) : std::nullopt;
  if (!got || !due) return false;
  const double allowed =
      std::max(std::min(leeway.tolerance, leeway.most_absolute),
               std::min(leeway.tolerance, leeway.most_relative) * std::abs(*due));
  return std::abs(*got - *due) <= kRoundingSlack * allowed;
}

std::optional<TokenPair> unlike_tokens(std::string_view output, std::string_view answer,
                                       const Leeway& leeway) {
  return first_unlike_tokens(output, answer,
                             [&](std::string_view actual, std::string_view expected) {
                               return tokens_match(actual, expected, leeway);
                             });
}

/// For texts whose tokens match.
std::optional<Difference> difference_in_spacing(std::string_view output, std::string_view answer,
                                                const Leeway& leeway) {
  // Numbers of other lengths shift whatever is lined up with them.
  if (leeway.ignores_spacing || leeway.tolerance > 0) return std::nullopt;
  const auto plain = [](std::string_view text) {
    return replaced(without_blank_end(text), "\r\n", "\n");
  };
  const auto in_a_line = [](const std::string& text) {
    return lower_case(replaced(text, "\n", " "));
  };
  std::string printed = plain(output);
  std::string wanted = plain(answer);
  if (in_a_line(printed) == in_a_line(wanted)) return std::nullopt;
  printed = replaced(printed, " \n", "\n");
  wanted = replaced(wanted, " \n", "\n");
  const std::string one = lower_case(printed);
  const std::string other = lower_case(wanted);
  if (one == other) return std::nullopt;
  const std::size_t place = std::ranges::mismatch(one, other).in1 - one.begin();
  return difference_at(printed, place, wanted, place);
}

}  // namespace

std::string without_trailing_blanks(std::string_view text) {
  std::string bare;
  for (const std::string_view line : split_lines(without_blank_end(text)))
    bare.append(without_blank_end(line)) += '\n';
  if (!bare.empty()) bare.pop_back();
  return bare;
}

std::optional<Message> difference(std::string_view output, std::string_view answer,
                                  const Leeway& leeway) {
  if (output == answer) return std::nullopt;
  const std::optional<TokenPair> tokens = unlike_tokens(output, answer, leeway);
  if (!tokens) {
    const std::optional<Difference> place = difference_in_spacing(output, answer, leeway);
    if (!place) return std::nullopt;
    return Message("differs.layout", {{"line", place->actual.line}});
  }
  const auto& [actual, expected] = *tokens;
  if (trimmed(output).empty()) return Message("wrong.nothing");
  if (std::max(output.size(), answer.size()) <= kSeenAtAGlance) return Message();
  const auto brief = [](std::string_view token) { return excerpt(token, 1, 40); };
  return Message(actual.empty()     ? "differs.short"
                 : expected.empty() ? "differs.long"
                                    : "differs.token",
                 {{"line", std::count(output.data(), actual.data(), '\n') + 1},
                  {"expected", brief(expected)},
                  {"actual", brief(actual)}});
}

std::optional<Difference> place_of_difference(std::string_view output, std::string_view answer,
                                              const Leeway& leeway) {
  const std::optional<TokenPair> tokens = unlike_tokens(output, answer, leeway);
  return tokens ? difference_at(output, answer, *tokens)
                : difference_in_spacing(output, answer, leeway);
}

std::optional<Leeway> leeway_to_match(std::string_view output, std::string_view answer,
                                      Leeway leeway) {
  std::vector<double> tolerances{leeway.tolerance};
  // Whole numbers that are nearly equal are simply wrong.
  if (holds_any(output, {".", "e+", "e-"}) || holds_any(answer, {".", "e+", "e-"})) {
    std::ranges::copy_if(kUsualTolerances, std::back_inserter(tolerances),
                         [&](double usual) { return usual > leeway.tolerance; });
  }
  for (const double tolerance : tolerances) {
    for (const bool ignores_case : {leeway.ignores_case, true}) {
      for (const bool ignores_spacing : {leeway.ignores_spacing, true}) {
        const Leeway wider{tolerance, ignores_case, ignores_spacing};
        if (!difference(output, answer, wider)) return wider;
      }
    }
  }
  return std::nullopt;
}

std::vector<std::string> flags_of(const Leeway& leeway) {
  std::vector<std::string> flags;
  if (leeway.tolerance > 0) flags = {"--tolerance", fmt::to_string(leeway.tolerance)};
  if (leeway.ignores_case) flags.emplace_back("--ignore-case");
  if (leeway.ignores_spacing) flags.emplace_back("--ignore-spacing");
  return flags;
}

}  // namespace tiltjudge::programs
