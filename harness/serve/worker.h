// One job in a process of its own, so that it can be stopped at any moment and takes its memory
// with it.
#pragma once

#include <filesystem>
#include <functional>
#include <string>
#include <vector>

namespace tiltjudge::serve {

/// In the folder of a job.
inline constexpr const char* kRequestFile = "request.json";

/// Runs this program with `words` and then a new folder below `parent`, which holds `request` and
/// the job's temporary files. Passes on each line that it prints. When this returns, the process
/// and the folder are gone. False unless it ended by itself, with 0. Throws `HarnessError`.
bool run_worker(std::vector<std::string> words, const std::filesystem::path& parent,
                std::string_view request, const std::function<void(std::string)>& on_line,
                const std::function<bool()>& should_stop);

}  // namespace tiltjudge::serve
