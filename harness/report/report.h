// The words that several kinds of report share.
#pragma once

#include <string>
#include <vector>

#include "harness/findings/progress.h"
#include "harness/findings/report.h"

namespace tiltjudge {

/// The shell command that finds the counterexample of `result` again.
std::string reproduce_command(const Report& report, const Result& result);
/// The same in pieces, between which a line may be broken.
std::vector<std::string> words_to_reproduce(const Report& report, const Result& result);
/// Likewise, the command that prints a diff for it.
std::vector<std::string> words_to_fix(const Report& report, const Result& result);

/// Such as "wrong answer".
std::string words_for(Verdict verdict);

/// Such as "building".
Message words_of(Phase phase);

/// The title of the mistake, or of two; empty if there is none.
std::string name_of_mistake(const Diagnosis& diagnosis);

/// For programs, and the same in any locale.
std::string id_of_mistake(const Diagnosis& diagnosis);

/// One line without the name, such as "wrong answer: expected -1, got 11". Safe to print.
std::string summary_of(const Result& result);
/// The line of a compiler's or a crash's words that says most.
std::string first_error_in(std::string_view words);

/// Its own, and that an identical file was judged in its place.
Messages notes_of(const Result& result);

/// An input as lines that are safe to print, cut if it is long. `bytes` is its whole size, if more.
std::string shown_input(std::string_view input, std::size_t bytes = 0);

/// One sentence on the times of a program and the reference.
Message words_of(const Comparison& comparison);

/// "3 solutions: 2 AC, 1 WA".
std::string totals_of(const Report& report);

}  // namespace tiltjudge
