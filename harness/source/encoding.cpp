#include "harness/source/encoding.h"

#include <iconv.h>

#include <algorithm>

#include "harness/support/errors.h"

namespace tiltjudge::source {
namespace {

using std::string_view;

constexpr string_view kByteOrderMark = "\xEF\xBB\xBF";

/// Converts between encodings. If the system lacks it, only ASCII gets through.
class Converter {
 public:
  explicit Converter(const char* from, const char* to = "UTF-8")
      : converter_(iconv_open(to, from)) {
    if (!is_open()) converter_ = iconv_open("UTF-8", "ASCII");
    if (!is_open()) throw HarnessError(with_errno("iconv_open"));
  }
  ~Converter() { iconv_close(converter_); }
  Converter(const Converter&) = delete;
  Converter& operator=(const Converter&) = delete;

  std::string operator()(string_view encoded) const {
    std::string bytes(encoded);
    std::string text(3 * bytes.size(), '\0');
    char* in = bytes.data();
    char* out = text.data();
    std::size_t in_left = bytes.size();
    std::size_t out_left = text.size();
    while (iconv(converter_, &in, &in_left, &out, &out_left) == kFailed && in_left > 0) {
      *out++ = '?';
      ++in, --in_left, --out_left;
    }
    text.resize(text.size() - out_left);
    return text;
  }

 private:
  static constexpr auto kFailed = static_cast<std::size_t>(-1);

  bool is_open() const { return converter_ != reinterpret_cast<iconv_t>(kFailed); }

  iconv_t converter_;
};

/// Line by line, as a file that has passed through two editors holds some of each encoding.
std::string from_cp949(string_view bytes, const Converter& utf8) {
  constexpr string_view kLeadsOfHangulInUtf8 = "\xEA\xEB\xEC\xED";
  const Converter cp949("CP949");
  std::string text;
  while (!bytes.empty()) {
    const string_view line = bytes.substr(0, std::min(bytes.find('\n'), bytes.size()) + 1);
    const bool is_utf8 =
        line.find_first_of(kLeadsOfHangulInUtf8) != string_view::npos && utf8(line) == line;
    text += is_utf8 ? std::string(line) : cp949(line);
    bytes.remove_prefix(line.size());
  }
  return text;
}

std::string to_utf8(string_view bytes) {
  if (bytes.starts_with("\xFF\xFE") || bytes.starts_with("\xFE\xFF")) {
    return Converter("UTF-16")(bytes);
  }
  if (bytes.starts_with(kByteOrderMark)) bytes.remove_prefix(kByteOrderMark.size());
  const Converter utf8("UTF-8");
  return utf8(bytes) == bytes ? std::string(bytes) : from_cp949(bytes, utf8);
}

}  // namespace

std::string decode(string_view bytes) {
  const std::string utf8 = to_utf8(bytes);
  std::string text;
  for (std::size_t at = 0; at < utf8.size(); ++at) {
    if (utf8[at] == '\r' && utf8[at + 1] == '\n') continue;
    text += utf8[at] == '\r' ? '\n' : utf8[at];
  }
  return text;
}

std::string encode(string_view text, const char* encoding) {
  return Converter("UTF-8", encoding)(text);
}

}  // namespace tiltjudge::source
