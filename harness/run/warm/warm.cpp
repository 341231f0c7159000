#include "harness/run/warm/warm.h"

#include <algorithm>

#include "harness/run/warm/recipes.h"

namespace tiltjudge::run {
namespace {

struct Mode {
  std::string_view name;
  std::vector<std::string_view> languages;
  std::optional<Worker> (*prepare)(const Built&);

  bool serves(const Built& built) const {
    return std::ranges::find(languages, built.language) != languages.end();
  }
};

const std::vector<Mode>& all_modes() {
  static const std::vector<Mode> modes{
      {"snapshot", {"c", "c++"}, snapshot_worker},
      {"fork-server", {"c", "c++", "go", "executable"}, fork_server_worker},
      {"fresh-globals", {"python", "pypy"}, python_worker},
      {"static-reset", {"java", "kotlin"}, static_reset_worker},
      {"class-loader", {"java", "kotlin"}, class_loader_worker},
      {"fresh-scope", {"javascript"}, javascript_worker},
  };
  return modes;
}

}  // namespace

std::vector<std::string> warm_modes(const Built& built) {
  std::vector<std::string> names;
  for (const Mode& mode : all_modes()) {
    if (mode.serves(built)) names.emplace_back(mode.name);
  }
  return names;
}

std::unique_ptr<Runner> warm_runner(const Built& built, const std::string& mode) {
  const auto found = std::ranges::find(all_modes(), mode, &Mode::name);
  if (found == all_modes().end() || !found->serves(built)) return nullptr;
  std::optional<Worker> worker = found->prepare(built);
  if (!worker) return nullptr;
  return supervise(std::move(*worker), built.limits, built.settings.input_file);
}

}  // namespace tiltjudge::run
