// What a running process has used so far, as the kernel tells it.
#pragma once

#include <optional>

#include "harness/run/descriptor.h"

namespace tiltjudge::run {

/// Each reading is missing once the process is gone.
class Meter {
 public:
  Meter() = default;
  explicit Meter(unsigned process_id);

  /// Of all its threads, and of the children that it has waited for.
  std::optional<double> cpu_seconds() const;
  std::optional<long> peak_kb() const;

 private:
  Descriptor stat_;
  Descriptor status_;
};

}  // namespace tiltjudge::run
