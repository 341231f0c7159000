// What a job of `serve` has found so far, for its page.
#pragma once

#include "harness/findings/progress.h"
#include "harness/findings/report.h"

namespace tiltjudge {

struct JobFindings {
  std::optional<Phase> phase = {};
  Report report = {"", "serve"};
  std::vector<Counterexample> trials = {};  ///< Runs on the visitor's own inputs, right or wrong.
  Message error = {};
  std::string program = {};              ///< The text that the lines of suspects count in.
  std::vector<std::string> hidden = {};  ///< Folders of the server, which are left out of paths.
};

/// One line: "program", and all else under "en" and "ko", so that the page can change its language.
std::string json_of_job(const JobFindings& found);

}  // namespace tiltjudge
