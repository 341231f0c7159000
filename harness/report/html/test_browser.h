// For tests: a headless Chromium, driven over the DevTools protocol on a pair of pipes.
#pragma once

#include <sys/types.h>

#include <cstdio>
#include <memory>
#include <nlohmann/json_fwd.hpp>
#include <string>

#include "harness/support/files.h"

namespace tiltjudge {

/// Every member throws `HarnessError` if the browser fails or a script throws.
class TestBrowser {
 public:
  /// Empty if there is no Chromium on the PATH.
  static fs::path find();

  explicit TestBrowser(const fs::path& program);
  ~TestBrowser();

  /// Loads `page` from a file, and returns once it has run its script.
  void open(const std::string& page);
  /// The value of a JavaScript expression; a promise is awaited.
  nlohmann::json evaluate(const std::string& expression);
  /// Returns once a JavaScript expression is true.
  void wait_until(const std::string& condition);
  /// Presses and releases a key, such as "ArrowLeft".
  void press(const std::string& key);
  /// Clicks with the mouse in the middle of the first element that matches.
  void click(const std::string& selector);
  /// Any other command of the protocol.
  nlohmann::json call(const std::string& method, const nlohmann::json& parameters);

 private:
  struct Close {
    void operator()(std::FILE* file) const { std::fclose(file); }
  };

  void start(const fs::path& program);
  nlohmann::json receive();

  TempFolder folder_;
  std::unique_ptr<std::FILE, Close> commands_;
  std::unique_ptr<std::FILE, Close> replies_;
  pid_t process_ = -1;
  std::string session_;
  int last_id_ = 0;
};

}  // namespace tiltjudge
