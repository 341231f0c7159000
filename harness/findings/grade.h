// A student's score.
#pragma once

#include <string>
#include <vector>

#include "harness/findings/file_note.h"

namespace tiltjudge {

/// What `grade` adds to the result of the attempt that counts.
struct Grade {
  struct Group {
    std::string id;
    int points = 0;
    int most = 0;
    std::size_t passed = 0;
    std::size_t cases = 0;
  };

  struct Listing {
    std::string file;
    std::string text;
  };

  std::string student;
  int score = 0;
  std::vector<Group> groups = {};
  std::size_t attempts = 0;
  std::size_t folders = 0;  ///< That hold attempts. Several may mean that this is no one student.
  std::vector<FileNote> left_out = {};      ///< The student's other files.
  std::vector<std::string> identical = {};  ///< Students whose code is the same.
  std::vector<Listing> code = {};           ///< Only for the student's own page.
};

}  // namespace tiltjudge
