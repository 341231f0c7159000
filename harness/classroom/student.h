// One student's part of a download, and the programs in it.
#pragma once

#include "harness/classroom/forms/forms.h"
#include "harness/classroom/names.h"
#include "harness/judge/submission.h"

namespace tiltjudge::classroom {

struct Student {
  struct Part {
    Entry entry;
    Owner owner;
  };

  std::string name;
  std::vector<Part> parts = {};  ///< At least one.
  Messages notes = {};
  std::vector<std::size_t> roster_rows = {};

  const Owner& owner() const { return parts.front().owner; }
};

struct Attempt {
  Submission submission;
  std::vector<std::string> files = {};  ///< As they are shown.
  std::string digest = {};              ///< Of all that is built.
  std::string fingerprint = {};         ///< Of that without comments and white space. May be empty.
};

struct Work {
  std::vector<Attempt> attempts = {};  ///< The latest first.
  std::vector<FileNote> left_out = {};
  std::size_t folders = 0;  ///< That hold attempts. Several may mean that this is no one student.
  bool has_unused_code = false;
  Message fault = {};  ///< Set if it could not all be read, through no fault of the student's.
};

/// Reads it in a process with limits, so no other thread may be running. Archives are unpacked
/// below `scratch`, where only the files of attempts stay. Throws only `Interrupted`.
Work read_work(const Student& student, const fs::path& scratch, const Spelling& spelling);

/// Throws `InputError` if a file has gone.
std::vector<Grade::Listing> code_of_attempt(const Submission& attempt);

}  // namespace tiltjudge::classroom
