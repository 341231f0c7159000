// What the titles of a roster's columns mean.
#pragma once

#include <string>

namespace tiltjudge::classroom {

enum class Role : unsigned char {
  kOther,
  kName,
  kPartOfName,
  kId,
  kParticipant,  ///< An id that may be Moodle's "Participant 1234".
  kGroup,
  kScore,
  kFullMarks,
  kAssignment,  ///< One of a gradebook's many.
};

Role role_of(const std::string& title);

/// As Blackboard and Brightspace write it into a title. Empty if it is not there.
std::string full_marks_in(const std::string& title);

}  // namespace tiltjudge::classroom
