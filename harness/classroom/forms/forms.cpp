#include "harness/classroom/forms/forms.h"

#include <algorithm>
#include <array>
#include <set>

#include "harness/classroom/archives.h"
#include "harness/support/text.h"

namespace tiltjudge::classroom {
namespace {

struct Form {
  const char* id;
  Owners (*read)(const Shelf&);
};

/// Those whose names cannot come about by chance go first.
constexpr std::array kForms{Form{"moodle", moodle_owners},
                            Form{"blackboard", blackboard_owners},
                            Form{"brightspace", brightspace_owners},
                            Form{"canvas", canvas_owners},
                            Form{"ilias", ilias_owners},
                            Form{"github", github_owners},
                            Form{"google", google_owners}};

}  // namespace

bool Entry::is_litter() const {
  const std::string lower = lower_case(name);
  if (lower.starts_with('.') || lower == "__macosx") return true;
  const fs::path extension = fs::path(lower).extension();
  constexpr std::array kNames{"thumbs.db", "desktop.ini", "index.html"};
  constexpr std::array kSheets{".csv", ".tsv", ".xls", ".xlsx"};
  return !is_folder &&
         (fs::path(lower).stem() == "readme" || lower.starts_with("readme.") ||
          std::ranges::count(kSheets, extension) > 0 || std::ranges::count(kNames, lower) > 0);
}

bool Shelf::is_mostly(const Owners& owners) const {
  std::ptrdiff_t lead = 0;
  for (std::size_t index = 0; index < entries.size(); ++index)
    lead += owners[index] ? 1 : entries[index].is_litter() ? 0 : -1;
  return lead > 0;
}

Owners owners_on(const Shelf& shelf) {
  Owners all(shelf.entries.size());
  for (const Form& form : kForms) {
    Shelf rest{shelf.name, {}};
    std::vector<std::size_t> places;
    for (std::size_t index = 0; index < all.size(); ++index) {
      if (all[index] || shelf.entries[index].name.starts_with('.')) continue;
      rest.entries.push_back(shelf.entries[index]);
      places.push_back(index);
    }
    Owners found = form.read(rest);
    for (std::size_t index = 0; index < found.size(); ++index) {
      if (auto& owner = all[places[index]] = std::move(found[index])) owner->form = form.id;
    }
  }
  return all;
}

Owner plain_owner(const Entry& entry) {
  const std::string stem = entry.is_folder          ? entry.name
                           : is_archive(entry.name) ? stem_of_archive(entry.name)
                                                    : fs::path(entry.name).stem().native();
  return {.name = entry.is_folder ? stem : without_copy_number(stem),
          .own_name = entry.is_folder ? "" : entry.name,
          .is_sure = false,
          .form = kPlainForm};
}

std::size_t count_of(const Owners& owners, std::string Owner::*field) {
  std::set<std::string> values;
  for (const std::optional<Owner>& owner : owners) {
    if (owner) values.insert((*owner).*field);
  }
  return values.size();
}

std::string shared_start(const std::vector<std::string>& names, char separator) {
  std::string start = names.empty() ? "" : names[0];
  const auto is_shared = [&](const std::string& name) {
    return name.size() > start.size() && name.starts_with(start);
  };
  while (!start.empty() && !(start.ends_with(separator) && std::ranges::all_of(names, is_shared)))
    start.pop_back();
  return start;
}

std::string without_copy_number(std::string stem) {
  const std::size_t open = stem.rfind('(');
  if (open == std::string::npos || !stem.ends_with(')') || stem.size() - open > 4 ||
      !is_number(std::string_view(stem).substr(open + 1, stem.size() - open - 2)))
    return stem;
  const std::string_view rest = trimmed(std::string_view(stem).substr(0, open));
  return rest.empty() ? stem : std::string(rest);
}

}  // namespace tiltjudge::classroom
