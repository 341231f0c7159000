#include "harness/run/warm/supervisor.h"

#include <map>
#include <optional>

#include "harness/run/build/scratch_files.h"
#include "harness/run/warm/session.h"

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
  Supervisor(Worker worker, const Built& built) : worker_(std::move(worker)), built_(built) {
    // The session times each batch; the sandbox still bounds memory, threads and disk.
    worker_.command.quota.cpu_seconds = worker_.command.quota.wall_seconds = 0;
  }

  bool start() {
    stop();
    sandbox_.empty_scratch();
    lay_out_scratch(built_, sandbox_.scratch(), std::nullopt);
    clean_listing_ = listing_of(sandbox_.scratch());
    if (!session_.emplace(sandbox_, worker_.command, built_.limits).comes_up()) stop();
    return session_.has_value();
  }

  std::vector<Outcome> run(std::span<const std::string> inputs) override {
    if ((!session_ || session_->is_over()) && !start()) return {ended_as(Ending::kWorkerLost)};
    std::vector<Outcome> outcomes = session_->run(inputs, note(), cutoff());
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

  Worker worker_;
  const Built& built_;
  Sandbox sandbox_;
  Listing clean_listing_;
  std::optional<Session> session_;
};

}  // namespace

std::unique_ptr<Runner> supervise(Worker worker, const Built& built) {
  auto supervisor = std::make_unique<Supervisor>(std::move(worker), built);
  return supervisor->start() ? std::move(supervisor) : nullptr;
}

}  // namespace tiltjudge::run
