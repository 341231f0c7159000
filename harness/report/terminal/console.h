// A stream for people, with a progress line that gives way to whatever is printed.
#pragma once

#include <mutex>

#include "harness/judge/plan.h"
#include "harness/report/terminal/style.h"
#include "harness/support/parallel.h"

namespace tiltjudge {

/// Safe to use from several threads.
class Console {
 public:
  explicit Console(std::FILE* stream) : stream_(stream), style_(style_of(stream)) {}
  ~Console() { print(""); }

  const Style& style() const { return style_; }
  void print(std::string_view text);
  /// Does nothing unless the style is live.
  void show(const Progress& progress);

 private:
  void write(std::string_view text);

  std::FILE* stream_;
  Style style_;
  std::mutex mutex_;
  std::optional<Phase> phase_;  ///< On the progress line, if there is one.
  Stopwatch since_drawn_;
};

}  // namespace tiltjudge
