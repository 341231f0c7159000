// The assignment's folder in Drive. A copy made for a student is `Kim Minsu - main.py`, and an
// upload through a form `main - Kim Minsu.py`. There is no id, so nothing tells namesakes apart.
#include <algorithm>

#include "harness/classroom/archives.h"
#include "harness/classroom/forms/forms.h"

namespace tiltjudge::classroom {
namespace {

constexpr std::string_view kDash = " - ";

/// With the student's name at the start or at the end.
Owners google_owners_with(const Shelf& shelf, bool is_name_first) {
  return shelf.each([&](const Entry& entry) -> std::optional<Owner> {
    const std::string numbered =
        is_archive(entry.name) ? stem_of_archive(entry.name) : fs::path(entry.name).stem().native();
    const std::string stem = without_copy_number(numbered);
    const std::size_t dash = is_name_first ? stem.find(kDash) : stem.rfind(kDash);
    if (entry.is_folder || dash == std::string::npos || dash == 0) return std::nullopt;
    std::string name = stem.substr(0, dash);
    std::string own = stem.substr(dash + kDash.size());
    if (!is_name_first) name.swap(own);
    return Owner{
        .name = name, .own_name = own + entry.name.substr(numbered.size()), .is_sure = false};
  });
}

/// How many are capitalised or in another script, have no digit, and are not what Windows calls a
/// copy, and then how many differ.
std::pair<std::size_t, std::size_t> likeness_to_people(const Owners& owners) {
  const auto is_a_person = [](const std::optional<Owner>& owner) {
    const std::string name = owner ? owner->name : "";
    return !name.empty() && (name[0] < 'a' || name[0] > 'z') && name != "Copy" &&
           name != "복사본" && name.find_first_of("0123456789") == std::string::npos;
  };
  return {std::ranges::count_if(owners, is_a_person), count_of(owners, &Owner::name)};
}

}  // namespace

Owners google_owners(const Shelf& shelf) {
  Owners first = google_owners_with(shelf, true);
  Owners last = google_owners_with(shelf, false);
  if (!shelf.is_mostly(last)) return {};
  const auto [first_people, first_names] = likeness_to_people(first);
  const auto [last_people, last_names] = likeness_to_people(last);
  if (first_people + last_people == 0) return {};
  // Each student has a name of their own, and many call their file the same.
  const bool is_first =
      std::min(first_people, last_people) * 2 < std::max(first_people, last_people)
          ? first_people > last_people
          : first_names > last_names;
  return is_first ? first : last;
}

}  // namespace tiltjudge::classroom
