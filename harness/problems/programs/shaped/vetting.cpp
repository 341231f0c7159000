#include "harness/problems/programs/shaped/vetting.h"

#include <utility>

#include "harness/judge/problem.h"
#include "harness/run/sandbox/metered_input.h"
#include "harness/support/text.h"

namespace tiltjudge::programs {
namespace {

constexpr std::size_t kMostHabitSamples = 3;
constexpr double kLeastGlanceSeconds = 0.1;
constexpr double kGlancePerSampleSeconds = 3;
constexpr double kGlanceSecondsPerByte = 2e-6;
constexpr double kSureRunPatience = 4;
constexpr double kSanitizedPatience = 20;
constexpr std::string_view kExtraText = "3 2 5 4 1 3\n2 5 4 1 3 2\n";

std::string without_last_line(const std::string& input) {
  return input.substr(0, input.rfind('\n', input.size() - 2) + 1);
}

}  // namespace

Vetting::Vetting(const Oracle& oracle, std::vector<std::string> samples)
    : oracle_(oracle),
      reference_(oracle.references().front()),
      samples_(std::move(samples)),
      seconds_(kLeastGlanceSeconds) {
  habits_.is_metered = habits_.ignores_extra_text = habits_.needs_last_line = !samples_.empty();
  for (std::size_t index = 0; index < std::min(samples_.size(), kMostHabitSamples); ++index)
    learn_habits(samples_[index]);
}

void Vetting::learn_habits(const std::string& sample) {
  const run::Outcome plain = reference_.run_fresh(sample);
  if (!has_finished(plain)) oracle_.blame(reference_, plain, sample, "");
  habits_.prints = habits_.prints && !trimmed(plain.output).empty();
  seconds_ = std::max(seconds_, kGlancePerSampleSeconds * plain.cpu_seconds);
  if (habits_.is_metered && sample.size() <= run::MeteredInput::kLargest) {
    const run::Outcome metered = reference_.glance_fresh(sample, kSureRunPatience * seconds_, true);
    habits_.is_metered = has_finished(metered) && metered.output == plain.output;
    habits_.reads_the_end = habits_.reads_the_end && metered.unread_bytes <= 0;
    habits_.stops_at_the_end = habits_.stops_at_the_end && metered.unread_bytes >= 0;
  }
  if (habits_.is_metered && habits_.stops_at_the_end) return;
  habits_.ignores_extra_text =
      habits_.ignores_extra_text && quick_answer(sample + std::string(kExtraText)) == plain.output;
  habits_.needs_last_line =
      habits_.needs_last_line && quick_answer(without_last_line(sample)) != plain.output;
}

double Vetting::patience_for(const std::string& input) const {
  return seconds_ + kGlanceSecondsPerByte * static_cast<double>(input.size());
}

std::vector<run::Outcome> Vetting::glance(std::span<const std::string> inputs) const {
  if (inputs[0].size() > kLargestSmallInput) return {sure_run(inputs[0])};
  return reference_.glance(inputs, patience_for(inputs[0]));
}

run::Outcome Vetting::sure_run(const std::string& input) const {
  {
    const std::lock_guard lock(mutex_);
    if (last_sure_.first == input) return last_sure_.second;
  }
  const bool is_large = input.size() > kLargestSmallInput;
  run::Outcome outcome{run::Ending::kCpuLimit, "", "", {}};
  if (input.size() < too_large_)
    outcome =
        reference_.glance_fresh(input, patience_for(input) * (is_large ? 1 : kSureRunPatience));
  if (is_large && has_timed_out(outcome) && input.size() < too_large_)
    too_large_ = std::max(kLargestSmallInput, input.size() / 4);
  const std::lock_guard lock(mutex_);
  last_sure_ = {input, outcome};
  return outcome;
}

std::optional<std::string> Vetting::quick_answer(const std::string& input) const {
  run::Outcome outcome = std::move(glance({&input, 1}).at(0));
  return has_finished(outcome) ? std::optional(std::move(outcome.output)) : std::nullopt;
}

bool Vetting::reads_exactly(const std::string& input) const {
  if (input.size() > run::MeteredInput::kLargest) return quick_answer(input).has_value();
  if (habits_.is_metered && habits_.stops_at_the_end) {
    const run::Outcome outcome = reference_.glance_fresh(input, 2 * patience_for(input), true);
    return has_finished(outcome) &&
           (outcome.unread_bytes == 0 || (outcome.unread_bytes > 0 && !habits_.reads_the_end));
  }
  const std::optional<std::string> answer = quick_answer(input);
  return answer &&
         (!habits_.ignores_extra_text || quick_answer(input + std::string(kExtraText)) == answer);
}

bool Vetting::needs_all_of(const std::string& input) const {
  const bool is_told = habits_.is_metered && habits_.stops_at_the_end;
  return reads_exactly(input) && (is_told || !habits_.needs_last_line ||
                                  quick_answer(without_last_line(input)) != quick_answer(input));
}

Message Vetting::words_for(const run::Outcome& outcome) const {
  return has_finished(outcome) ? Message("shape.other-length") : reference_.cause_of(outcome);
}

bool Vetting::passes_sanitizers(const std::string& input) const {
  const std::lock_guard lock(sanitizing_);
  if (!std::exchange(is_sanitized_built_, true)) build_sanitized();
  return !sanitized_runner_ || is_clean(input);
}

void Vetting::build_sanitized() const {
  const auto program = reference_.program();
  if (!program->has_sanitizers()) return;
  run::Build built = program->rebuilt(program->text(),
                                      {.flavour = run::Flavour::kSanitized, .finds_lines = false});
  auto* made = std::get_if<std::unique_ptr<run::Program>>(&built);
  if (made == nullptr) return;
  sanitized_ = std::move(*made);
  sanitized_runner_ = sanitized_->cold_runner();
  const auto habitual = std::span(samples_).first(std::min(samples_.size(), kMostHabitSamples));
  if (!std::ranges::all_of(habitual, [&](const std::string& each) { return is_clean(each); }))
    sanitized_runner_.reset();
}

bool Vetting::is_clean(const std::string& input) const {
  sanitized_runner_->cut_off_after(kSanitizedPatience * patience_for(input));
  return sanitized_runner_->run({&input, 1}).at(0).ending != run::Ending::kCrashed;
}

bool Vetting::is_seconded(const std::string& input, const std::string& answer) const {
  const std::deque<Helper>& references = oracle_.references();
  return std::all_of(references.begin() + 1, references.end(), [&](const Helper& other) {
    try {
      other.program();
    } catch (const InputError&) {
      return true;  // One that cannot be built has no opinion.
    }
    const run::Outcome outcome = other.glance_fresh(input, kSureRunPatience * patience_for(input));
    return has_finished(outcome) ? !oracle_.fault_in({input, "", answer}, outcome.output)
                                 : has_timed_out(outcome);
  });
}

bool Vetting::trusts(const std::string& input) const {
  const std::size_t hash = std::hash<std::string>()(input);
  {
    const std::lock_guard lock(mutex_);
    if (const auto known = trusted_.find(hash); known != trusted_.end()) return known->second;
  }
  const bool is_trusted = [&] {
    if (!reads_exactly(input) || !passes_validator(input)) return false;
    const run::Outcome outcome = sure_run(input);
    // Statements promise that there is something to print.
    const bool is_silent = habits_.prints && !samples_.empty() && trimmed(outcome.output).empty();
    return has_finished(outcome) && !is_silent && passes_sanitizers(input) &&
           is_seconded(input, outcome.output);
  }();
  const std::lock_guard lock(mutex_);
  return trusted_[hash] = is_trusted;
}

}  // namespace tiltjudge::programs
