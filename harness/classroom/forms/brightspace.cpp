// `111-222 - Kim Lee - Mar 1, 2026 1000 AM/main.py`, or the same as one name with ` - ` for the
// slash. The first number is the user's. There is one for each attempt, and an `index.html`.
#include <algorithm>
#include <array>

#include "harness/classroom/forms/forms.h"
#include "harness/classroom/names.h"
#include "harness/support/text.h"

namespace tiltjudge::classroom {
namespace {

constexpr std::array<std::string_view, 12> kMonths{"jan", "feb", "mar", "apr", "may", "jun",
                                                   "jul", "aug", "sep", "oct", "nov", "dec"};

/// From 1, or 0 if no word names one.
int month_among(const std::vector<std::string>& words) {
  for (const std::string& word : words) {
    const auto* month = std::ranges::find(kMonths, std::string_view(word).substr(0, 3));
    if (month != kMonths.end()) return static_cast<int>(month - kMonths.begin()) + 1;
  }
  return 0;
}

/// "Mar 1, 2026 1000 AM", "1 March, 2026 22_00" or "2026-03-01 1000", as 202603011000. Nothing if
/// it is no date, and 0 for one whose month has a name in another language.
std::optional<std::int64_t> time_in(const std::string& text) {
  const std::vector<std::string> words = folded_words(text);
  std::vector<std::string> numbers;
  std::ranges::copy_if(words, std::back_inserter(numbers),
                       [](const std::string& word) { return is_number(word) && word.size() <= 4; });
  if (numbers.size() < 3 || numbers.size() > 5) return std::nullopt;
  if (const int month = month_among(words); month > 0 || numbers[0].size() < 4) {
    if (numbers[1].size() != 4) return numbers[2].size() == 4 ? std::optional(0) : std::nullopt;
    if (month == 0) return 0;
    numbers.insert(numbers.begin() + 2, {std::to_string(month), numbers[0]});
    numbers.erase(numbers.begin());
  }
  numbers.resize(5);
  std::int64_t clock = std::stoll('0' + numbers[3] + numbers[4]);
  const auto says = [&](const char* one, const char* other) {
    return std::ranges::count(words, one) + std::ranges::count(words, other) > 0;
  };
  if (says("am", "오전") || says("pm", "오후"))
    clock = clock % 1200 + (says("pm", "오후") ? 1200 : 0);
  return ((std::stoll(numbers[0]) * 100 + std::stoll(numbers[1])) * 100 + std::stoll(numbers[2])) *
             10000 +
         clock;
}

std::optional<Owner> brightspace_owner(const Entry& entry) {
  const std::vector<std::string> parts = fields_of(entry.name, "- ");
  const std::vector<std::string> ids = fields_of(trimmed(parts[0]), "-");
  if (ids.size() != 2 || !std::ranges::all_of(ids, is_number)) return std::nullopt;
  const std::size_t name = parts[0].size() + 2;
  std::size_t start = name;
  for (std::size_t index = 2; index < parts.size(); ++index) {
    start += parts[index - 1].size() + 2;
    const std::optional<std::int64_t> time = time_in(parts[index]);
    if (!time) continue;
    const std::size_t end = start + parts[index].size() + 2;
    const std::string own = end < entry.name.size() ? entry.name.substr(end) : entry.name;
    return Owner{std::string(trimmed(entry.name.substr(name, start - name - 2))), ids[0],
                 fs::path(trimmed(parts[index])) / (entry.is_folder ? "" : own), *time};
  }
  return std::nullopt;
}

}  // namespace

Owners brightspace_owners(const Shelf& shelf) { return shelf.each(brightspace_owner); }

}  // namespace tiltjudge::classroom
