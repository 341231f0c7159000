#include "harness/report/terminal/replay_art.h"

#include <algorithm>
#include <array>
#include <span>
#include <vector>

#include "harness/report/catalogue/catalogue.h"

namespace tiltjudge {
namespace {

constexpr int kIndent = 2;
constexpr int kFrameWidth = 10;
constexpr int kGap = 2;

std::string coloured(std::string_view row, const Style& style) {
  std::string text;
  for (const char& symbol : row) {
    const std::string_view cell(&symbol, 1);
    const std::size_t piece = std::string_view("RBO#").find(symbol);
    constexpr std::array kInks{Ink::kRed, Ink::kBlue, Ink::kYellow, Ink::kFaint};
    text += piece < kInks.size() ? style.paint(kInks[piece], cell) : std::string(cell);
  }
  return text;
}

/// One line across `frames`, or nothing if it would be blank.
template <typename Pick>
std::string line_across(std::span<const Frame> frames, Pick pick) {
  std::string line(kIndent, ' ');
  for (const Frame& frame : frames) line += padded(pick(frame), kFrameWidth + kGap);
  line.erase(line.find_last_not_of(' ') + 1);
  return line.empty() ? line : line + '\n';
}

std::string draw_row(std::span<const Frame> frames, const Style& style) {
  std::string text = line_across(frames, [](const Frame& frame) { return words_for(frame.title); });
  for (std::size_t row = 0; row < frames.front().rows.size(); ++row) {
    text +=
        coloured(line_across(frames, [&](const Frame& frame) { return frame.rows[row]; }), style);
  }
  return text + line_across(frames, [](const Frame& frame) { return words_for(frame.event); });
}

}  // namespace

std::string draw_replay(const Replay& replay, const Style& style) {
  const std::vector<Frame>& frames = replay.frames;
  const std::size_t across = std::max(1, (style.width - kIndent + kGap) / (kFrameWidth + kGap));
  std::string text = wrapped("", words_for(replay.caption), style.width);
  for (std::size_t first = 0; first < frames.size(); first += across) {
    if (first > 0) text += '\n';
    text +=
        draw_row(std::span(frames).subspan(first, std::min(across, frames.size() - first)), style);
  }
  return text;
}

}  // namespace tiltjudge
