// The answer files of a problem's tests, by their input.
#pragma once

#include <filesystem>
#include <map>
#include <mutex>
#include <vector>

#include "harness/problems/programs/parts.h"

namespace tiltjudge::programs {

/// Safe to use from several threads.
class GivenAnswers {
 public:
  explicit GivenAnswers(const Parts& parts)
      : leeway_(parts.leeway), may_differ_(!parts.checker.empty() || parts.has_several_answers) {}

  /// `test` holds `input`. Throws `InputError` if an equal input has another answer, unless the
  /// problem allows several.
  void add(const std::string& input, const FixedCase& test);

  /// First the one that was given first.
  std::vector<std::string> of(const std::string& input) const;
  bool empty() const;

 private:
  const Leeway leeway_;
  const bool may_differ_;
  mutable std::mutex mutex_;
  std::map<std::string, std::vector<FixedCase>> tests_;  ///< By the input's digest.
};

}  // namespace tiltjudge::programs
