// Which of a student's files are programs, and which belong to those.
#pragma once

#include "harness/classroom/source_file.h"
#include "harness/judge/submission.h"

namespace tiltjudge::classroom {

/// The latest first. What is part of none is added to `left_out`.
std::vector<Submission> attempts_among(const std::vector<StudentFile>& files,
                                       std::vector<FileNote>& left_out);

}  // namespace tiltjudge::classroom
