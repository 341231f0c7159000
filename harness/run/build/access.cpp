#include "harness/run/build/access.h"

#include <array>
#include <set>

#include "harness/run/build/cache.h"
#include "harness/run/build/toolchain.h"
#include "harness/support/environment.h"

namespace tiltjudge::run {
namespace {

constexpr std::array kForAll{"/lib",        "/lib64",           "/usr/lib",
                             "/usr/lib64",  "/etc/ld.so.cache", "/sys/devices/system/cpu/online",
                             "/dev/urandom"};
constexpr std::array kForCompilers{"/bin", "/usr/bin", "/usr/include", "/usr/libexec"};
constexpr std::array kForSolutions{"/dev/random", "/dev/zero"};

/// Without links, repeats, or what does not exist.
std::set<fs::path> real_paths(const std::vector<fs::path>& paths) {
  std::set<fs::path> real;
  for (const fs::path& path : paths) {
    std::error_code missing;
    fs::path resolved = fs::canonical(path, missing);
    if (!missing) real.insert(std::move(resolved));
  }
  return real;
}

/// The entries of `folder` that are, or hold, one of `closed`.
std::set<fs::path> closed_entries(const fs::path& folder, const std::set<fs::path>& closed) {
  std::set<fs::path> entries;
  for (const fs::path& path : closed) {
    const fs::path first_step = *path.lexically_relative(folder).begin();
    if (first_step != "." && first_step != "..") entries.insert(folder / first_step);
  }
  return entries;
}

/// Landlock cannot take an exception out of a folder, so its other entries are named one by one.
void allow(Command& command, const fs::path& path, const std::set<fs::path>& closed) {
  const std::set<fs::path> exceptions = closed_entries(path, closed);
  if (exceptions.empty()) return command.readable.push_back(path);
  command.listable.push_back(path);
  for (const fs::directory_entry& entry : fs::directory_iterator(path)) {
    if (!entry.is_symlink() && !exceptions.contains(entry)) command.readable.push_back(entry);
  }
}

}  // namespace

Command confined(Role role, std::vector<fs::path> needs, const fs::path& source) {
  const auto need = [&](const auto& paths) {
    needs.insert(needs.end(), paths.begin(), paths.end());
  };
  need(kForAll);
  need(libraries_in("/usr/local/lib"));
  role == Role::kCompiler ? need(kForCompilers) : need(kForSolutions);
  const std::set<fs::path> closed =
      real_paths({source, source.parent_path(), ".", environment("HOME"), environment("TMPDIR"),
                  "/proc/self/exe", user_cache().root()});
  Command command;
  command.role = role;
  for (const fs::path& path : real_paths(needs)) allow(command, path, closed);
  return command;
}

}  // namespace tiltjudge::run
