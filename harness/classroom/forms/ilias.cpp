// `HW1/Submissions/Kim_Min_kim_101/main.py`: last name, first name, login and user. A team's
// members have such folders below `Team 12/`, and share one solution.
#include <algorithm>

#include "harness/classroom/forms/forms.h"
#include "harness/classroom/names.h"

namespace tiltjudge::classroom {
namespace {

std::optional<Owner> ilias_owner(const Entry& entry) {
  const std::vector<std::string> fields = fields_of(entry.name, "_");
  if (!entry.is_folder) return std::nullopt;
  if (entry.name.starts_with("Team") &&
      is_number(entry.name.substr(std::min<std::size_t>(5, entry.name.size()))))
    return Owner{entry.name};
  if (fields.size() < 4 || !is_number(fields.back()) ||
      (fields[0] + fields[1]).find_first_of("0123456789") != std::string::npos)
    return std::nullopt;
  Owner owner{.name = fields[0], .id = fields.back(), .login = fields[fields.size() - 2]};
  for (std::size_t index = 1; index + 2 < fields.size(); ++index) owner.name += ' ' + fields[index];
  return owner;
}

}  // namespace

Owners ilias_owners(const Shelf& shelf) {
  Owners owners = shelf.each(ilias_owner);
  const bool is_its_folder = shelf.name == "Submissions" || shelf.name == "Abgaben";
  // `boj_marble_try_1` and `boj_marble_try_2` are one student's.
  const bool has_people = count_of(owners, &Owner::login) > 1 && count_of(owners, &Owner::name) > 1;
  return shelf.is_mostly(owners) && (is_its_folder || has_people) ? owners : Owners();
}

}  // namespace tiltjudge::classroom
