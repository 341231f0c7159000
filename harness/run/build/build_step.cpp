#include "harness/run/build/build_step.h"

#include <fmt/format.h>

#include <algorithm>
#include <condition_variable>
#include <csignal>
#include <cstring>
#include <deque>
#include <set>

#include "harness/run/build/digest.h"
#include "harness/run/build/machine_limits.h"
#include "harness/run/sandbox/capture.h"
#include "harness/run/sandbox/exit_cause.h"
#include "harness/support/errors.h"
#include "harness/support/text.h"

namespace tiltjudge::run {
namespace {

void lay_out(const BuildStep& step, const fs::path& folder) try {
  for (const BuildFile& file : step.files) {
    fs::create_directories((folder / file.name).parent_path());
    write_file(folder / file.name, file.bytes);
  }
  if (!step.seed.empty()) fs::copy(step.seed, folder / kCompilerCache, fs::copy_options::recursive);
} catch (const std::runtime_error& error) {
  throw HarnessError(Message("error.cannot-prepare-build", {{"cause", message_of(error)}}));
}

/// Whether a compiler's driver says that a signal with this description ended one of its children.
bool child_died_of(std::string_view words, int signal) {
  const std::string_view meaning = sigdescr_np(signal);
  return std::ranges::any_of(split_lines(words), [&](std::string_view line) {
    // The driver's own lines start with its bare name; those about the source, with a place.
    const std::size_t colon = line.find(": ");
    if (line.substr(0, colon).find_first_of(" :") != std::string_view::npos) return false;
    return line.find(fmt::format("error: {} signal terminated", meaning)) !=
               std::string_view::npos ||
           line.ends_with(fmt::format("unable to execute command: {}", meaning));
  });
}

BuildFailure failure_of(Capture run, const BuildStep& step) {
  const std::string words = run.errors + run.output;
  if (run.flooded) return {words};
  if (words.find("No space left on device") != std::string::npos &&
      fs::space(fs::temp_directory_path()).available < std::uintmax_t{1} << 20) {
    throw HarnessError(Message("error.disk-full", {{"words", excerpt(words, 5, 500)}}));
  }
  if (child_died_of(words, SIGXFSZ)) {
    run.exit.excess = Excess::kDisk;
    return {"", cause_of_exit(run.exit, step.compiler.quota)};
  }
  if (run.exit.excess != Excess::kNone)
    return {words, cause_of_exit(run.exit, step.compiler.quota)};
  blame_inherited_limits(words);
  for (const int signal : {SIGKILL, SIGTERM, SIGINT, SIGHUP}) {
    // A JVM turns the signals that it can catch into a status.
    if (run.exit.signal == signal || run.exit.status == 128 + signal ||
        child_died_of(words, signal)) {
      throw InputError("error.compiler-killed", {{"signal", sigabbrev_np(signal)}});
    }
  }
  return {words, words.empty() ? cause_of_exit(run.exit, step.compiler.quota) : Message()};
}

/// Lets one thread at a time build a key, and remembers the last few that failed. So a build that
/// was begun ahead of need is never done twice.
class Claim {
 public:
  explicit Claim(std::string key) : key_(std::move(key)) {
    std::unique_lock lock(mutex_);
    released_.wait(lock, [&] { return !claimed_.contains(key_); });
    claimed_.insert(key_);
  }
  ~Claim() {
    const std::lock_guard lock(mutex_);
    claimed_.erase(key_);
    released_.notify_all();
  }
  Claim(const Claim&) = delete;
  Claim& operator=(const Claim&) = delete;

  std::optional<BuildFailure> earlier_failure() const {
    const std::lock_guard lock(mutex_);
    const auto found = std::ranges::find(failures_, key_, &Failed::first);
    return found == failures_.end() ? std::nullopt : std::optional(found->second);
  }

  void remember(const BuildFailure& failure) const {
    const std::lock_guard lock(mutex_);
    if (failures_.size() == kMostRemembered) failures_.pop_front();
    failures_.emplace_back(key_, failure);
  }

 private:
  using Failed = std::pair<std::string, BuildFailure>;
  static constexpr std::size_t kMostRemembered = 48;

  static inline std::mutex mutex_;
  static inline std::condition_variable released_;
  static inline std::set<std::string> claimed_;
  static inline std::deque<Failed> failures_;
  std::string key_;
};

std::variant<Artefact, BuildFailure> carry_out(const BuildStep& step, const std::string& key,
                                               const std::vector<std::string>& shortcut) {
  Sandbox sandbox;
  lay_out(step, sandbox.scratch());
  Command compiler = step.compiler;
  for (const auto& arguments : step.commands) {
    compiler.arguments = arguments;
    if (&arguments == step.commands.data())
      std::ranges::copy(shortcut, std::back_inserter(compiler.arguments));
    const Capture run = capture(sandbox, compiler);
    if (!run.exit.succeeded()) return failure_of(run, step);
  }
  if (!step.seed.empty()) remove_tree(sandbox.scratch() / kCompilerCache);
  return store_cached(key, sandbox.scratch());
}

}  // namespace

std::string key_of(const BuildStep& step) {
  // What an unconfined compiler made may hold anything, so it never passes for a confined one's.
  std::string recipe = step.compiler.isolated ? "isolated" : "open";
  const auto add = [&](char kind, std::string_view part) {
    recipe += fmt::format("{}{}:{}", kind, part.size(), part);
  };
  add('t', step.toolchain_identity + inherited_limits());
  for (const std::string& entry : step.compiler.environment) add('v', entry);
  for (const BuildFile& file : step.files) add('f', file.name + sha256(file.bytes));
  for (const auto& command : step.commands) {
    add('c', "");
    for (const std::string& argument : command) add('a', argument);
  }
  return sha256(recipe);
}

std::variant<Artefact, BuildFailure> run_build_step(const BuildStep& step) {
  const std::string key = key_of(step);
  const Claim claim(key);
  if (auto cached = find_cached(key)) return std::move(*cached);
  if (auto failure = claim.earlier_failure()) return std::move(*failure);
  auto result = carry_out(step, key, step.shortcut);
  const auto* failure = std::get_if<BuildFailure>(&result);
  if (failure != nullptr && failure->stopped_by.empty() && !step.shortcut.empty() &&
      step.fails_plainly)
    result = carry_out(step, key, {});
  if (const auto* last = std::get_if<BuildFailure>(&result)) claim.remember(*last);
  return result;
}

}  // namespace tiltjudge::run
