// A student's score, and what is known of the class as a whole.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "harness/findings/file_note.h"
#include "harness/findings/verdict.h"

namespace tiltjudge {

/// A scored case that a program fails. Long texts are cut.
struct FailedCase {
  std::size_t index = 0;  ///< Within its group.
  Verdict verdict = Verdict::kWrongAnswer;
  std::string input = {};
  std::string expected = {};
  std::string actual = {};
};

/// How a program did on one group of scored cases.
struct GroupRun {
  std::vector<bool> passed = {};
  std::size_t not_run = 0;                ///< The last ones, which count as failed.
  std::vector<FailedCase> failures = {};  ///< The first that fails for each answer, up to a few.
};

/// What `grade` adds to the result of the attempt that counts.
struct Grade {
  /// One factor of a group's points.
  struct Share {
    Message of;  ///< Which cases.
    double passed = 0;
    double all = 0;
  };

  struct Group {
    std::string id;
    Message name = {};
    int points = 0;  ///< `most` times the shares, rounded down.
    int most = 0;
    std::size_t passed = 0;
    std::size_t cases = 0;
    std::vector<Share> shares = {};
    Messages remarks = {};
    std::optional<FailedCase> lost_on = {};
  };

  struct Listing {
    std::string file;
    std::string text;
  };

  std::vector<GroupRun> runs = {};  ///< For each of `Plan::scored`. The judge fills in only this.
  std::string student = {};
  std::optional<int> score = {};  ///< None if the machine or the harness was at fault.
  std::vector<Group> groups = {};
  int withheld = 0;  ///< From the groups' points, for a failure outside them.
  std::size_t attempts = 0;
  Messages notes = {};                        ///< For the teacher alone.
  std::vector<std::string> files = {};        ///< Of the attempt that counts.
  std::vector<FileNote> left_out = {};        ///< The student's other files.
  std::vector<std::string> identical = {};    ///< Students whose code is the same.
  std::vector<Listing> code = {};             ///< Only for the student's own page.
  std::vector<std::size_t> roster_rows = {};  ///< That get the score.
  std::string fingerprint = {};  ///< Of the code that counts, less comments and white space.
};

/// The teacher's own list of the class.
struct RosterSheet {
  std::vector<std::vector<std::string>> rows;  ///< As they were, with the score's column.
  char separator = ',';
  std::size_t score_column = 0;
  std::vector<std::string> full_marks = {};  ///< For each row, as written. Empty stands for 100.
  Message placing = {};                      ///< Which column the scores go to.
};

/// Who could not be paired with a row of the roster, and the reverse.
struct RosterGaps {
  std::vector<std::string> absent = {};
  std::vector<std::string> strangers = {};
  std::vector<FileNote> doubtful = {};  ///< By student.
};

struct Classroom {
  struct Form {
    std::string id;
    std::size_t students = 0;
  };

  std::vector<Form> forms = {};  ///< Of the names in the download, the commonest first.
  std::optional<RosterSheet> roster = {};
  RosterGaps gaps = {};
};

}  // namespace tiltjudge
