#include "harness/classroom/names.h"

#include <iconv.h>
#include <utf8proc.h>

#include <algorithm>
#include <memory>

#include "harness/source/encoding.h"
#include "harness/support/display.h"

namespace tiltjudge::classroom {
namespace {

enum class Letter : std::uint8_t { kNone, kDigit, kAlphabetic, kHangulOrHan };

Letter kind_of_letter(utf8proc_int32_t code) {
  const utf8proc_category_t category = utf8proc_category(code);
  if (category == UTF8PROC_CATEGORY_ND) return Letter::kDigit;
  if (category < UTF8PROC_CATEGORY_LU || category > UTF8PROC_CATEGORY_ME) return Letter::kNone;
  return utf8proc_charwidth(code) == 2 ? Letter::kHangulOrHan : Letter::kAlphabetic;
}

std::string from_cp437(std::string bytes) {
  std::string text(3 * bytes.size(), '\0');
  iconv_t converter = iconv_open("UTF-8", "CP437");
  if (reinterpret_cast<std::intptr_t>(converter) == -1) return {};
  char* in = bytes.data();
  char* out = text.data();
  std::size_t in_left = bytes.size();
  std::size_t out_left = text.size();
  iconv(converter, &in, &in_left, &out, &out_left);
  iconv_close(converter);
  text.resize(text.size() - out_left);
  return text;
}

}  // namespace

bool is_number(std::string_view text) {
  return !text.empty() && text.find_first_not_of("0123456789") == std::string_view::npos;
}

std::vector<std::string> fields_of(std::string_view text, std::string_view separator) {
  std::vector<std::string> fields;
  for (std::size_t end = 0; (end = text.find(separator)) != std::string_view::npos;
       text.remove_prefix(end + separator.size()))
    fields.emplace_back(text.substr(0, end));
  fields.emplace_back(text);
  return fields;
}

std::vector<std::string> folded_words(std::string_view text) {
  const std::unique_ptr<utf8proc_uint8_t, decltype(&std::free)> plain(
      utf8proc_NFKC_Casefold(reinterpret_cast<const utf8proc_uint8_t*>(std::string(text).c_str())),
      &std::free);
  std::vector<std::string> words;
  Letter before = Letter::kNone;
  for (const utf8proc_uint8_t* at = plain.get(); at != nullptr && *at != 0;) {
    utf8proc_int32_t code = 0;
    const auto* end = at + std::max<utf8proc_ssize_t>(utf8proc_iterate(at, -1, &code), 1);
    const Letter kind = kind_of_letter(code);
    if (kind != Letter::kNone)
      (kind == before ? words.back() : words.emplace_back()).append(at, end);
    before = kind;
    at = end;
  }
  return words;
}

std::string folded(std::string_view text) {
  std::string all;
  for (const std::string& word : folded_words(text)) all += word;
  return all;
}

void Spelling::learn(std::string_view known_name) {
  for (std::string& word : folded_words(known_name)) {
    if (word.size() > 2 && std::ranges::any_of(word, [](unsigned char byte) { return byte > 127; }))
      words_.insert(std::move(word));
  }
}

std::string Spelling::operator()(std::string_view bytes) const {
  const std::string usual = source::decode(bytes);
  if (usual == bytes) return composed(usual);
  const std::string western = from_cp437(std::string(bytes));
  const auto is_there = [letters = folded(western)](const std::string& word) {
    return letters.find(word) != std::string::npos;
  };
  return std::ranges::any_of(words_, is_there) ? western : composed(usual);
}

}  // namespace tiltjudge::classroom
