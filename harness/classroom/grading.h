// Turns the results of a class's attempts, as they come, into one row for each student.
#pragma once

#include <map>

#include "harness/classroom/roster.h"
#include "harness/classroom/scores.h"
#include "harness/judge/submission.h"

namespace tiltjudge::classroom {

enum class Keep : std::uint8_t { kBest, kLatest };

class Grading {
 public:
  /// Called for each student in turn, with their code in the row.
  using OnRow = std::function<void(const Result&)>;

  Grading(std::vector<Student> students, Keep keep, bool strict);

  std::size_t students() const { return students_.size(); }
  /// To be judged, in this order.
  const std::vector<Submission>& attempts() const { return attempts_; }

  /// Call it once, before `add`.
  void start(std::vector<ScoredGroup> groups, OnRow on_row);
  /// For each of `attempts()` in turn. After an interrupted one, no further row is made.
  void add(Result result);

  /// Those that are finished, without code, and with identical ones marked.
  std::vector<Result> rows() const;

 private:
  void close_finished_students();
  void close(std::size_t student);

  std::vector<Student> students_;
  bool strict_;
  std::vector<Submission> attempts_;
  std::vector<std::size_t> ends_;  ///< For each student, of their part of `attempts_`.
  struct Count {
    std::size_t attempts;  ///< Judged or not.
    std::size_t folders;
  };
  std::vector<Count> counts_;  ///< For each student.
  std::vector<ScoredGroup> groups_;
  OnRow on_row_;
  std::size_t added_ = 0;
  std::vector<Result> open_;  ///< Of the student whose turn it is.
  bool is_interrupted_ = false;
  std::vector<Result> rows_;
  std::multimap<std::string, std::size_t> by_code_;
};

}  // namespace tiltjudge::classroom
