// A request as the launcher has received it.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "harness/run/sandbox/descriptor.h"
#include "harness/run/sandbox/launcher/protocol.h"

namespace tiltjudge::run::launcher {

struct Order {
  Request request;
  std::vector<Descriptor> descriptors;
  std::string words;

  /// The words of one kind, which point into `words`.
  std::vector<char*> list(Word kind);
};

/// Waits for the next request. Nothing once the harness has gone.
std::optional<Order> receive_order();

}  // namespace tiltjudge::run::launcher
