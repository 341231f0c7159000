// Turns the text of an option into its value. Each throws `InputError`, saying what it expected.
#pragma once

#include <string_view>
#include <utility>

#include "harness/judge/inputs.h"
#include "tiltjudge/reference.h"

namespace tiltjudge::cli {

std::uint64_t parse_count(std::string_view text, std::uint64_t least, std::uint64_t most);
double parse_seconds(std::string_view text);
double parse_tolerance(std::string_view text);
/// A number of tilts, or -1.
int parse_answer(std::string_view text);
Variant parse_variant(std::string_view text);
/// 0 for `one`, and 1 for `other`.
std::size_t parse_choice(std::string_view text, std::string_view one, std::string_view other);
/// "I/N", with I from 1.
Shard parse_shard(std::string_view text);
/// "NxM".
std::pair<int, int> parse_size(std::string_view text);

/// A number above 0.
double parse_factor(const std::string& text);

}  // namespace tiltjudge::cli
