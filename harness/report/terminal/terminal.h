// Results as text for people.
#pragma once

#include <span>

#include "harness/findings/progress.h"
#include "harness/report/report.h"
#include "harness/report/terminal/style.h"

namespace tiltjudge {

/// A line for each, after the words of `label`.
std::string describe_notes(const char* label, std::span<const FileNote> notes, const Style& style);

/// The variant, the seed and any bad cases.
std::string describe_start(const Report& report, const Style& style);

/// Tells one result in stages. No line starts with a solution's own words, which a CI runner might
/// take for a command.
class Narrator {
 public:
  Narrator(const Report& report, const Style& style) : report_(report), style_(style) {}

  /// What has not been told yet, up to `stage`.
  std::string tell(const Result& result, Stage stage);

 private:
  const Report& report_;
  Style style_;
  bool told_verdict_ = false;
  std::optional<std::string> told_input_;
  bool told_diagnosis_ = false;
};

inline std::string describe_result(const Report& report, const Result& result, const Style& style) {
  return Narrator(report, style).tell(result, Stage::kAll);
}

std::string describe_in_a_line(const Report& report, const Result& result, const Style& style);
std::string describe_warning(const Warning& warning, const Style& style);
/// A few words, for the last column of a table.
std::string remark_on(const Report& report, const Result& result);

/// Only the verdict, the counterexample and its answers.
std::string describe_briefly(const Report& report, const Result& result, const Style& style);

/// For several results, a table with totals.
std::string describe_end(const Report& report, const Style& style);

}  // namespace tiltjudge
