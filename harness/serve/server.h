// The page on which to paste a solution, and the routes behind it. docs/serving.md lists them.
#pragma once

#include <filesystem>
#include <functional>

#include "harness/serve/limits.h"
#include "harness/serve/request.h"

namespace tiltjudge::serve {

struct Settings {
  std::string address = "127.0.0.1";
  int port = 13460;                     ///< 0 takes a free one.
  std::vector<std::string> hosts = {};  ///< Names by which it is reached.
  Limits limits = {};
  bool follows_the_browser = true;  ///< In its language.
};

/// Serves until `interrupted()`. Each job is a `run_worker` of `worker` below `folder`. Calls
/// `on_ready` with the address of the page. Throws `InputError` if it cannot listen.
void run_server(const Settings& settings, const Choices& choices,
                const std::vector<std::string>& worker, const std::filesystem::path& folder,
                const std::function<void(const std::string&)>& on_ready);

}  // namespace tiltjudge::serve
