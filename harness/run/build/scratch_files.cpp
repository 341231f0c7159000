#include "harness/run/build/scratch_files.h"

#include <algorithm>

#include "harness/support/errors.h"

namespace tiltjudge::run {
namespace {

constexpr const char* kStandardInput = "/proc/self/fd/0";
constexpr std::size_t kMostEntriesLookedAt = 64;

/// Baekjoon runs a solution in the root folder, where "./dev/stdin" is standard input too.
bool names_relative_stdin(std::string_view text) {
  for (auto at = text.find("dev/stdin"); at != std::string_view::npos;
       at = text.find("dev/stdin", at + 1)) {
    const std::string_view head = text.substr(0, at);
    if (head.ends_with("./") || !head.ends_with('/')) return true;
  }
  return false;
}

fs::path offered_name(const Built& built) {
  return fs::path(built.settings.input_file).lexically_normal();
}

}  // namespace

void lay_out_scratch(const Built& built, const fs::path& scratch,
                     std::optional<std::string_view> input) try {
  if (built.runs_in_scratch) {
    fs::copy_file(built.source, scratch / built.source.filename());
    for (const Companion& companion : built.settings.companions) {
      fs::create_directories((scratch / companion.name).parent_path());
      if (companion.name != built.source.filename())
        write_file(scratch / companion.name, companion.bytes);
    }
  }
  if (!built.settings.input_file.empty()) {
    const fs::path file = scratch / offered_name(built);
    fs::create_directories(file.parent_path());
    input ? write_file(file, *input) : fs::create_symlink(kStandardInput, file);
  }
  if (names_relative_stdin(built.text) && offered_name(built) != "dev/stdin") {
    fs::create_directory(scratch / "dev");
    fs::create_symlink(kStandardInput, scratch / "dev/stdin");
  }
} catch (const std::runtime_error& error) {
  throw HarnessError(Message("error.cannot-prepare-run", {{"cause", message_of(error)}}));
}

std::vector<fs::path> files_written(const Built& built, const fs::path& scratch) {
  std::vector<fs::path> names;
  std::error_code error;
  std::size_t entries = 0;
  for (fs::recursive_directory_iterator it(scratch, error), end;
       !error && it != end && entries++ < kMostEntriesLookedAt; it.increment(error)) {
    const fs::path name = it->path().lexically_relative(scratch);
    const bool is_ours =
        name == offered_name(built) || name == built.source.filename() ||
        std::ranges::count(built.settings.companions, name.native(), &Companion::name) > 0;
    std::error_code ignored;
    if (!is_ours && fs::is_regular_file(it->symlink_status(ignored))) names.push_back(name);
  }
  return names;
}

bool can_be_offered(const fs::path& name) {
  const fs::path plain = name.lexically_normal();
  return plain.is_relative() && plain.has_filename() && plain != "." && *plain.begin() != "..";
}

}  // namespace tiltjudge::run
