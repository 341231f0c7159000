#include "harness/run/warm/supervisor.h"

#include <map>
#include <optional>

#include "harness/run/warm/session.h"
#include "harness/support/errors.h"

namespace tiltjudge::run {
namespace {

/// Each entry below a folder, and whether it is a symbolic link.
using Listing = std::map<fs::path, bool>;

Listing listing_of(const fs::path& folder) {
  Listing listing;
  std::error_code error;
  for (fs::recursive_directory_iterator it(folder, error), end; !error && it != end;
       it.increment(error)) {
    listing[it->path()] = it->is_symlink(error);
  }
  return listing;
}

class Supervisor : public Runner {
 public:
  Supervisor(Worker worker, const Limits& limits, std::string input_file)
      : worker_(std::move(worker)), limits_(limits), input_file_(std::move(input_file)) {
    // The session times each batch; the sandbox still bounds memory, threads and disk.
    worker_.command.quota.cpu_seconds = worker_.command.quota.wall_seconds = 0;
  }

  bool start() {
    stop();
    sandbox_.empty_scratch();
    if (!input_file_.empty()) link_input_file();
    clean_listing_ = listing_of(sandbox_.scratch());
    if (!session_.emplace(sandbox_, worker_.command, limits_).comes_up()) stop();
    return session_.has_value();
  }

  std::vector<Outcome> run(std::span<const std::string> inputs) override {
    if ((!session_ || session_->is_over()) && !start()) return {ended_as(Ending::kWorkerLost)};
    std::vector<Outcome> outcomes = session_->run(inputs);
    if (session_->is_over()) {
      stop();
    } else if (session_->unclaimed_output() > 0 ||
               listing_of(sandbox_.scratch()) != clean_listing_) {
      // There is no telling which input left the trace, nor which others met it.
      stop();
      return {ended_as(Ending::kWorkerLost)};
    }
    return outcomes;
  }

 private:
  void stop() {
    if (session_) sandbox_.stop();
    session_.reset();
  }

  void link_input_file() const {
    const fs::path link = sandbox_.scratch() / fs::path(input_file_).lexically_normal();
    std::error_code error;
    fs::create_directories(link.parent_path(), error);
    if (!error) fs::create_symlink("/proc/self/fd/0", link, error);
    if (error) throw HarnessError("cannot offer " + input_file_ + ": " + error.message());
  }

  Worker worker_;
  Limits limits_;
  std::string input_file_;
  Sandbox sandbox_;
  Listing clean_listing_;
  std::optional<Session> session_;
};

}  // namespace

std::unique_ptr<Runner> supervise(Worker worker, const Limits& limits,
                                  const std::string& input_file) {
  auto supervisor = std::make_unique<Supervisor>(std::move(worker), limits, input_file);
  return supervisor->start() ? std::move(supervisor) : nullptr;
}

}  // namespace tiltjudge::run
