// The Baekjoon number that a path gives away.
#pragma once

#include <filesystem>
#include <span>
#include <string>

namespace tiltjudge::submissions {

/// One of `ours`, or the number of another problem, or else empty. The nearest name decides, but a
/// number that could be anything gives way to one of ours further up. Only the last `own_names` of
/// the path can name another problem.
std::string problem_number_of(const std::filesystem::path& file,
                              std::span<const std::string_view> ours, std::size_t own_names);

}  // namespace tiltjudge::submissions
