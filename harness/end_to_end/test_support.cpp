#include "harness/end_to_end/test_support.h"

#include <fcntl.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <nlohmann/json.hpp>
#include <sstream>
#include <thread>

#include "harness/support/environment.h"
#include "harness/support/errors.h"

namespace tiltjudge::testing {
namespace {

std::string text_at(const nlohmann::json& object, const char* key) {
  return object.is_object() && object.at(key).is_string() ? object.at(key).get<std::string>() : "";
}

}  // namespace

nlohmann::json Ran::json() const {
  auto parsed = nlohmann::json::parse(out, nullptr, false);
  if (parsed.is_discarded()) throw std::runtime_error("no JSON in: " + out + err);
  return parsed;
}

std::string source_path(const std::string& relative) { return TILTJUDGE_SOURCE_DIR "/" + relative; }

std::string accepted(const std::string& name, const Edits& edits) {
  std::string text = read_file(source_path("candidates/programs/accepted/" + name));
  for (const auto& [from, to] : edits) text.replace(text.find(from), from.size(), to);
  return text;
}

bool is_installed(const std::string& program) {
  std::istringstream folders(environment("PATH"));
  for (std::string folder; std::getline(folders, folder, ':');) {
    if (access((fs::path(folder) / program).c_str(), X_OK) == 0) return true;
  }
  return false;
}

bool eventually(const std::function<bool()>& done) {
  for (int poll = 0; poll < 3000; ++poll) {
    if (done()) return true;
    std::this_thread::sleep_for(std::chrono::milliseconds(20));
  }
  return false;
}

EndToEnd::EndToEnd()
    : environment_{"-u",          "GITHUB_ACTIONS", "-u", "NO_COLOR",    "-u", "COLUMNS",
                   "-u",          "LC_ALL",         "-u", "LC_MESSAGES", "-u", "LANGUAGE",
                   "LANG=C.UTF-8"} {
  fs::create_directory(path());
  fs::create_directory(temporary_folder());
  set_environment("XDG_CONFIG_HOME", folder_.path() / "config");
  set_environment("TMPDIR", temporary_folder());
  set_environment("XDG_CACHE_HOME", TILTJUDGE_TEST_CACHE "-" + std::to_string(geteuid()));
  set_environment("PATH", fs::path(binary()).parent_path().string() + ':' + environment("PATH"));
}

std::string EndToEnd::write(const std::string& name, const std::string& bytes) const {
  fs::create_directories(path(name).parent_path());
  write_file(path(name), bytes);
  return name;
}

void EndToEnd::set_environment(const std::string& name, const std::string& value) {
  environment_.push_back(name + '=' + value);
}

pid_t EndToEnd::start(const Words& command, const std::string& input) {
  const std::string stem = folder_.path() / std::to_string(started_.size());
  write_file(stem + ".in", input);
  Words words{"env", "--default-signal", "-C", path()};
  words.insert(words.end(), environment_.begin(), environment_.end());
  words.insert(words.end(), command.begin(), command.end());
  std::vector<char*> arguments;
  for (std::string& word : words) arguments.push_back(word.data());
  arguments.push_back(nullptr);
  posix_spawn_file_actions_t actions;
  posix_spawn_file_actions_init(&actions);
  posix_spawn_file_actions_addopen(&actions, 0, (stem + ".in").c_str(), O_RDONLY, 0);
  posix_spawn_file_actions_addopen(&actions, 1, (stem + ".out").c_str(), O_WRONLY | O_CREAT, 0600);
  posix_spawn_file_actions_addopen(&actions, 2, (stem + ".err").c_str(), O_WRONLY | O_CREAT, 0600);
  errno =
      posix_spawnp(&started_.emplace_back(), "env", &actions, nullptr, arguments.data(), environ);
  const std::string problem = errno != 0 ? with_errno("cannot start env") : "";
  posix_spawn_file_actions_destroy(&actions);
  if (!problem.empty()) throw HarnessError(problem);
  return started_.back();
}

Ran EndToEnd::finish(pid_t process) {
  int status = 0;
  if (waitpid(process, &status, 0) != process) throw HarnessError(with_errno("waitpid"));
  const auto index = std::find(started_.begin(), started_.end(), process) - started_.begin();
  const std::string stem = folder_.path() / std::to_string(index);
  return {WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status),
          read_file(stem + ".out"), read_file(stem + ".err")};
}

std::string EndToEnd::binary() { return TILTJUDGE_BINARY; }

Ran EndToEnd::tiltjudge(Words arguments, const std::string& input) {
  arguments.insert(arguments.begin(), binary());
  return run(arguments, input);
}

Judged EndToEnd::check(const std::string& file, const Words& more) {
  Words arguments{"check", file, "--seed", "1", "--boards", "200", "--json", "-", "--details"};
  if (!finds_suspects_) arguments.emplace_back("--no-suspects");
  arguments.insert(arguments.end(), more.begin(), more.end());
  const Ran ran = tiltjudge(arguments);
  const nlohmann::json result = ran.json().at("results").at(0);
  const nlohmann::json& example = result.at("counterexample");
  Words kinds;
  for (const auto& warning : result.at("warnings")) kinds.push_back(warning.at("kind"));
  return {ran.status,
          result.at("verdict"),
          result.at("mode"),
          result.at("message"),
          text_at(example, "board"),
          text_at(example, "expected"),
          text_at(example, "actual"),
          text_at(result, "mistake"),
          kinds,
          result.at("boards"),
          ran.err};
}

}  // namespace tiltjudge::testing
