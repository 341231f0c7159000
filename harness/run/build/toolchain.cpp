#include "harness/run/build/toolchain.h"

#include <fmt/format.h>
#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <ctime>

#include "harness/run/build/cache.h"
#include "harness/run/build/digest.h"
#include "harness/run/sandbox/capture.h"
#include "harness/support/environment.h"
#include "harness/support/errors.h"
#include "harness/support/text.h"

namespace tiltjudge::run {
namespace {

constexpr const char* kAnswerFile = "answer";
constexpr Quota kQuestionQuota{.cpu_seconds = 30, .wall_seconds = 90, .memory_mb = 2048};

// What makes a version manager change its answer. In case it is something else, answers last a day.
constexpr std::array kManagerVariables{
    "PATH",      "HOME",         "PYENV_VERSION", "PYENV_ROOT",  "RUSTUP_TOOLCHAIN", "RUSTUP_HOME",
    "JAVA_HOME", "JENV_VERSION", "GOROOT",        "VIRTUAL_ENV", "NODENV_VERSION"};
constexpr std::array kManagerFiles{".pyenv/version",  ".rustup/settings.toml",
                                   ".tool-versions",  ".jenv/version",
                                   ".nodenv/version", ".config/mise/config.toml"};
constexpr std::time_t kAnswerLifeSeconds = 24L * 60 * 60;

std::string stamp_of(const fs::path& file) {
  struct stat status {};
  if (stat(file.c_str(), &status) != 0) return "none\n";
  return fmt::format("{} {} {}.{}\n", file.string(), status.st_size, status.st_mtim.tv_sec,
                     status.st_mtim.tv_nsec);
}

bool is_program(const fs::path& file) {
  std::error_code ignored;
  return fs::is_regular_file(file, ignored) && access(file.c_str(), X_OK) == 0;
}

/// A compiler cache only passes the work to a compiler further along PATH.
bool is_compiler_cache(const fs::path& file) {
  const fs::path name = fs::canonical(file).filename();
  return name == "ccache" || name == "sccache" || name == "distcc";
}

/// Relative folders are left out: the current one may be full of submissions.
std::vector<fs::path> on_path(std::string_view name) {
  std::string folders = environment("PATH");
  std::replace(folders.begin(), folders.end(), ':', '\n');
  std::vector<fs::path> found;
  for (const std::string_view folder : split_lines(folders)) {
    const fs::path file = fs::path(folder) / name;
    if (file.is_absolute() && is_program(file) && !is_compiler_cache(file)) found.push_back(file);
  }
  return found;
}

std::string question_key(const std::vector<std::string>& question,
                         const std::string& stale_answer) {
  std::string facts = stamp_of(question[0]) + stale_answer;
  for (const std::string& word : question) facts += word + '\n';
  for (const char* name : kManagerVariables) facts += environment(name) + '\n';
  for (const char* file : kManagerFiles) facts += stamp_of(fs::path(environment("HOME")) / file);
  return sha256(facts + std::to_string(std::time(nullptr) / kAnswerLifeSeconds));
}

std::string labelled_answer(const Capture& run, std::string_view label) {
  const auto at = run.errors.find(label);
  if (at == std::string::npos) return "";
  return run.errors.substr(at + label.size(), run.errors.find('\n', at) - at - label.size());
}

/// Asked in an empty folder, where no submission's configuration file can steer a version manager.
std::string ask(const Tool& tool, const fs::path& found, const std::string& stale_answer) {
  Command command;
  command.arguments = tool.question;
  command.arguments.insert(command.arguments.begin(), found);
  command.quota = kQuestionQuota;
  command.isolated = false;
  const std::string key = question_key(command.arguments, stale_answer);
  if (const auto cached = find_cached(key)) return read_file(cached->folder() / kAnswerFile);
  Sandbox sandbox;
  const Capture run = capture(sandbox, command);
  if (!run.exit.succeeded()) return "";
  auto answer = tool.answer_label.empty() ? run.output : labelled_answer(run, tool.answer_label);
  sandbox.empty_scratch();
  write_file(sandbox.scratch() / kAnswerFile, answer);
  store_cached(key, sandbox.scratch());
  return answer;
}

std::vector<fs::path> whereabouts(const Tool& tool, const fs::path& found) {
  if (tool.question.empty())
    return {found};  // Called by that name: clang tells its language from it.
  std::string answer = ask(tool, found, "");
  if (!answer.empty() && access(answer.substr(0, answer.find('\n')).c_str(), F_OK) != 0) {
    answer = ask(tool, found, answer);
  }
  const auto lines = split_lines(answer);
  return {lines.begin(), lines.end()};
}

/// Empty if there is a landmark and it is nowhere.
fs::path true_home(const Tool& tool, const fs::path& home) {
  if (tool.landmark.empty()) return home;
  for (const std::string_view place : split_tokens(tool.homes)) {
    std::error_code ignored;
    if (fs::exists(home / place / tool.landmark, ignored)) return fs::canonical(home / place);
  }
  return {};
}

/// Such as x86_64-conda-linux-gnu.
std::vector<fs::path> target_folders(const fs::path& home) {
  std::vector<fs::path> folders;
  std::error_code error;
  for (fs::directory_iterator it(home, error), end; !error && it != end; it.increment(error)) {
    const std::string name = it->path().filename();
    if (name.ends_with("-linux-gnu") || name.ends_with("-linux-musl")) folders.push_back(*it);
  }
  return folders;
}

/// An interpreter built outside the system keeps its libraries beside it.
void add_needs(const Tool& tool, Toolchain& toolchain) {
  toolchain.needs.push_back(toolchain.program);
  for (const auto part : split_tokens(tool.needs)) toolchain.needs.push_back(toolchain.home / part);
  if (!tool.program.empty() || toolchain.home == "/usr") return;
  if (!tool.compiler_needs.empty()) toolchain.compiler_needs = target_folders(toolchain.home);
  for (const auto part : split_tokens(tool.compiler_needs)) {
    toolchain.compiler_needs.push_back(toolchain.home / part);
  }
  for (const char* folder : {"lib", "bin"}) {
    const auto libraries = libraries_in(toolchain.home / folder);
    toolchain.needs.insert(toolchain.needs.end(), libraries.begin(), libraries.end());
  }
}

std::optional<Toolchain> examine(const Tool& tool, const fs::path& found) {
  const std::vector<fs::path> paths = whereabouts(tool, found);
  if (paths.empty() || !paths[0].is_absolute()) return std::nullopt;
  const bool is_home = !tool.program.empty();
  Toolchain toolchain;
  toolchain.program = is_home ? paths[0] / tool.program : paths[0];
  toolchain.home = true_home(
      tool, is_home ? paths[0] : fs::weakly_canonical(paths[0]).parent_path().parent_path());
  if (!is_program(toolchain.program) || toolchain.home.empty()) return std::nullopt;
  toolchain.needs.assign(paths.begin() + 1, paths.end());
  add_needs(tool, toolchain);
  toolchain.identity = stamp_of(fs::canonical(toolchain.program));
  if (!tool.landmark.empty()) toolchain.identity += stamp_of(toolchain.home / tool.landmark);
  return toolchain;
}

}  // namespace

Toolchain locate(const Tool& tool, std::string_view language_name) {
  const std::vector<fs::path> candidates = on_path(tool.name);
  for (const fs::path& found : candidates) {
    if (auto toolchain = examine(tool, found)) return std::move(*toolchain);
  }
  const Message trouble =
      candidates.empty()
          ? Message("error.tool-missing", {{"language", language_name}, {"tool", tool.name}})
          : Message("error.tool-broken", {{"language", language_name},
                                          {"tool", tool.name},
                                          {"file", candidates[0].native()}});
  if (tool.install.empty()) throw InputError(trouble);
  throw InputError("error.install-it", {{"trouble", trouble}, {"command", tool.install}});
}

std::vector<fs::path> libraries_in(const fs::path& folder) {
  std::vector<fs::path> libraries;
  std::error_code error;
  for (fs::directory_iterator it(folder, error), end; !error && it != end; it.increment(error)) {
    const std::string name = it->path().filename();
    const bool is_library = name.ends_with(".so") || name.find(".so.") != std::string::npos;
    std::error_code ignored;
    if (is_library && it->is_regular_file(ignored)) libraries.push_back(it->path());
  }
  return libraries;
}

}  // namespace tiltjudge::run
