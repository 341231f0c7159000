#include "harness/report/terminal/narrator.h"

#include <utility>

#include "harness/report/terminal/details.h"
#include "harness/report/terminal/screen.h"

namespace tiltjudge {

std::string Narrator::tell(const Result& result, Stage stage) {
  const auto& example = result.counterexample;
  const bool has_input = example && stage >= Stage::kCounterexample;
  const std::string erasure = has_input ? take_back_larger(*example) : "";
  const std::size_t before = told_.size();
  if (told_.empty()) {
    told_ = describe_headline(report_, result, style_, depth_);
    headline_size_ = told_.size();
  }
  if (has_input) told_ += tell_counterexample(*example);
  if (example && stage >= Stage::kDiagnosis) told_ += tell_diagnosis(result);
  if (stage == Stage::kAll) told_ += tell_rest(result) + (report_.planned > 1 ? "\n" : "");
  return erasure + told_.substr(before);
}

int Narrator::room() const { return kScreenLines - lines_above_ - lines_in(told_); }

/// A terminal can replace an input by a smaller one. A file gets both.
std::string Narrator::take_back_larger(const Counterexample& example) {
  if (!style_.is_live || depth_ != Depth::kScreen || told_diagnosis_ || !told_input_ ||
      *told_input_ == example.failure.input.substr(0, kKeptInput))
    return "";
  const int lines = lines_in(told_.substr(headline_size_));
  told_.resize(headline_size_);
  told_input_.reset();
  return "\x1b[" + std::to_string(lines) + "A\x1b[J";
}

std::string Narrator::tell_counterexample(const Counterexample& example) {
  const std::string input = example.failure.input.substr(0, kKeptInput);
  const std::optional<std::string> earlier = std::exchange(told_input_, input);
  if (earlier == input) return "";
  return depth_ == Depth::kDetails
             ? describe_counterexample(example, earlier.has_value(), style_)
             : screen_of_counterexample(report_, example, earlier.has_value(), room(), style_);
}

std::string Narrator::tell_diagnosis(const Result& result) {
  if (std::exchange(told_diagnosis_, true)) return "";
  return depth_ == Depth::kDetails ? describe_diagnosis(result, style_)
                                   : screen_of_diagnosis(result, style_);
}

std::string Narrator::tell_rest(const Result& result) const {
  if (depth_ == Depth::kScreen && result.counterexample)
    return rest_of_screen(report_, result, room(), style_);
  if (depth_ == Depth::kScreen && result.verdict != Verdict::kAccepted) {
    Result remarks = result;
    remarks.message = {};
    return screen_of_message(report_, result, room(), style_) +
           describe_rest(report_, remarks, style_, depth_);
  }
  return describe_rest(report_, result, style_, depth_);
}

}  // namespace tiltjudge
