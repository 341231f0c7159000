#include "harness/report/terminal/console.h"

#include <cmath>
#include <filesystem>

#include "harness/report/catalogue/catalogue.h"
#include "harness/report/report.h"
#include "harness/support/display.h"
#include "harness/support/text.h"

namespace tiltjudge {
namespace {

constexpr auto kRedrawEvery = std::chrono::milliseconds(100);
constexpr int kLeastNameWidth = 12;
constexpr std::string_view kClearLine = "\r\x1b[K";

std::string state_of(const Progress& progress, double since_told, double in_phase) {
  Messages parts{words_of(progress.phase)};
  if (progress.boards > 0) parts.push_back({"progress.boards", {{"boards", progress.boards}}});
  if (progress.fraction)
    parts.push_back({"progress.share", {{"percent", 100 * *progress.fraction}}});
  if (!progress.smallest.empty()) parts.push_back({"progress.size", {{"size", progress.smallest}}});
  if (const double left = progress.seconds_left.value_or(0) - since_told;
      left > 0 && std::isfinite(left)) {
    const bool is_bound = progress.phase >= Phase::kShrinking;
    parts.push_back(
        {is_bound ? "progress.left-at-most" : "progress.left", {{"seconds", std::ceil(left)}}});
  } else if (in_phase >= 1) {
    parts.push_back({"progress.so-far", {{"seconds", std::floor(in_phase)}}});
  }
  return say("list", {{"items", parts}});
}

}  // namespace

Console::Console(std::FILE* stream) : stream_(stream), style_(style_of(stream)) {
  if (style_.is_live) clock_ = std::thread(&Console::keep_drawing, this);
}

Console::~Console() {
  print("");
  {
    const std::lock_guard lock(mutex_);
    is_closing_ = true;
  }
  closing_.notify_all();
  if (clock_.joinable()) clock_.join();
}

void Console::print(std::string_view text) {
  const std::lock_guard lock(mutex_);
  if (progress_) write(kClearLine);
  progress_.reset();
  write(text);
}

void Console::show(const Progress& progress) {
  if (!style_.is_live) return;
  const std::lock_guard lock(mutex_);
  const bool is_first = !progress_;
  const bool is_same_file = progress.name == name_;
  const bool is_new_phase = is_first || progress.phase != progress_->phase;
  progress_ = progress;
  progress_->name = name_ = progress.name;
  since_told_ = {};
  if (is_new_phase) in_phase_ = {};
  if (is_first || (is_new_phase && is_same_file)) draw();
}

void Console::count(std::size_t done, std::size_t total) {
  const std::lock_guard lock(mutex_);
  if (done == 0) in_folder_ = {};
  done_ = done;
  total_ = total;
  seconds_when_done_ = in_folder_.seconds();
}

void Console::print_count() {
  const std::lock_guard lock(mutex_);
  if (done_ < total_) write(std::string(trimmed(share_of_folder())) + '\n');
}

std::string Console::share_of_folder() const {
  if (total_ <= 1) return "";
  Messages parts{{"progress.done", {{"done", std::min(done_ + 1, total_)}, {"total", total_}}}};
  if (done_ > 0) {
    const double each = seconds_when_done_ / static_cast<double>(done_);
    const double left = std::max(each * static_cast<double>(total_) - in_folder_.seconds(),
                                 each * static_cast<double>(total_ - done_) / 2);
    parts.push_back({"progress.left", {{"seconds", std::ceil(left)}}});
  }
  return '[' + say("list", {{"items", parts}}) + "] ";
}

void Console::keep_drawing() {
  std::unique_lock lock(mutex_);
  while (!closing_.wait_for(lock, kRedrawEvery, [&] { return is_closing_; })) draw();
}

/// A line that wraps cannot be cleared.
void Console::draw() {
  if (!progress_) return;
  // In a folder, the time of one phase would be taken for that of the whole.
  const std::string state = total_ > 1
                                ? state_of({.phase = progress_->phase}, 0, 0)
                                : state_of(*progress_, since_told_.seconds(), in_phase_.seconds());
  const std::string head = share_of_folder();
  const std::string name =
      visible_line(total_ > 1 ? name_ : std::filesystem::path(name_).filename().native());
  const int room = style_.width - 3 - display_width(head) - display_width(state);
  std::string line = head + last_columns(name, room) + ": " + state;
  if (name.empty() || room < std::min(kLeastNameWidth, display_width(name)))
    line = last_columns(
        head + (head.empty() ? state : last_columns(name, style_.width - 1 - display_width(head))),
        style_.width - 1);
  write(std::string(kClearLine) + style_.paint(Ink::kFaint, line));
}

/// A failed write leaves its mark on the stream, which `main` looks at.
void Console::write(std::string_view text) {
  std::fwrite(text.data(), 1, text.size(), stream_);
  std::fflush(stream_);
}

}  // namespace tiltjudge
