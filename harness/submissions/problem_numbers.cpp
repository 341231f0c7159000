#include "harness/submissions/problem_numbers.h"

#include <algorithm>
#include <vector>

#include "harness/support/text.h"

namespace tiltjudge::submissions {
namespace {

constexpr std::string_view kDigits = "0123456789";

std::vector<std::string_view> numbers_in(std::string_view name) {
  std::vector<std::string_view> numbers;
  for (auto start = name.find_first_of(kDigits); start != std::string_view::npos;
       start = name.find_first_of(kDigits)) {
    name.remove_prefix(start);
    numbers.push_back(name.substr(0, name.find_first_not_of(kDigits)));
    name.remove_prefix(numbers.back().size());
  }
  return numbers;
}

bool could_be_a_problem(std::string_view number) {
  return number[0] != '0' && (number.size() == 4 || (number.size() == 5 && number < "40000"));
}

bool could_be_a_year(std::string_view number) {
  return number.size() == 4 && number >= "1990" && number <= "2049";
}

/// As in "1000. A+B" and "boj_1000".
bool is_called_a_problem(std::string_view name, std::string_view number, bool is_file) {
  const std::string titled = std::string(number) + '.';
  // BaekjoonHub names the problems of other sites in the same way, and theirs can be longer.
  if (name.starts_with(titled + "\u2005")) return true;
  if (!could_be_a_problem(number)) return false;
  const bool names_the_site = holds_any(lower_case(name), {"boj", "baekjoon", "백준"});
  return name.starts_with(titled + ' ') || (names_the_site && is_file) ||
         (!could_be_a_year(number) &&
          (names_the_site || name == number || name.starts_with(titled)));
}

}  // namespace

std::string problem_number_of(const std::filesystem::path& file,
                              std::span<const std::string_view> ours, std::size_t own_names) {
  const std::filesystem::path whole = std::filesystem::absolute(file).lexically_normal();
  std::vector<std::string> names(whole.begin(), whole.end());
  std::ranges::reverse(names);
  std::string doubtful;
  for (std::size_t depth = 0; depth < names.size(); ++depth) {
    const std::vector<std::string_view> numbers = numbers_in(names[depth]);
    if (const auto our = std::ranges::find_first_of(numbers, ours); our != numbers.end())
      return std::string(*our);
    for (const std::string_view number : numbers) {
      if (depth >= own_names) continue;
      if (is_called_a_problem(names[depth], number, depth == 0)) return std::string(number);
      if (doubtful.empty() && could_be_a_problem(number) && !could_be_a_year(number))
        doubtful = number;
    }
  }
  return doubtful;
}

}  // namespace tiltjudge::submissions
