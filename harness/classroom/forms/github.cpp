// `hw1-submissions/hw1-kim/`: a clone of each repository, named by the assignment and the username.
#include "harness/classroom/forms/forms.h"

namespace tiltjudge::classroom {
namespace {

/// Empty unless the folders are clones.
std::string slug_of_clones(const Shelf& shelf) {
  std::vector<std::string> names;
  for (const Entry& entry : shelf.entries) {
    std::error_code ignored;
    if (entry.is_folder && fs::exists(entry.path / ".git", ignored)) names.push_back(entry.name);
  }
  return names.size() > 1 ? shared_start(names, '-') : "";
}

}  // namespace

Owners github_owners(const Shelf& shelf) {
  constexpr std::string_view kEnd = "submissions";
  const auto owners_under = [&](const std::string& slug) {
    return shelf.each([&](const Entry& entry) -> std::optional<Owner> {
      if (!slug.ends_with('-') || !entry.is_folder || !entry.name.starts_with(slug) ||
          entry.name == slug)
        return std::nullopt;
      const std::string login = entry.name.substr(slug.size());
      return Owner{.name = login, .login = login};
    });
  };
  const std::string stated =
      shelf.name.ends_with(kEnd) ? shelf.name.substr(0, shelf.name.size() - kEnd.size()) : "";
  for (const std::string& slug : {stated, slug_of_clones(shelf)}) {
    if (Owners owners = owners_under(slug); shelf.is_mostly(owners)) return owners;
  }
  return {};
}

}  // namespace tiltjudge::classroom
