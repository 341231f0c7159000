// What the reference says of inputs that no generator or validator vouches for.
#pragma once

#include <unordered_map>

#include "harness/problems/programs/oracle.h"

namespace tiltjudge::programs {

/// Safe to use from several threads. `oracle` must have a reference, and outlive it.
class Vetting {
 public:
  /// What the reference does on `samples` is taken to be no sign of a bad input.
  Vetting(const Oracle& oracle, std::vector<std::string> samples);

  /// Of the reference, for a non-empty prefix of `inputs`. It gets little time, as it may hang on
  /// an invalid input and be a brute force on a large one. They may be warm, and so cannot convict.
  std::vector<run::Outcome> glance(std::span<const std::string> inputs) const;
  /// From a fresh process, with more time. The last is remembered.
  run::Outcome sure_run(const std::string& input) const;

  /// Whether the reference ends, and as far as can be told reads all of `input` and no more.
  bool reads_exactly(const std::string& input) const;
  /// A stricter test, which a valid input may well fail. It tells one layout from another.
  bool needs_all_of(const std::string& input) const;
  /// As `reads_exactly`, and neither a sanitizer, the validator nor another reference objects.
  bool trusts(const std::string& input) const;
  bool passes_validator(const std::string& input) const { return !oracle_.valid({input}).empty(); }
  /// Why `reads_exactly` is false of an input with this outcome.
  Message words_for(const run::Outcome& outcome) const;

 private:
  /// What the reference does on every sample.
  struct Habits {
    bool is_metered = true;  ///< It answers a `MeteredInput` as it does any other.
    bool prints = true;
    bool reads_the_end = true;
    bool stops_at_the_end = true;
    bool ignores_extra_text = true;
    bool needs_last_line = true;
  };

  double patience_for(const std::string& input) const;
  void learn_habits(const std::string& sample);
  /// Nothing if it fails.
  std::optional<std::string> quick_answer(const std::string& input) const;
  bool passes_sanitizers(const std::string& input) const;
  void build_sanitized() const;
  bool is_clean(const std::string& input) const;
  bool is_seconded(const std::string& input, const std::string& answer) const;

  const Oracle& oracle_;
  const Helper& reference_;
  const std::vector<std::string> samples_;
  double seconds_;
  Habits habits_;
  mutable std::atomic<std::size_t> too_large_ = SIZE_MAX;  ///< In bytes, for the reference.
  mutable bool is_sanitized_built_ = false;
  mutable std::unique_ptr<run::Program> sanitized_;
  mutable std::mutex sanitizing_;
  mutable std::unique_ptr<run::Runner> sanitized_runner_;
  mutable std::mutex mutex_;
  mutable std::pair<std::string, run::Outcome> last_sure_;
  mutable std::unordered_map<std::size_t, bool> trusted_;  ///< By the input's hash.
};

inline bool has_finished(const run::Outcome& outcome) {
  return outcome.ending == run::Ending::kFinished;
}

inline bool has_timed_out(const run::Outcome& outcome) {
  return outcome.ending == run::Ending::kCpuLimit || outcome.ending == run::Ending::kWallLimit;
}

}  // namespace tiltjudge::programs
