// A problem's input validators, which accept with exit status 0 or, as ICPC's do, with 42.
#pragma once

#include <deque>
#include <functional>

#include "harness/problems/programs/helper.h"

namespace tiltjudge::programs {

/// Safe to use from several threads. With none, every input is valid.
class Validators {
 public:
  explicit Validators(const Parts& parts);

  bool empty() const { return sets_.empty(); }
  /// The same only for the same programs, called in the same way.
  std::string identity() const;

  /// Those of `inputs` that are accepted, in order.
  std::vector<std::string> valid(std::vector<std::string> inputs) const;
  /// From fresh runs. Throws `InputError` for one that passes a limit, naming the input by `where`.
  std::optional<Message> objection_to(const std::string& input,
                                      const std::function<Message()>& where) const;

 private:
  class Validator {
   public:
    Validator(const Call& call, const Parts& parts);

    const Helper& helper() const { return convention_ == Convention::kIcpc ? icpc_ : usual_; }
    /// It ends as `kFinished` if it accepts. The first run to end with 0 or 42 settles which does.
    run::Outcome run_fresh(const std::string& input) const;
    std::vector<std::string> accepted(std::vector<std::string> inputs) const;

   private:
    enum class Convention : std::uint8_t { kUnknown, kUsual, kIcpc };

    Helper usual_;
    Helper icpc_;
    mutable std::atomic<Convention> convention_;
  };

  std::deque<std::deque<Validator>> sets_;
};

}  // namespace tiltjudge::programs
