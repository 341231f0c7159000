#include "harness/run/build/precompiled.h"

#include <algorithm>
#include <mutex>
#include <set>

#include "harness/source/imports.h"

namespace tiltjudge::run {
namespace {

constexpr const char* kHeaderFile = "library.hpp";
/// A header takes about 100 MB, and there is one for each of three kinds of build.
constexpr std::uintmax_t kLeastCacheBytes = std::uintmax_t{500} << 20;

struct MissedHeaders {
  std::mutex mutex;
  std::set<std::string> keys;
  std::vector<BuildStep> waiting;
};

MissedHeaders& missed_headers() {
  static MissedHeaders missed;
  return missed;
}

/// The first command of `step`, with the header in place of the source.
BuildStep header_step_for(const BuildStep& step) {
  BuildStep header = step;
  header.files = {{kHeaderFile, std::string(source::kWholeLibrary) + '\n'}};
  header.commands.resize(1);
  std::vector<std::string>& words = header.commands.front();
  std::ranges::replace(words, step.files.front().name, std::string(kHeaderFile));
  *++std::ranges::find(words, "-o") = std::string(kHeaderFile) + ".gch";
  return header;
}

std::optional<BuildStep> next_missed_header() {
  MissedHeaders& missed = missed_headers();
  const std::lock_guard lock(missed.mutex);
  if (missed.waiting.empty()) return std::nullopt;
  BuildStep step = std::move(missed.waiting.back());
  missed.waiting.pop_back();
  return step;
}

}  // namespace

std::optional<Artefact> use_precompiled_header(BuildStep& step, bool is_wanted) {
  // Clang's header holds on to the folder in which it was built.
  const fs::path compiler = fs::weakly_canonical(step.commands.front().front());
  if (compiler.filename().native().find("clang") != std::string::npos) return std::nullopt;
  BuildStep header = header_step_for(step);
  const std::string key = key_of(header);
  std::optional<Artefact> found = find_cached(key);
  if (found) {
    step.compiler.readable.push_back(found->folder());
    step.shortcut = {"-include", found->folder() / kHeaderFile};
  } else if (is_wanted && cache_keeps(kLeastCacheBytes)) {
    MissedHeaders& missed = missed_headers();
    const std::lock_guard lock(missed.mutex);
    if (missed.keys.insert(key).second) missed.waiting.push_back(std::move(header));
  }
  return found;
}

bool has_headers_to_precompile() {
  const std::lock_guard lock(missed_headers().mutex);
  return !missed_headers().waiting.empty();
}

void precompile_headers() {
  while (const std::optional<BuildStep> step = next_missed_header()) {
    try {
      run_build_step(*step);
    } catch (const std::runtime_error&) {
      return;  // A full disk or Ctrl-C. Neither may cost a verdict that is already there.
    }
  }
}

}  // namespace tiltjudge::run
