// The stream of inputs that a problem's generators make, by turns.
#pragma once

#include "harness/problems/programs/lazy_inputs.h"
#include "harness/run/build/cache.h"

namespace tiltjudge::programs {

class Generators {
 public:
  explicit Generators(const Parts& parts);

  /// Adds those of the possible generators that make small, valid and varied inputs for any seed.
  /// `oracle` must outlive this object.
  void adopt_possible(const Oracle& oracle);

  const std::deque<Helper>& all() const { return helpers_; }

  /// The inputs at these positions of the stream for `seed`. This object must outlive the result.
  std::unique_ptr<Supply> supply(std::uint64_t seed, std::vector<std::uint64_t> positions) const;

 private:
  class Texts;

  std::deque<Helper> helpers_;
  const Validators* validators_ = nullptr;
  /// For each that was adopted, a valid input that takes the place of any that it fails to make.
  std::map<const Helper*, std::string> stand_ins_;
};

/// What a generator is given at this position of the stream for `seed`.
std::string seed_argument(std::uint64_t seed, std::uint64_t position);

std::vector<std::uint64_t> positions_from(std::uint64_t first, std::size_t count);

/// What a single generator prints, as a file in the cache, where it is kept for later commands.
run::Artefact output_of_single_generator(const Call& call, const Parts& parts);
inline constexpr const char* kSingleInput = "input";

}  // namespace tiltjudge::programs
