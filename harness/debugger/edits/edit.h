// One small change of a source: as text, and as switches in an instrumented build.
#pragma once

#include <algorithm>
#include <string>
#include <vector>

#include "harness/support/message.h"

namespace tiltjudge::debugger {

/// Bytes from `begin` up to `end` give way to `text`.
struct Patch {
  std::size_t begin = 0;
  std::size_t end = 0;
  std::string text;
};

/// `patches` must not overlap. Their offsets count from `origin` bytes before `text`.
inline std::string patched(std::string_view text, std::vector<Patch> patches,
                           std::size_t origin = 0) {
  std::ranges::stable_sort(patches, {}, &Patch::begin);
  std::string result;
  std::size_t done = 0;
  for (const Patch& patch : patches) {
    const std::size_t begin = std::max(patch.begin - origin, done);
    result.append(text.substr(done, begin - done)).append(patch.text);
    done = std::max(patch.end - origin, begin);
  }
  return result.append(text.substr(done));
}

/// Of `Edit::what`.
inline bool removes_prints(const Message& what) { return what.id() == "edit.remove-print"; }

/// Code that runs in place of the original at a site.
struct Switch {
  int site = -1;
  std::string code;
};

/// A probe is switched on as an edit is, but only shows what the source does.
enum class Purpose : std::uint8_t { kFix, kForce, kWatch };

struct Edit {
  std::vector<Patch> patches;
  /// How unlikely the slip is that it undoes: 1 for the commonest, up to about 4.
  double cost = 1;
  int line = 0;
  Message what = {};

  int site = -1;                  ///< Where `code` runs in place of the original, if anywhere.
  std::string code = {};          ///< In Python, with its first line not indented.
  std::vector<int> skipped = {};  ///< The sites of the statements that are left out.

  std::vector<int> more_lines = {};  ///< That it changes besides `line`.
  std::vector<Switch> more_switches = {};
  Message cause = {};          ///< The bug that it mends, if that has a name.
  std::string_view kind = {};  ///< The name of its file.
  Purpose purpose = Purpose::kFix;

  /// If not, it takes a build of its own.
  bool is_switchable() const { return site >= 0 || !skipped.empty(); }

  /// All that must be switched on.
  std::vector<int> sites() const {
    std::vector<int> all = skipped;
    if (site >= 0) all.push_back(site);
    for (const Switch& each : more_switches) all.push_back(each.site);
    return all;
  }
};

}  // namespace tiltjudge::debugger
