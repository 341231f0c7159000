// Finds the faulty solvers that give the same wrong answers as the subject, one mistake at a time.
#pragma once

#include "harness/problems/puzzle/diagnosis/mistake_matcher.h"

namespace tiltjudge {

struct KnownMistake {
  Match match;                        ///< On the boards that no earlier mistake fails.
  const Hypothesis* alike = nullptr;  ///< Another mistake that fits as well.
  bool is_partial = false;            ///< The subject makes it on only some of its boards.

  const Hypothesis& hypothesis() const { return *match.hypothesis; }
  std::vector<std::string> names() const;
  /// What is wrong, and what to look for.
  Message explanation() const;
};

using KnownMistakes = std::vector<KnownMistake>;

/// Those that the replies single out, the commonest failure first. It asks a few dozen boards at
/// most, each chosen to tell the leading hypotheses apart.
KnownMistakes find_known_mistakes(Interview& interview, std::span<const Hypothesis> hypotheses);

/// Asks a dozen boards at most, for the commonest of `hypotheses` that no board has tested yet
/// apart from the `known` mistakes.
void probe_untested(Interview& interview, std::span<const Hypothesis> hypotheses,
                    const KnownMistakes& known);

/// A sentence that names one direction or one axis. Empty for any other set.
Message concerning(std::span<const Direction> directions);

/// Whether a solver of `mistakes` goes wrong on `item`, so that it can tell of no further mistake.
bool is_claimed(const Case& item, const KnownMistakes& mistakes);

}  // namespace tiltjudge
