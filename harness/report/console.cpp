#include "harness/report/console.h"

#include <fmt/core.h>

#include "harness/support/text.h"

namespace tiltjudge {
namespace {

constexpr double kRedrawSeconds = 0.08;
constexpr std::string_view kClearLine = "\r\x1b[K";

std::string line_for(const Progress& progress, int width) {
  std::string state(progress.phase);
  if (progress.boards > 0) state += ", " + counted(progress.boards, "board");
  if (progress.fraction) state += fmt::format(", {:.0f}%", 100 * *progress.fraction);
  if (progress.smallest != nullptr) {
    state += fmt::format(", down to {}x{}", progress.smallest->rows, progress.smallest->cols);
  }
  // A line that wraps cannot be cleared.
  const std::string name = visible_line(std::filesystem::path(progress.name).filename().native());
  const std::string line = name + ": " + state;
  return display_width(line) < width ? line : state.substr(0, width - 1);
}

}  // namespace

void Console::print(std::string_view text) {
  const std::lock_guard lock(mutex_);
  if (!phase_.empty()) write(kClearLine);
  phase_.clear();
  write(text);
}

void Console::show(const Progress& progress) {
  if (!style_.is_live) return;
  const std::lock_guard lock(mutex_);
  const bool is_news = progress.phase != phase_ && progress.phase != "fuzzing";
  if (!is_news && !phase_.empty() && since_drawn_.seconds() < kRedrawSeconds) return;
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
