// A stream for people, with a progress line that gives way to whatever is printed.
#pragma once

#include <condition_variable>
#include <mutex>
#include <thread>

#include "harness/findings/progress.h"
#include "harness/report/terminal/style.h"
#include "harness/support/parallel.h"

namespace tiltjudge {

/// Safe to use from several threads.
class Console {
 public:
  explicit Console(std::FILE* stream);
  ~Console();
  Console(const Console&) = delete;
  Console& operator=(const Console&) = delete;

  const Style& style() const { return style_; }
  void print(std::string_view text);
  /// Does nothing unless the style is live. The line's clock goes on by itself.
  void show(const Progress& progress);
  /// From the first call on, the line says how much of a folder is done. None done starts its
  /// clock anew.
  void count(std::size_t done, std::size_t total);
  /// As a line that stays.
  void print_count();

 private:
  std::string share_of_folder() const;
  void draw();
  void keep_drawing();
  void write(std::string_view text);

  std::FILE* stream_;
  Style style_;
  std::mutex mutex_;
  std::optional<Progress> progress_;  ///< On the progress line, if there is one.
  std::string name_;
  std::size_t done_ = 0;
  std::size_t total_ = 0;
  double seconds_when_done_ = 0;  ///< On `in_folder_`, when `done_` last grew.
  Stopwatch in_folder_;
  Stopwatch since_told_;
  Stopwatch in_phase_;
  bool is_closing_ = false;
  std::condition_variable closing_;
  std::thread clock_;
};

}  // namespace tiltjudge
