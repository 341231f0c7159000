// Running a solution on many inputs without a fresh process for each. docs/performance.md
// describes the modes.
#pragma once

#include <memory>
#include <optional>
#include <string_view>

#include "harness/run/build/built.h"
#include "harness/run/warm/supervisor.h"

namespace tiltjudge::run {

struct WarmMode {
  std::string_view name;
  /// Builds the worker; nothing if that fails.
  std::optional<Worker> (*prepare)(const Built&);
  bool passes_notes = true;
  bool takes_success_status = true;  ///< Whether it can be another than 0.
};

extern const WarmMode kSnapshot;
extern const WarmMode kRustSnapshot;
extern const WarmMode kForkServer;
extern const WarmMode kFreshGlobals;
extern const WarmMode kStaticReset;
extern const WarmMode kClassLoader;
extern const WarmMode kFreshScope;

/// Null if `built` cannot be prepared for `mode`. `built` must outlive the runner.
std::unique_ptr<Runner> warm_runner(const Built& built, const WarmMode& mode);

}  // namespace tiltjudge::run
