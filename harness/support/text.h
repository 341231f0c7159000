// Cutting text into lines and tokens, and writing numbers.
#pragma once

#include <cstdint>
#include <functional>
#include <string>
#include <string_view>
#include <vector>

namespace tiltjudge {

/// Whether a byte of UTF-8 is not the first of its character.
constexpr bool is_continuation(char byte) { return (byte & 0xC0) == 0x80; }

std::size_t characters_in(std::string_view text);

/// The start of `bytes`, cut between characters, with the number of bytes left out.
std::string excerpt(std::string_view bytes, std::size_t most_lines, std::size_t most_bytes);

/// The lines of `text`, without their LF. A final LF starts no new line.
std::vector<std::string_view> split_lines(std::string_view text);

/// Removes the first token from `text` and returns it; empty at the end.
std::string_view take_token(std::string_view& text);

/// `text` without the white space around it.
std::string_view trimmed(std::string_view text);

/// The runs of `text` between ASCII white space.
std::vector<std::string_view> split_tokens(std::string_view text);

/// `text` with each `{field}` replaced by what `fill` makes of the field.
std::string with_fields(std::string_view text,
                        const std::function<std::string(std::string_view)>& fill);

/// 1234567 as "1,234,567".
std::string with_commas(std::uint64_t number);

/// Of ASCII letters alone.
std::string lower_case(std::string_view text);

/// `from` must not be empty.
std::string replaced(std::string_view text, std::string_view from, std::string_view to);

bool holds_any(std::string_view text, std::initializer_list<std::string_view> parts);

}  // namespace tiltjudge
