// A problem's checker, called as testlib's are or as an ICPC output validator.
#pragma once

#include "harness/problems/programs/helper.h"

namespace tiltjudge::programs {

/// Safe to use from several threads.
class Checker {
 public:
  /// `kFailed` says nothing about the output.
  enum class Ruling : std::uint8_t { kAccepted, kRejected, kFailed };

  struct Reply {
    Ruling ruling;
    run::Outcome outcome;

    /// For a rejection.
    Message reason() const;
  };

  explicit Checker(const Parts& parts) : helper_(Job::kChecker, parts.checker, parts) {}

  const Helper& helper() const { return helper_; }

  /// The first call finds out how it wants to be called: in the way in which it accepts `answer`.
  Reply ask(const std::string& input, std::string_view output, std::string_view answer) const;

 private:
  struct Convention {
    bool ends_last_line = false;
    bool reads_standard_input = false;
    int accepts_with = 0;  ///< An exit status.
  };

  Convention convention_for(const std::string& input, std::string_view answer) const;
  run::Outcome call(Convention convention, const std::string& input, std::string_view output,
                    std::string_view answer) const;

  Helper helper_;
  mutable std::mutex mutex_;
  mutable std::optional<Convention> convention_;
};

}  // namespace tiltjudge::programs
