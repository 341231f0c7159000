// Lines of a text file, whatever its encoding and line ends.
#pragma once

#include <optional>
#include <streambuf>
#include <string>

namespace tiltjudge {

struct Line {
  std::string text;  ///< Trimmed, every kind of space as ' ', other non-ASCII characters as '?'.
  long number = 0;
  long blanks_before = 0;
};

class LineReader {
 public:
  LineReader(std::streambuf& bytes, std::string file) : bytes_(bytes), file_(std::move(file)) {}

  /// The next line that is not blank. Throws `BoardError` for a line over 4 KiB. Unless `wait` is
  /// set, gives up when no more input has arrived, so that a typed board is answered at once.
  std::optional<Line> next(bool wait);

  const std::string& file() const { return file_; }

 private:
  enum class Encoding { kUnknown, kBytes, kUtf16Little, kUtf16Big };

  std::optional<std::string> read_line(bool wait);
  int read_unit();
  int detect_encoding();

  std::streambuf& bytes_;
  std::string file_;
  Encoding encoding_ = Encoding::kUnknown;
  long lines_ = 0;
  long blanks_ = 0;
  bool after_cr_ = false;
  bool ended_ = false;
};

}  // namespace tiltjudge
