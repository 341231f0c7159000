// Pairs the students of a download with the rows of a roster.
#pragma once

#include "harness/classroom/roster/roster.h"
#include "harness/classroom/student.h"

namespace tiltjudge::classroom {

/// Gives each student their rows and the roster's name for them, joins those whom it shows to be
/// one, and settles the names.
RosterGaps match(std::vector<Student>& students, const std::vector<Person>& people);

}  // namespace tiltjudge::classroom
