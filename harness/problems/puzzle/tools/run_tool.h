// The `main` of a maintainer's tool.
#pragma once

#include <cstdio>
#include <exception>

namespace tiltjudge {

/// Exit status 0, or 2 with the message of what `work` threw.
template <typename Work>
int run_tool(const Work& work) noexcept {
  try {
    work();
    return 0;
  } catch (const std::exception& error) {
    std::fprintf(stderr, "%s\n", error.what());
    return 2;
  }
}

}  // namespace tiltjudge
