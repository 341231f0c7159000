// A file of boards that is read as it comes.
#pragma once

#include <fstream>
#include <iostream>

#include "harness/support/errors.h"
#include "harness/support/files.h"

namespace tiltjudge::cli {

/// A file, or standard input for "-".
class Input {
 public:
  explicit Input(const std::string& path) : name_(path == "-" ? "<stdin>" : path) {
    if (path == "-") return;
    if (std::error_code ignored; fs::is_directory(path, ignored))
      throw InputError("error.read-folder", {{"file", path}});
    file_.open(path, std::ios::binary);
    if (!file_) throw cannot_read(path);
  }

  std::istream& stream() { return file_.is_open() ? file_ : std::cin; }
  const std::string& name() const { return name_; }

 private:
  std::string name_;
  std::ifstream file_;
};

}  // namespace tiltjudge::cli
