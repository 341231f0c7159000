// Making untrusted bytes fit to show.
#pragma once

#include <string>
#include <string_view>

namespace tiltjudge {

/// Valid UTF-8 with nothing hidden: bad bytes and control codes become `\xNN`, invisible
/// characters `\uNNNN`, CR and tab `\r` and `\t`. LF stays. The bracket of `##[` is escaped
/// too, since CI runners obey that anywhere in a line of their log.
std::string visible(std::string_view bytes);

/// As `visible`, with LF as `\n`. The blank U+2005, which names often have, stays.
std::string visible_line(std::string_view bytes);

/// As `visible`, for source code: a tab becomes four blanks.
std::string visible_code(std::string_view bytes);

/// Terminal columns that `visible` text takes: two for Hangul and other wide characters.
int display_width(std::string_view text);

/// As much of the start of `text` as fits `width` columns.
std::string first_columns(std::string_view text, int width);

/// As much of the end of `text` as fits `width` columns.
std::string last_columns(std::string_view text, int width);

/// In NFC, as Hangul from macOS is not.
std::string composed(std::string_view text);

/// `word` as a POSIX shell must be given it, with nothing hidden.
std::string shell_quoted(std::string_view word);

}  // namespace tiltjudge
