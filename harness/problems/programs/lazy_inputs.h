// Inputs that are made and answered by programs, a few at a time, as they are needed.
#pragma once

#include "harness/judge/inputs.h"
#include "harness/problems/programs/oracle.h"

namespace tiltjudge::programs {

/// Where the texts come from. Serves one thread at a time.
class Supply {
 public:
  virtual ~Supply() = default;

  virtual std::size_t size() const = 0;
  /// A non-empty prefix of the `count` texts from `first`.
  virtual std::vector<std::string> texts(std::size_t first, std::size_t count) = 0;
  /// As `Inputs::maker`.
  virtual std::string maker(std::size_t /*index*/) const { return {}; }
};

/// `oracle` must outlive the results of all these.
std::unique_ptr<Inputs> answered_by(const Oracle& oracle, std::unique_ptr<Supply> supply);
/// A single text is answered in a fresh process.
std::unique_ptr<Inputs> answered_by(const Oracle& oracle, std::span<const std::string> texts);
/// Inputs with their answers, as `Oracle::usable` gives them.
std::unique_ptr<Inputs> checked_by(const Oracle& oracle,
                                   std::vector<std::pair<std::string, std::string>> answered);

}  // namespace tiltjudge::programs
