// Whatever is being judged, a built-in solver or somebody's program, behind one interface.
#pragma once

#include <memory>
#include <span>

#include "harness/judge/result.h"

namespace tiltjudge {

struct Miss {
  std::size_t index;
  Failure failure;
};

struct Screening {
  std::size_t ran = 0;            ///< A non-empty prefix of the cases.
  std::vector<Miss> misses = {};  ///< In order. Only suspicions, until a fresh run repeats them.
};

/// One thread's way to run a subject.
class Player {
 public:
  virtual ~Player() = default;

  /// Runs cases in the fastest way that is still trusted.
  virtual Screening screen(std::span<const Case> cases) = 0;

  /// Runs one board in a fresh process, against the reference's own answer. With `alone`, all
  /// other work waits meanwhile.
  virtual std::optional<Failure> run_fresh(const Board& board, bool alone) = 0;

  /// Called when screening and a fresh run disagreed. Returns false if screening was already done
  /// by fresh runs, in which case the subject itself is erratic.
  virtual bool distrust_screening() = 0;
};

/// Safe to use from several threads.
class Subject {
 public:
  virtual ~Subject() = default;

  virtual std::unique_ptr<Player> player() = 0;

  /// Whether it runs in processes, whose time and memory fresh runs measure.
  virtual bool is_program() const = 0;

  /// The first undefined behaviour that checks find on `boards`, in about `seconds`.
  virtual std::optional<Warning> find_undefined_behaviour(std::span<const Board> boards,
                                                          double seconds) = 0;

  /// Adds the language, the mode, the worst time and memory, and any warnings.
  virtual void describe(Result& result) const = 0;
};

}  // namespace tiltjudge
