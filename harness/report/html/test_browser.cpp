#include "harness/report/html/test_browser.h"

#include <fcntl.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cstdlib>
#include <nlohmann/json.hpp>
#include <sstream>
#include <thread>
#include <vector>

#include "harness/support/errors.h"

namespace tiltjudge {
namespace {

using nlohmann::json;

// Where --remote-debugging-pipe reads and writes.
constexpr int kCommandDescriptor = 3;
constexpr int kReplyDescriptor = 4;

constexpr std::chrono::milliseconds kRetryPause{50};
constexpr int kMostAttempts = 1200;

void require(bool succeeded, const std::string& action) {
  if (!succeeded) throw HarnessError(with_errno("cannot " + action));
}

std::vector<std::string> command_line(const fs::path& program, const fs::path& home) {
  std::vector<std::string> words{"env",
                                 "HOME=" + home.string(),
                                 program.string(),
                                 "--headless",
                                 "--disable-gpu",
                                 "--disable-quic",
                                 "--no-first-run",
                                 "--disable-background-networking",
                                 "--disable-component-update",
                                 "--disable-sync",
                                 "--log-level=3",
                                 "--remote-debugging-pipe",
                                 "--window-size=1280,1000",
                                 "--user-data-dir=" + (home / "profile").string()};
  if (geteuid() == 0) words.emplace_back("--no-sandbox");
  return words;
}

pid_t spawn(std::vector<std::string> words, int commands, int replies) {
  std::vector<char*> arguments(words.size() + 1);
  std::ranges::transform(words, arguments.begin(), [](std::string& word) { return word.data(); });
  posix_spawn_file_actions_t actions;
  pid_t process = -1;
  require(posix_spawn_file_actions_init(&actions) == 0, "prepare a process");
  const bool started =
      posix_spawn_file_actions_adddup2(&actions, commands, kCommandDescriptor) == 0 &&
      posix_spawn_file_actions_adddup2(&actions, replies, kReplyDescriptor) == 0 &&
      posix_spawnp(&process, arguments[0], &actions, nullptr, arguments.data(), environ) == 0;
  posix_spawn_file_actions_destroy(&actions);
  require(started, "start the browser");
  return process;
}

}  // namespace

fs::path TestBrowser::find() {
  const char* search_path = std::getenv("PATH");
  std::istringstream folders(search_path != nullptr ? search_path : "");
  for (std::string folder; std::getline(folders, folder, ':');) {
    for (const char* name : {"chromium", "chromium-browser", "google-chrome"}) {
      if (access((fs::path(folder) / name).c_str(), X_OK) == 0) return fs::path(folder) / name;
    }
  }
  return {};
}

TestBrowser::TestBrowser(const fs::path& program) {
  start(program);
  const json tab = call("Target.createTarget", {{"url", "about:blank"}}).at("targetId");
  session_ = call("Target.attachToTarget", {{"targetId", tab}, {"flatten", true}}).at("sessionId");
}

TestBrowser::~TestBrowser() {
  commands_.reset();  // The browser quits when its commands end.
  while (waitpid(process_, nullptr, 0) < 0 && errno == EINTR) continue;
}

void TestBrowser::start(const fs::path& program) {
  std::array<int, 2> commands{};
  std::array<int, 2> replies{};
  require(pipe2(commands.data(), O_CLOEXEC) == 0 && pipe2(replies.data(), O_CLOEXEC) == 0,
          "make pipes");
  commands_.reset(fdopen(commands[1], "w"));
  replies_.reset(fdopen(replies[0], "r"));
  require(commands_ && replies_, "open the pipes");
  process_ = spawn(command_line(program, folder_.path()), commands[0], replies[1]);
  require(close(commands[0]) == 0 && close(replies[1]) == 0, "close the browser's ends");
}

json TestBrowser::receive() {
  std::string text;
  for (int byte = 0; (byte = std::fgetc(replies_.get())) != '\0'; text += static_cast<char>(byte)) {
    if (byte == EOF) throw HarnessError("the browser has gone");
  }
  return json::parse(text);
}

json TestBrowser::call(const std::string& method, const json& parameters) {
  json command{{"id", ++last_id_}, {"method", method}, {"params", parameters}};
  if (!session_.empty()) command["sessionId"] = session_;
  const std::string text = command.dump() + '\0';
  require(std::fwrite(text.data(), text.size(), 1, commands_.get()) == 1 &&
              std::fflush(commands_.get()) == 0,
          "write to the browser");
  json reply = receive();
  while (reply.value("id", 0) != last_id_) reply = receive();
  if (reply.contains("error") || reply.at("result").contains("exceptionDetails")) {
    throw HarnessError(command.dump() + " failed: " + reply.dump());
  }
  return reply.at("result");
}

void TestBrowser::open(const std::string& page) {
  const std::string name = std::to_string(last_id_) + ".html";
  const fs::path file = folder_.path() / name;
  write_file(file, page);
  call("Page.navigate", {{"url", "file://" + file.string()}});
  wait_until("location.href.endsWith('/" + name + "') && document.readyState === 'complete'");
}

void TestBrowser::wait_until(const std::string& condition) {
  for (int attempt = 0; evaluate(condition) != true; ++attempt) {
    if (attempt == kMostAttempts) throw HarnessError("never came true: " + condition);
    std::this_thread::sleep_for(kRetryPause);
  }
}

json TestBrowser::evaluate(const std::string& expression) {
  const json request{{"expression", expression}, {"returnByValue", true}, {"awaitPromise", true}};
  return call("Runtime.evaluate", request).at("result").value("value", json());
}

void TestBrowser::press(const std::string& key) {
  for (const char* type : {"keyDown", "keyUp"}) {
    call("Input.dispatchKeyEvent", {{"type", type}, {"key", key}});
  }
}

void TestBrowser::click(const std::string& selector) {
  const std::string element = "document.querySelector(" + json(selector).dump() + ")";
  evaluate(element + ".scrollIntoView({block: 'nearest'})");
  const json box = evaluate(element + ".getClientRects()[0].toJSON()");
  const double x = box.at("x").get<double>() + box.at("width").get<double>() / 2;
  const double y = box.at("y").get<double>() + box.at("height").get<double>() / 2;
  for (const char* type : {"mousePressed", "mouseReleased"}) {
    call("Input.dispatchMouseEvent",
         {{"type", type}, {"x", x}, {"y", y}, {"button", "left"}, {"clickCount", 1}});
  }
}

}  // namespace tiltjudge
