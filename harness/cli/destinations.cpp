#include "harness/cli/destinations.h"

#include <algorithm>
#include <fstream>
#include <iostream>
#include <set>

#include "harness/report/catalogue/catalogue.h"
#include "harness/report/ci/github_report.h"
#include "harness/report/ci/junit_report.h"
#include "harness/report/gradebook.h"
#include "harness/report/json_report.h"
#include "harness/support/environment.h"
#include "harness/support/errors.h"
#include "harness/support/files.h"

namespace tiltjudge::cli {
namespace {

constexpr std::size_t kMostSummaryBytes = 1 << 20;

void write_for_github(const Report& report, Console& console) {
  console.print(github_annotations(report));
  const std::string path = environment("GITHUB_STEP_SUMMARY");
  if (path.empty()) return;
  std::ofstream summary(path, std::ios::app | std::ios::ate);
  const auto used = std::clamp<std::streamoff>(summary.tellp(), 0, kMostSummaryBytes);
  if (!(summary << github_summary(report, kMostSummaryBytes - used) << std::flush)) {
    console.print(say("github.no-summary") + '\n');
  }
}

}  // namespace

Destinations::Destinations(const JudgingOptions& options, const std::string& csv) {
  // Programs read these two, so the environment alone does not change their words.
  const Locale for_programs = options.translates_reports ? current_locale() : Locale::kEnglish;
  destinations_ = {{csv, gradebook, current_locale()},
                   {options.json, json_report, for_programs},
                   {options.junit, junit_report, for_programs},
                   {options.html, html_report, current_locale()}};
  std::erase_if(destinations_,
                [](const Destination& destination) { return destination.path.empty(); });
  std::set<fs::path> taken;
  for (const auto& [path, render, locale] : destinations_) {
    if (path != "-") require_writable(path);
    if (!taken.insert(fs::absolute(path).lexically_normal()).second && path != "/dev/null") {
      throw InputError(
          "error.same-destination",
          {{"place", path == "-" ? Message("place.standard-output") : verbatim(path)}});
    }
  }
}

bool Destinations::takes_standard_output() const {
  return std::any_of(destinations_.begin(), destinations_.end(),
                     [](const Destination& destination) { return destination.path == "-"; });
}

void Destinations::write_draft(const Report& report) const {
  for (const auto& [path, render, locale] : destinations_) {
    const InLocale words(locale);
    if (path != "-" && !fs::is_other(path)) write_file(path, render(report));
  }
}

void Destinations::write(const Report& report, Console& console) const {
  for (const auto& [path, render, locale] : destinations_) {
    const InLocale words(locale);
    if (path == "-") {
      std::cout << render(report);
    } else {
      write_file(path, render(report));
    }
  }
  if (environment("GITHUB_ACTIONS") == "true") write_for_github(report, console);
}

}  // namespace tiltjudge::cli
