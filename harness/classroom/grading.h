// Judges what is new in a class, and turns the results into one row for each student.
#pragma once

#include <map>
#include <set>

#include "harness/classroom/download.h"
#include "harness/classroom/kept_results.h"
#include "harness/classroom/scores.h"

namespace tiltjudge::classroom {

enum class Keep : std::uint8_t { kBest, kLatest };

class Grading {
 public:
  /// All of it outlives the grading.
  struct Setting {
    const Problem& problem;
    const Plan& plan;
    const ProgramOptions& programs;
    const std::vector<ScoredGroup>& groups;
    KeptResults& kept;
    bool strict;
  };

  /// Called once with nothing done, and then after each program, one call at a time.
  using OnProgress = std::function<void(std::size_t done, std::size_t all)>;

  /// Reads each student's work, so no other thread may be running. `also` is as `--also` has it.
  Grading(std::vector<Student> students, const Reading& reading, Keep keep,
          const std::vector<std::string>& also);

  std::size_t students() const { return members_.size(); }
  /// Of all attempts.
  std::vector<fs::path> files() const;

  /// Finds the verdicts and scores. Identical programs are judged once, and kept ones not at all.
  /// Returns early after Ctrl-C.
  void judge(const Setting& setting, const OnProgress& on_progress);
  /// Then checks the memory of the failures that count, and looks for their lines.
  void examine(const Setting& setting, const OnProgress& on_progress);

  /// How many different programs there are.
  std::size_t programs() const { return results_.size(); }

  /// Those that are finished, without code, and with identical ones marked.
  std::vector<Result> rows() const;
  /// Calls `take` with the finished rows that have changed since the last call, with their code.
  void take_changed_rows(const std::function<void(Result)>& take);

 private:
  struct Member {
    Student student;
    Work work;
    std::vector<std::string> keys;  ///< Of the attempts that are judged, which come first.
    std::optional<Result> row = {};
    std::size_t counted = 0;  ///< The index of the attempt in `row`.
    bool has_changed = false;
  };

  /// Whether an earlier run has judged it.
  bool recall(const std::string& key, const Setting& setting);
  void take(const std::string& key, Result result, const Setting& setting);
  void make_row(Member& member, const Setting& setting) const;

  std::vector<Member> members_;
  std::map<std::string, std::optional<Result>> results_;  ///< By key.
  std::set<std::string> examined_;  ///< The keys of those that need no closer look.
};

/// Tells each row which others have the same code.
void mark_identical(std::vector<Result>& rows);

}  // namespace tiltjudge::classroom
