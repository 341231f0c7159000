// Reads boards from text as people keep it: any line ends, UTF-8 or UTF-16, loose spacing,
// lower-case pieces, a title line, with or without the header.
#pragma once

#include <iosfwd>
#include <memory>
#include <optional>
#include <stdexcept>
#include <string>
#include <string_view>

#include "tiltjudge/board.h"

namespace tiltjudge {

/// Text that is no valid board. `what()` is "FILE:LINE: CAUSE".
class BoardError : public std::runtime_error {
 public:
  BoardError(const std::string& file, long line, const std::string& cause)
      : std::runtime_error(file + ':' + std::to_string(line) + ": " + cause) {}
};

/// Streams any number of boards in constant memory.
class BoardReader {
 public:
  /// `file` names the input in errors. `in` must outlive the reader.
  BoardReader(std::istream& in, std::string file);
  ~BoardReader();

  /// The next board, or nothing at the end. Throws `BoardError`, also for input with no board.
  std::optional<Board> next();

 private:
  class Parser;
  std::unique_ptr<Parser> parser_;
};

/// The one board in `text`. Throws `BoardError`.
Board parse_board(std::string_view text, const std::string& file = "board");

}  // namespace tiltjudge
