#include "reference/line_reader.h"

#include <algorithm>
#include <string_view>
#include <utility>

#include "tiltjudge/board_reader.h"

namespace tiltjudge {
namespace {

constexpr int kEnd = std::char_traits<char>::eof();
constexpr std::size_t kLongestLine = 4096;

/// Byte order mark, no-break, ideographic and zero-width space: what web pages and editors leave.
constexpr std::array<std::pair<int, std::string_view>, 4> kWideSpaces{{{0xFEFF, "\xEF\xBB\xBF"},
                                                                       {0xA0, "\xC2\xA0"},
                                                                       {0x3000, "\xE3\x80\x80"},
                                                                       {0x200B, "\xE2\x80\x8B"}}};

char narrow(int utf16_unit) {
  if (utf16_unit < 0x80) return static_cast<char>(utf16_unit);
  const auto is_it = [&](const auto& space) { return space.first == utf16_unit; };
  return std::any_of(kWideSpaces.begin(), kWideSpaces.end(), is_it) ? ' ' : '?';
}

std::string plain(std::string text) {
  for (const auto& [unit, bytes] : kWideSpaces) {
    for (auto at = text.find(bytes); at != std::string::npos; at = text.find(bytes, at)) {
      text.replace(at, bytes.size(), 1, ' ');
    }
  }
  for (char& c : text) {
    if (c == '\t' || c == '\f' || c == '\v' || c == '\x1A') c = ' ';  // 0x1A ends DOS files.
    if (c < ' ' || c > '~') c = '?';
  }
  text.erase(text.find_last_not_of(' ') + 1);
  return text.erase(0, text.find_first_not_of(' '));
}

}  // namespace

std::optional<Line> LineReader::next(bool wait) {
  while (auto raw = read_line(wait)) {
    ++lines_;
    std::string text = plain(std::move(*raw));
    if (!text.empty()) return Line{std::move(text), lines_, std::exchange(blanks_, 0)};
    ++blanks_;
  }
  return std::nullopt;
}

std::optional<std::string> LineReader::read_line(bool wait) {
  std::string text;
  while (!ended_) {
    if (!wait && text.empty() && bytes_.in_avail() <= 0) return std::nullopt;
    const int unit = read_unit();
    ended_ = unit == kEnd;
    if (std::exchange(after_cr_, unit == '\r') && unit == '\n') continue;
    if (unit == '\r' || unit == '\n' || (ended_ && !text.empty())) return text;
    if (ended_) break;
    text += encoding_ == Encoding::kBytes ? static_cast<char>(unit) : narrow(unit);
    if (text.size() > kLongestLine) throw BoardError(file_, lines_ + 1, "the line is over 4 KiB");
  }
  return std::nullopt;
}

int LineReader::read_unit() {
  if (encoding_ == Encoding::kUnknown) return detect_encoding();
  const int first = bytes_.sbumpc();
  if (encoding_ == Encoding::kBytes || first == kEnd) return first;
  const int second = bytes_.sbumpc();
  if (second == kEnd) return '?';
  return encoding_ == Encoding::kUtf16Big ? first << 8 | second : second << 8 | first;
}

/// Returns the first unit. UTF-16 shows by its mark, or by the zero byte of an ASCII character.
int LineReader::detect_encoding() {
  const int first = bytes_.sbumpc();
  const int second = first == kEnd ? kEnd : bytes_.sgetc();
  encoding_ = Encoding::kBytes;
  if ((first == 0xFF && second == 0xFE) || (first > 0 && second == 0)) {
    encoding_ = Encoding::kUtf16Little;
    return bytes_.sbumpc() << 8 | first;
  }
  if ((first == 0xFE && second == 0xFF) || (first == 0 && second > 0)) {
    encoding_ = Encoding::kUtf16Big;
    return first << 8 | bytes_.sbumpc();
  }
  return first;
}

}  // namespace tiltjudge
