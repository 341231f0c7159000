// Results as text for people.
#pragma once

#include <span>

#include "harness/report/report.h"
#include "harness/report/terminal/style.h"

namespace tiltjudge {

/// A line for each, after the words of `label`.
std::string describe_notes(const char* label, std::span<const FileNote> notes, const Style& style);

enum class Depth : std::uint8_t { kScreen, kDetails };

/// What was assumed or left out, after the problem and the seed if there is room for details.
std::string describe_start(const Report& report, const Style& style, Depth depth = Depth::kDetails);

std::string describe_headline(const Report& report, const Result& result, const Style& style,
                              Depth depth);

/// With the title of its kind.
Message words_of(const Warning& warning);
std::string describe_warning(const Warning& warning, const Style& style);

std::string cpu_time(const Usage& usage);
std::string memory_used(const Usage& usage);

/// A few words, for the last column of a table.
std::string remark_on(const Report& report, const Result& result);

/// For several results, a table with totals.
std::string describe_end(const Report& report, const Style& style);

}  // namespace tiltjudge
