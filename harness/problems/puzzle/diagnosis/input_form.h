// Programs that expect the input in another form or place than it has.
#pragma once

#include "harness/problems/puzzle/diagnosis/interview.h"

namespace tiltjudge {

/// Whether it reads a file in place of standard input, or writes one in place of standard output.
std::optional<Diagnosis> diagnose_files(const Counterexample& example);

/// Whether it answers the opening boards once a count of cases stands before each.
std::optional<Diagnosis> diagnose_case_count(Interview& interview);

/// Whether it fails on the opening boards, yet answers them once they are written in another way.
std::optional<Diagnosis> diagnose_input_form(Interview& interview);

/// Whether `crash` is that of a program which looks for other numbers than a board has.
std::optional<Diagnosis> diagnose_unread_board(const Failure& crash);

}  // namespace tiltjudge
