// Which of a student's files are programs, and which belong to those.
#pragma once

#include "harness/classroom/roster.h"
#include "harness/judge/submission.h"

namespace tiltjudge::classroom {

/// The latest first. What is part of none is added to the student's `left_out`.
std::vector<Submission> attempts_of(Student& student);

}  // namespace tiltjudge::classroom
