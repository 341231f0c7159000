// Making untrusted bytes fit to show.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace tiltjudge {

/// Valid UTF-8 with nothing hidden: bad bytes and control codes become `\xNN`, invisible
/// characters `\uNNNN`, CR and tab `\r` and `\t`. LF stays. The bracket of `##[` is escaped
/// too, since CI runners obey that anywhere in a line of their log.
std::string visible(std::string_view bytes);

/// As `visible`, with LF as `\n`.
std::string visible_line(std::string_view bytes);

/// The start of `bytes`, cut between characters, with a remark on how much was left out.
std::string excerpt(std::string_view bytes, std::size_t most_lines, std::size_t most_bytes);

/// Terminal columns that `visible` text takes: two for Hangul and other wide characters.
int display_width(std::string_view text);

/// The lines of `text`, without their LF. A final LF starts no new line.
std::vector<std::string_view> split_lines(std::string_view text);

/// Removes the first token from `text` and returns it; empty at the end.
std::string_view take_token(std::string_view& text);

/// `text` without the white space around it.
std::string_view trimmed(std::string_view text);

/// The runs of `text` between ASCII white space.
std::vector<std::string_view> split_tokens(std::string_view text);

/// 1234567 as "1,234,567".
std::string with_commas(std::uint64_t number);

/// "1 board", "2 boards".
std::string counted(std::uint64_t number, std::string_view noun);

/// `word` as a POSIX shell must be given it, with nothing hidden.
std::string shell_quoted(std::string_view word);

}  // namespace tiltjudge
