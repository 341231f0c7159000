// A class and its grades, for people.
#pragma once

#include "harness/report/report.h"
#include "harness/report/terminal/style.h"

namespace tiltjudge {

/// Before grading: the form of the download, how many students it has, and how the roster fits.
std::string describe_class(const Report& report, const Style& style);

/// How many different programs are to be judged, and how many have a result already.
std::string describe_workload(std::size_t fresh, std::size_t kept);

/// Between the scores and the search for lines. `gradebook` may be empty.
std::string describe_search(std::size_t programs, const std::string& gradebook);

/// A row for each student, what was left out of their work, the totals and what needs a look.
std::string describe_grades(const Report& report, const Style& style);

}  // namespace tiltjudge
