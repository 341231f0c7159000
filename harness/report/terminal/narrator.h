// Tells one result in stages, as it becomes known.
#pragma once

#include "harness/findings/progress.h"
#include "harness/report/terminal/labels.h"
#include "harness/report/terminal/terminal.h"

namespace tiltjudge {

/// No line starts with a solution's own words, which a CI runner might take for a command.
class Narrator {
 public:
  Narrator(const Report& report, const Style& style, Depth depth, int lines_above = 0)
      : report_(report), style_(style), depth_(depth), lines_above_(lines_above) {}

  /// What has not been told yet, up to `stage`.
  std::string tell(const Result& result, Stage stage);

 private:
  int room() const;
  std::string take_back_larger(const Counterexample& example);
  std::string tell_counterexample(const Counterexample& example);
  std::string tell_diagnosis(const Result& result);
  std::string tell_rest(const Result& result) const;

  const Report& report_;
  Style style_;
  Depth depth_;
  int lines_above_;  ///< That count against the screen.
  std::string told_;
  std::size_t headline_size_ = 0;
  std::optional<std::string> told_input_;
  bool told_diagnosis_ = false;
};

inline std::string describe_result(const Report& report, const Result& result, const Style& style,
                                   Depth depth = Depth::kDetails) {
  return Narrator(report, style, depth).tell(result, Stage::kAll);
}

/// Only the verdict, the counterexample and its answers.
inline std::string describe_briefly(const Report& report, const Result& result,
                                    const Style& style) {
  return Narrator(report, style, Depth::kScreen).tell(result, Stage::kCounterexample);
}

}  // namespace tiltjudge
