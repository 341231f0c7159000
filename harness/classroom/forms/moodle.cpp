// `Kim Minsu_1234_assignsubmission_file_/main.py`, or the same as one name. The number is that of
// the grading worksheet, or of a group. Online text is a page under `_onlinetext_`.
#include "harness/classroom/forms/forms.h"
#include "harness/classroom/names.h"

namespace tiltjudge::classroom {
namespace {

std::optional<Owner> moodle_owner(const Entry& entry) {
  constexpr std::string_view kMark = "_assignsubmission_";
  const std::size_t mark = entry.name.find(kMark);
  if (mark == std::string::npos) return std::nullopt;
  Owner owner{entry.name.substr(0, mark)};
  const std::size_t gap = owner.name.rfind('_');
  if (gap != std::string::npos && is_number(owner.name.substr(gap + 1))) {
    owner.id = owner.name.substr(gap + 1);
    owner.name.resize(gap);
  }
  const std::size_t plugin_end = entry.name.find('_', mark + kMark.size());
  if (!entry.is_folder)
    owner.own_name = entry.name.substr(plugin_end + 1 < entry.name.size() ? plugin_end + 1 : 0);
  return owner;
}

}  // namespace

Owners moodle_owners(const Shelf& shelf) { return shelf.each(moodle_owner); }

}  // namespace tiltjudge::classroom
