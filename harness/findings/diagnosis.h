// What is wrong with a solution, and where.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "harness/findings/replay.h"
#include "harness/support/message.h"
#include "harness/support/text.h"

namespace tiltjudge {

/// A further mistake of the same solution, with an input of its own.
struct OtherMistake {
  std::string id;  ///< Empty if it has no name.
  Message what;
  std::string input;
  std::string expected;
  std::string actual;
};

struct Diagnosis {
  /// The id of the mistake that the counterexample shows, or of two that behave alike. Empty if
  /// none fits.
  std::vector<std::string> mistake = {};
  Messages findings = {};  ///< What is wrong, and what to look for.
  Messages evidence = {};  ///< The counts behind that.
  std::vector<OtherMistake> others = {};
  /// Where the solution parts from the rules. It is shown in place of the illustration's replay.
  std::optional<Replay> parting = {};
  bool is_other_program = false;  ///< It is for another problem, so no line of it is at fault.
};

/// The kind of the warning that a pass says less than it seems to.
inline constexpr std::string_view kWeakEvidence = "weak-evidence";
/// The kind of the warning that a solution fails on an input that was inferred unasked.
inline constexpr std::string_view kInferredFailure = "inferred-failure";

/// The kind of the one warning that always fails a run.
inline constexpr std::string_view kTooSlow = "too-slow";

struct Warning {
  std::string kind;
  Message message;
  std::optional<std::string> input = {};
  int line = 0;  ///< Of the source, if it is about one.
};

/// So many lines of a source, from `line` on, give way to others.
struct LineChange {
  int line = 0;
  int removed = 0;
  std::vector<std::string> added = {};
};

/// A line of the source that may well be where the bug is.
struct Suspect {
  int line = 0;
  /// "certain" for what was seen to happen there, "likely" if an edit of it fixes all and holds on
  /// `kConvincingInputs`, "possible" if one does less, and "hint" for a line that failing runs
  /// reach.
  std::string certainty;
  Message reason;
  int first_line = 0;                  ///< Of `code`,
  std::vector<std::string> code = {};  ///< which is the line and a few around it.
  Message cause = {};  ///< The parts of `reason`, any of which may be empty: what is wrong here,
  Message edit = {};   ///< what to try,
  Message proof = {};  ///< and how well that did.
  bool has_company = false;    ///< Whether other lines change with it.
  std::size_t mark_begin = 0;  ///< The bytes of `source()` that the edit changes, or else all but
  std::size_t mark_end = 0;    ///< its indent.
  std::string rewritten = {};  ///< The line after the edit, if that rewrites it.
  std::vector<LineChange> changes = {};  ///< Of the edit, and of those that go with it.

  const std::string& source() const { return code.at(line - first_line); }
  /// Of the mark: from 1, in characters.
  std::size_t column() const { return characters_in(source().substr(0, mark_begin)) + 1; }
};

}  // namespace tiltjudge
