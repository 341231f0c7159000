#include "harness/problems/programs/folder.h"

#include <algorithm>
#include <array>

#include "harness/problems/programs/kits.h"
#include "harness/problems/programs/packages/formats.h"
#include "harness/problems/programs/packages/reading.h"
#include "harness/run/languages/executable.h"
#include "harness/run/languages/languages.h"
#include "harness/support/text.h"

namespace tiltjudge::programs {
namespace {

/// The oracle asks no more.
constexpr std::size_t kMostReferences = 3;

struct Format {
  const char* sign;  ///< A file or folder that it has.
  void (*read)(const fs::path& folder, Parts& parts);
};

constexpr std::array kFormats{Format{"problem.yaml", read_icpc},
                              Format{"problem.xml", read_polygon},
                              Format{"info.toml", read_library_checker},
                              Format{"data/secret", read_icpc}, Format{"data/sample", read_icpc}};

const Format* format_of(const fs::path& folder) {
  const auto* found = std::ranges::find_if(
      kFormats, [&](const Format& format) { return is_present(folder / format.sign); });
  return found == kFormats.end() ? nullptr : found;
}

void keep_usable_references(Parts& parts) {
  std::vector<fs::path> usable;
  for (const fs::path& file : parts.references) {
    if (usable.size() < kMostReferences && why_unusable(file, parts.settings).empty())
      usable.push_back(file);
  }
  parts.references = std::move(usable);
}

void require_folder_of_problem(const fs::path& folder) {
  if (!is_present(folder) || is_folder(folder)) return;
  const std::string name = lower_case(folder.filename().native());
  if (holds_any(name + '/', {".zip/", ".kpp/", ".tar/", ".tgz/", ".gz/", ".7z/"}))
    throw InputError("package.is-archive", {{"file", folder.native()}});
  throw InputError("package.is-file", {{"file", folder.native()}});
}

}  // namespace

fs::path find_problem_folder(const std::string& name, const std::string& checkout) {
  if (name.empty() || name.find_first_not_of("0123456789") != std::string::npos || is_folder(name))
    return name;
  if (checkout.empty()) throw InputError("package.no-checkout", {{"number", name}});
  if (std::error_code error; !fs::is_directory(checkout, error))
    throw cannot_read(checkout, error ? error : std::make_error_code(std::errc::not_a_directory));
  for (const char* site : {"testcase/boj", "boj", ""}) {
    if (fs::path folder = fs::path(checkout) / site / name; is_folder(folder)) return folder;
  }
  throw InputError("package.not-in-checkout", {{"number", name}, {"folder", checkout}});
}

Parts read_problem_folder(const fs::path& folder, run::Settings settings) {
  require_folder_of_problem(folder);
  settings.cpp_standard = "23";
  Parts parts{.library = {place_of(folder / "")}, .settings = std::move(settings)};
  const Format* format = format_of(folder);
  if (format == nullptr || is_whole_plain_folder(folder)) {
    read_plain(folder, parts);
    return parts;
  }
  parts.is_package = true;
  parts.settings.scales_limits = false;
  format->read(folder, parts);
  if (parts.cases.empty() && parts.single_generators.empty() && parts.references.empty())
    throw InputError("package.empty", {{"file", (folder / format->sign).native()}});
  keep_usable_references(parts);
  return parts;
}

Message why_no_problem(const fs::path& folder) {
  for (const fs::path& entry : entries_of(folder)) {
    if (is_folder(entry) && (format_of(entry) != nullptr || is_present(entry / "metadata.yaml")))
      return {"package.holds-problems", {{"folder", folder.native()}, {"example", entry.native()}}};
  }
  return {"package.no-problem", {{"folder", folder.native()}}};
}

Message why_unusable(const fs::path& solution, const run::Settings& settings) try {
  const auto named = settings.language_of.find(fs::weakly_canonical(solution));
  const std::optional<run::Dialect> dialect = named == settings.language_of.end()
                                                  ? run::dialect_of(solution)
                                                  : run::dialect_named(named->second);
  const std::string start = run::first_bytes(solution);
  const bool is_script = start.starts_with("#!");
  if (!dialect || (is_script && (dialect->language->id == run::kExecutable ||
                                 holds_any(split_lines(start).front(), {"python2"}))))
    return Message("skipped.language");
  for (const run::Tool& tool : dialect->language->tools) run::locate(tool, dialect->language->name);
  return {};
} catch (const InputError& error) {
  return error.message();
}

}  // namespace tiltjudge::programs
