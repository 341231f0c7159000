#include "harness/report/replay_art.h"

#include <fmt/core.h>

#include <algorithm>
#include <span>
#include <vector>

#include "harness/judge/answers.h"

namespace tiltjudge {
namespace {

constexpr int kIndent = 2;
constexpr int kFrameWidth = 10;
constexpr int kGap = 2;

struct Frame {
  std::string title;
  std::vector<std::string> rows;
  std::string event = {};
};

Frame maze_frame(const Board& board, std::string title) {
  Frame frame{std::move(title), std::vector<std::string>(board.rows)};
  for (int row = 0; row < board.rows; ++row) {
    for (int col = 0; col < board.cols; ++col)
      frame.rows[row] += board.is_wall({row, col}) ? '#' : '.';
  }
  return frame;
}

void put_pieces(Frame& frame, const Board& board, Marbles marbles) {
  frame.rows[marbles.red.row][marbles.red.col] = 'R';
  frame.rows[marbles.blue.row][marbles.blue.col] = 'B';
  frame.rows[board.hole.row][board.hole.col] = 'O';
}

void put_trail(Frame& frame, Cell from, Cell to, Direction direction) {
  for (int row = std::min(from.row, to.row); row <= std::max(from.row, to.row); ++row) {
    for (int col = std::min(from.col, to.col); col <= std::max(from.col, to.col); ++col) {
      frame.rows[row][col] = "<>^v"[static_cast<int>(direction)];
    }
  }
}

std::string event_of(const Tilt& result) {
  if (result.red_dropped) return result.blue_dropped ? "both drop" : "red drops";
  return result.blue_dropped ? "blue drops" : result.collided ? "collision" : "";
}

std::vector<Frame> frames_of(const Board& board, std::string_view letters) {
  Marbles marbles{board.red, board.blue};
  std::vector<Frame> frames{maze_frame(board, "start")};
  put_pieces(frames.back(), board, marbles);
  for (const char name : letters) {
    const Direction direction = direction_of(name).value();
    const Tilt result = tilt(board, marbles, direction);
    Frame frame = maze_frame(board, fmt::format("{} {}", frames.size(), name_of(direction)));
    put_trail(frame, marbles.red, result.marbles.red, direction);
    put_trail(frame, marbles.blue, result.marbles.blue, direction);
    put_pieces(frame, board, result.marbles);
    frame.event = event_of(result);
    frames.push_back(std::move(frame));
    marbles = result.marbles;
  }
  return frames;
}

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
  std::string text = line_across(frames, [](const Frame& frame) { return frame.title; });
  for (std::size_t row = 0; row < frames.front().rows.size(); ++row) {
    text +=
        coloured(line_across(frames, [&](const Frame& frame) { return frame.rows[row]; }), style);
  }
  return text + line_across(frames, [](const Frame& frame) { return frame.event; });
}

}  // namespace

std::string draw_replay(const Board& board, const Replay& replay, const Style& style) {
  const std::vector<Frame> frames = frames_of(board, replay.letters);
  const std::size_t across = std::max(1, (style.width - kIndent + kGap) / (kFrameWidth + kGap));
  std::string text = wrapped("", replay.caption, style.width);
  for (std::size_t first = 0; first < frames.size(); first += across) {
    if (first > 0) text += '\n';
    text +=
        draw_row(std::span(frames).subspan(first, std::min(across, frames.size() - first)), style);
  }
  return text;
}

}  // namespace tiltjudge
