// A remark on a file rather than on a solution.
#pragma once

#include <string>

#include "harness/support/message.h"

namespace tiltjudge {

/// What is the matter with a file that the user gave.
struct FileNote {
  std::string file;
  Message message;
  bool may_hide_solutions = false;
};

inline FileNote unlisted_folder(const std::string& path, const std::string& reason) {
  return {path, Message("skipped.folder", {{"reason", reason}}), true};
}

}  // namespace tiltjudge
