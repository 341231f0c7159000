#include "harness/run/build/source_text.h"

#include <iconv.h>

#include <algorithm>
#include <array>

#include "harness/support/errors.h"
#include "harness/support/files.h"
#include "harness/support/text.h"

namespace tiltjudge::run {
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

/// The length of the comment or literal that `text` starts with, or 0.
std::size_t non_code_length(string_view text) {
  struct Form {
    string_view open;
    string_view close;
    bool has_escapes;
  };
  constexpr std::array<Form, 5> kForms{{{"//", "\n", false},
                                        {"/*", "*/", false},
                                        {R"(""")", R"(""")", true},
                                        {"\"", "\"", true},
                                        {"'", "'", true}}};
  for (const auto& [open, close, has_escapes] : kForms) {
    if (!text.starts_with(open)) continue;
    std::size_t at = open.size();
    while (at < text.size() && !text.substr(at).starts_with(close)) {
      at += has_escapes && text[at] == '\\' ? 2 : 1;
    }
    return std::min(text.size(), at + close.size());
  }
  return 0;
}

bool looks_like_input_file(string_view literal) {
  const fs::path name = fs::path(literal).filename();
  if (name.string().find("out") != string_view::npos) return false;
  return name.extension() == ".txt" || name.extension() == ".in" || name.extension() == ".inp" ||
         name.extension() == ".dat" || name == "input";
}

/// Whether the file whose name stands between `head` and `tail` is opened for writing.
bool is_opened_to_write(string_view head, string_view tail) {
  const std::size_t mode = tail.find_first_not_of(", ");
  if (mode != string_view::npos && tail.starts_with(',')) {
    for (const char* start : {"\"w", "\"a", "'w", "'a"}) {
      if (tail.substr(mode).starts_with(start)) return true;
    }
  }
  constexpr std::array kWriters{"ofstream",    "Writer",    "OutputStream",
                                "PrintStream", "writeFile", "appendFile"};
  return std::ranges::any_of(
      kWriters, [&](string_view name) { return head.find(name) != string_view::npos; });
}

string_view input_file_on(string_view line) {
  constexpr string_view kQuotes = "\"'`";
  for (auto open = line.find_first_of(kQuotes); open != string_view::npos;) {
    const auto close = line.find(line[open], open + 1);
    if (close == string_view::npos) break;
    const string_view literal = line.substr(open + 1, close - open - 1);
    if (looks_like_input_file(literal) &&
        !is_opened_to_write(line.substr(0, open), line.substr(close + 1)))
      return literal;
    open = line.find_first_of(kQuotes, close + 1);
  }
  return {};
}

}  // namespace

std::string decode_source(string_view bytes) {
  const std::string utf8 = to_utf8(bytes);
  std::string text;
  for (std::size_t at = 0; at < utf8.size(); ++at) {
    if (utf8[at] == '\r' && utf8[at + 1] == '\n') continue;
    text += utf8[at] == '\r' ? '\n' : utf8[at];
  }
  return text;
}

std::string encode_source(string_view text, const char* encoding) {
  return Converter("UTF-8", encoding)(text);
}

std::string with_utf8_declared(std::string text) {
  std::size_t start = 0;
  for (int line = 0; line < 2 && start < text.size(); ++line) {
    const std::size_t length = std::min(text.find('\n', start), text.size()) - start;
    const string_view words = string_view(text).substr(start, length);
    const bool declares =
        words.find("coding:") != string_view::npos || words.find("coding=") != string_view::npos;
    if (declares && split_tokens(words)[0].starts_with('#')) {
      return text.replace(start, length, "# coding: utf-8");
    }
    start += length + 1;
  }
  return text;
}

std::string with_ordinary_start(std::string text) {
  if (code_only(text).find("__libc_start_main") == std::string::npos) return text;
  return "#define __libc_start_main tiltjudge_start\n#define main tiltjudge_main\n#line 1\n" +
         text +
         "\n#undef main\nint main(int count, char** words) {\n"
         "  void (*volatile start)(void*, int, char**) = (void (*)(void*, int, "
         "char**))tiltjudge_start;\n"
         "  start((void*)&tiltjudge_main, count, words);\n  __builtin_trap();\n}\n";
}

std::string code_only(string_view text) {
  std::string code(text);
  for (std::size_t at = 0; at < text.size();) {
    const std::size_t length = non_code_length(text.substr(at));
    std::replace_if(
        &code[at], &code[at + length], [](char c) { return c != '\n'; }, ' ');
    at += std::max<std::size_t>(length, 1);
  }
  return code;
}

std::string named_input_file(string_view text) {
  for (const string_view line : split_lines(text)) {
    const auto words = split_tokens(line);
    if (words.empty() || words[0].starts_with("//") || words[0] == "#") continue;
    if (const string_view name = input_file_on(line); !name.empty()) return std::string(name);
  }
  return "";
}

}  // namespace tiltjudge::run
