// A download in a temporary folder, as the tests of forms and rosters make it.
#pragma once

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <map>

#include "harness/classroom/download.h"

namespace tiltjudge::classroom {

inline constexpr const char* kProgram = "print(input())\n";

class Downloads : public ::testing::Test {
 protected:
  fs::path root() const { return folder_->path() / "class"; }
  void start_anew() { folder_.emplace(); }

  void add(const std::string& name, const std::string& text = kProgram) const {
    fs::create_directories((root() / name).parent_path());
    write_file(root() / name, text);
  }

  void add_programs(const std::vector<std::string>& names) const {
    for (const std::string& name : names) add(name);
  }

  Download read() const {
    Download download = read_download(root(), {folder_->path()});
    settle_names(download.students);
    return download;
  }

  Work work_of(const Student& student) const {
    return read_work(student, folder_->path() / "work", {});
  }

  /// Such as "moodle kim 2", with the number of attempts.
  std::vector<std::string> rows() const {
    std::vector<std::string> rows;
    for (const Student& student : read().students) {
      rows.push_back(student.owner().form + ' ' + student.name + ' ' +
                     std::to_string(work_of(student).attempts.size()));
    }
    return rows;
  }

  /// Of the first student.
  std::string latest() const {
    return work_of(read().students.at(0)).attempts.at(0).submission.name;
  }

 private:
  std::optional<TempFolder> folder_{std::in_place};
};

}  // namespace tiltjudge::classroom
