#include "harness/submissions/attachments.h"

#include <algorithm>

#include "harness/support/errors.h"
#include "harness/support/files.h"

namespace tiltjudge::submissions {
namespace {

constexpr std::size_t kMostAttachments = 1000;

fs::path plain_path(const fs::path& path) {
  return (fs::absolute(path) / "").lexically_normal().parent_path();
}

}  // namespace

std::vector<Attachment> attachments_of(const fs::path& source,
                                       const std::vector<std::string>& paths) {
  const fs::path home = plain_path(source).parent_path();
  std::vector<Attachment> all;
  const auto add = [&](const fs::path& file, const fs::path& name, bool is_compiled) {
    if (std::ranges::count(all, name.native(), &Attachment::name) > 0 ||
        plain_path(file) == plain_path(source))
      return;
    all.push_back({file, name, is_compiled});
    if (all.size() > kMostAttachments)
      throw InputError("error.many-attachments", {{"most", kMostAttachments}});
  };
  for (const std::string& path : paths) {
    std::error_code error;
    const bool is_folder = fs::is_directory(path, error);
    if (error) throw cannot_read(path, error);
    for (const fs::path& file : is_folder ? files_below(path) : std::vector<fs::path>{path}) {
      if (is_folder && fs::is_symlink(file)) continue;
      const fs::path near = plain_path(file).lexically_relative(home);
      const fs::path within = plain_path(file).lexically_relative(plain_path(path).parent_path());
      add(file, *near.begin() == ".." ? within : near, true);
      // A module may also be imported as if its folder were on the path.
      if (file.extension() == ".py")
        add(file, is_folder ? plain_path(file).lexically_relative(plain_path(path)) : within,
            false);
    }
  }
  return all;
}

}  // namespace tiltjudge::submissions
