#include "harness/report/terminal/console.h"

#include <array>

#include "harness/report/catalogue/catalogue.h"
#include "harness/support/display.h"

namespace tiltjudge {
namespace {

constexpr double kRedrawSeconds = 0.08;
constexpr std::string_view kClearLine = "\r\x1b[K";

std::string line_for(const Progress& progress, int width) {
  constexpr std::array kPhases{"phase.building",  "phase.cases",      "phase.exhaustive",
                               "phase.measuring", "phase.fuzzing",    "phase.auditing",
                               "phase.shrinking", "phase.diagnosing", "phase.sanitizing",
                               "phase.searching"};
  Messages parts{Message(kPhases.at(static_cast<int>(progress.phase)))};
  if (progress.boards > 0) parts.push_back({"progress.boards", {{"boards", progress.boards}}});
  if (progress.fraction)
    parts.push_back({"progress.share", {{"percent", 100 * *progress.fraction}}});
  if (!progress.smallest.empty()) parts.push_back({"progress.size", {{"size", progress.smallest}}});
  const std::string state = say("list", {{"items", parts}});
  // A line that wraps cannot be cleared.
  const std::string name = visible_line(std::filesystem::path(progress.name).filename().native());
  const std::string line = name + ": " + state;
  return display_width(line) < width ? line : state.substr(0, width - 1);
}

}  // namespace

void Console::print(std::string_view text) {
  const std::lock_guard lock(mutex_);
  if (phase_) write(kClearLine);
  phase_.reset();
  write(text);
}

void Console::show(const Progress& progress) {
  if (!style_.is_live) return;
  const std::lock_guard lock(mutex_);
  const bool is_news = progress.phase != phase_ && progress.phase != Phase::kFuzzing;
  if (!is_news && phase_ && since_drawn_.seconds() < kRedrawSeconds) return;
  phase_ = progress.phase;
  since_drawn_ = {};
  write(std::string(kClearLine) + style_.paint(Ink::kFaint, line_for(progress, style_.width)));
}

/// A failed write leaves its mark on the stream, which `main` looks at.
void Console::write(std::string_view text) {
  std::fwrite(text.data(), 1, text.size(), stream_);
  std::fflush(stream_);
}

}  // namespace tiltjudge
