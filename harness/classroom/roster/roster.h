// The teacher's list of the class: who is in which row, and where the scores go.
#pragma once

#include "harness/classroom/roster/sheet.h"
#include "harness/findings/grade.h"
#include "harness/support/files.h"

namespace tiltjudge::classroom {

struct Person {
  std::size_t row = 0;
  std::string name = {};                ///< As it is shown. An id if there is no other.
  std::vector<std::string> names = {};  ///< As they are written, each a whole name.
  std::vector<std::string> ids = {};    ///< Also logins and addresses.
  std::string group = {};
};

struct Roster {
  RosterSheet sheet;
  std::vector<Person> people;
};

/// `score_column` is a title or the start of one, or empty. Throws `InputError`.
Roster read_roster(const fs::path& file, const std::string& score_column);

}  // namespace tiltjudge::classroom
