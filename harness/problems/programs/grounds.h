// What must hold before a solution is blamed. Each check throws an `InputError` that names the file
// at fault.
#pragma once

#include "harness/problems/programs/oracle.h"

namespace tiltjudge::programs {

/// The reference must stand by `test.answer`, which is from a fresh run, in further ones. It gets
/// many if another run has disagreed.
void require_steady_reference(const Oracle& oracle, const Answered& test, bool is_in_doubt);

/// The checker, if there is one, must accept the answer itself.
void require_accepted_answer(const Oracle& oracle, const Answered& test);

/// The checker, if there is one, must rule on `output` in the same way each time.
void require_steady_checker(const Oracle& oracle, const Answered& test, std::string_view output);

/// For an `output` that does not match: it must follow that it is wrong.
void require_conclusive(const Oracle& oracle, const Answered& test, std::string_view output);

}  // namespace tiltjudge::programs
