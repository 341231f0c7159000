// The files that a run's reports go to.
#pragma once

#include "harness/cli/options.h"
#include "harness/report/catalogue/locale.h"
#include "harness/report/report.h"
#include "harness/report/terminal/console.h"

namespace tiltjudge::cli {

class Destinations {
 public:
  /// Throws `InputError` for a file that cannot be written, so that no work is lost to it later.
  explicit Destinations(const JudgingOptions& options, const std::string& csv = "");

  bool takes_standard_output() const;

  /// Writes those that go to ordinary files, which can be written again.
  void write_draft(const Report& report) const;

  /// Writes each report whole, and under GitHub Actions the annotations and the summary.
  void write(const Report& report, Console& console) const;

 private:
  struct Destination {
    std::string path;
    std::string (*render)(const Report&);
    Locale locale;
  };

  std::vector<Destination> destinations_;
};

}  // namespace tiltjudge::cli
