// The pages of `grade --feedback`.
#pragma once

#include <map>

#include "harness/cli/grade_options.h"
#include "harness/findings/report.h"

namespace tiltjudge::cli {

/// Writes pages that hold one student's row and nothing else of the class.
class FeedbackPages {
 public:
  /// `students` are those of the whole class, so that no shard takes another's file. The other
  /// arguments must outlive it. Throws `InputError` if the folder cannot be made.
  FeedbackPages(const GradeClass& command, const Report& report,
                const std::vector<classroom::Student>& students);

  void write(Result row) const;

 private:
  const GradeClass& command_;
  const Report& report_;
  std::map<std::string, std::string> file_names_;  ///< By student.
};

}  // namespace tiltjudge::cli
