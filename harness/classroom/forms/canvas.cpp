// `kimminsu_LATE_501_9001_main.py`: a name or a group's, perhaps a late mark, the user, the file
// and its own name. Anonymous grading has `anon_aB3xZ` for name and user. What was typed is
// `kimminsu_501_text.html`. People name files in much this way too: `lab_3_20261001_kim.py`.
#include <set>
#include <span>

#include "harness/classroom/forms/forms.h"
#include "harness/classroom/names.h"

namespace tiltjudge::classroom {
namespace {

/// A shorter number is more likely that of an exercise.
constexpr std::size_t kShortestUserId = 3;
constexpr std::size_t kAnonymousIdLength = 5;
constexpr std::size_t kLongestFileId = 18;
/// So many names, each with an id of its own, do not come about by chance.
constexpr std::size_t kConvincingNames = 4;
/// More for each student, on average, look like the files of a few sections: `cs_101_...`.
constexpr std::size_t kMostUsualFiles = 6;

/// Canvas calls a file that is handed in again "Main-1.java".
std::string without_resubmission_number(const fs::path& own) {
  const std::string stem = own.stem();
  const std::size_t dash = stem.rfind('-');
  const bool is_numbered = dash != std::string::npos && dash > 0 && stem.size() - dash <= 3 &&
                           is_number(stem.substr(dash + 1));
  return is_numbered ? stem.substr(0, dash) + own.extension().native() : own.native();
}

/// With the user's id in `fields[user]`, which starts at `start`. It is sure if it has a mark.
std::optional<Owner> canvas_owner_at(const std::string& name, std::span<const std::string> fields,
                                     std::size_t user, std::size_t start) {
  const bool is_anonymous = fields[user - 1] == "anon" && fields[user].size() == kAnonymousIdLength;
  const bool is_typed =
      user + 2 == fields.size() && (fields.back() == "text.html" || fields.back() == "link.html");
  const std::string& file = fields[user + 1];
  const bool has_file = user + 2 < fields.size() && is_number(file) && file.size() < kLongestFileId;
  if (!(is_anonymous || is_number(fields[user])) || !(is_typed || has_file)) return std::nullopt;
  Owner owner{name.substr(0, start - 1), fields[user]};
  owner.is_sure = is_anonymous || is_typed || owner.name.ends_with("_LATE");
  if (owner.name.ends_with("_LATE") || owner.name.ends_with("_late"))
    owner.name.resize(owner.name.rfind('_'));
  if (is_anonymous) owner.name = "anon_" + owner.id;
  start += owner.id.size() + 1 + (is_typed ? 0 : file.size() + 1);
  owner.own_name = without_resubmission_number(name.substr(start));
  owner.handed_in = is_typed ? 0 : std::stoll(file);
  if (owner.own_name.empty() || owner.name.empty()) return std::nullopt;
  return owner;
}

std::optional<Owner> canvas_owner(const Entry& entry) {
  const std::vector<std::string> fields = fields_of(entry.name, "_");
  std::size_t start = 0;
  for (std::size_t user = 1; user + 1 < fields.size() && !entry.is_folder; ++user) {
    if (fields[user - 1].find(' ') != std::string::npos) break;
    start += fields[user - 1].size() + 1;
    if (auto owner = canvas_owner_at(entry.name, fields, user, start)) return owner;
  }
  return std::nullopt;
}

}  // namespace

Owners canvas_owners(const Shelf& shelf) {
  Owners owners = shelf.each(canvas_owner);
  std::set<std::pair<std::string, std::string>> people;
  bool has_mark = false;
  bool has_long_ids = true;
  for (const std::optional<Owner>& owner : owners) {
    if (!owner) continue;
    people.emplace(owner->id, owner->name);
    has_mark = has_mark || owner->is_sure;
    has_long_ids = has_long_ids && owner->id.size() >= kShortestUserId;
  }
  const std::size_t names = count_of(owners, &Owner::name);
  const std::size_t ids = count_of(owners, &Owner::id);
  const bool is_possible =
      shelf.is_mostly(owners) && (has_long_ids || names > 1) && 2 * ids > people.size();
  if (!has_mark && !is_possible) return {};
  const bool is_usual = ids == people.size() && owners.size() <= kMostUsualFiles * ids;
  const bool is_sure =
      has_mark || (is_usual && (names >= kConvincingNames || (names > 1 && has_long_ids)));
  for (std::optional<Owner>& owner : owners) {
    if (owner) owner->is_sure = is_sure;
  }
  return owners;
}

}  // namespace tiltjudge::classroom
