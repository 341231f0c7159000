#include "harness/classroom/grading.h"

#include <algorithm>
#include <set>

#include "harness/classroom/attempts.h"
#include "harness/run/build/digest.h"
#include "harness/source/encoding.h"
#include "harness/source/fingerprint.h"
#include "harness/support/errors.h"
#include "harness/support/text.h"

namespace tiltjudge::classroom {
namespace {

constexpr std::size_t kLargestListing = 1 << 20;

std::vector<Grade::Listing> code_of_attempt(const Submission& attempt) try {
  const auto text_of = [](const fs::path& file) {
    return source::decode(read_small_file(file, kLargestListing));
  };
  std::vector<Grade::Listing> code{
      {attempt.name, attempt.text ? *attempt.text : text_of(attempt.file)}};
  for (const Attachment& each : attempt.attachments) {
    if (each.is_compiled) code.push_back({each.name, text_of(each.file)});
  }
  return code;
} catch (const InputError&) {
  return {};  // It has gone since it was judged.
}

/// Empty for no code at all.
std::string fingerprint_of(const Result& row) {
  const auto syntax = holds_any(row.identity.language, {"Python", "PyPy", "Ruby"})
                          ? source::Syntax::kPython
                          : source::Syntax::kCpp;
  std::string bare;
  for (const Grade::Listing& listing : row.grade.value().code)
    bare += source::bare_source(listing.text, syntax);
  return bare.empty() ? "" : run::sha256(bare);
}

Result row_without_attempt(const Student& student) {
  Result row{student.left_out.empty() ? "" : student.left_out.front().file};
  row.message = student.left_out.empty()
                    ? Message("grade.nothing")
                    : Message("grade.nothing-usable",
                              {{"file", row.name}, {"why", student.left_out.front().message}});
  return row;
}

/// How many folders right below the student's own have an attempt.
std::size_t folders_with(const std::vector<Submission>& attempts, const Student& student) {
  std::set<fs::path> folders;
  for (const StudentFile& each : student.files) {
    if (each.name.has_parent_path() &&
        std::ranges::count(attempts, each.file, &Submission::file) > 0)
      folders.insert(*each.name.begin());
  }
  return folders.size();
}

}  // namespace

Grading::Grading(std::vector<Student> students, Keep keep, bool strict)
    : students_(std::move(students)), strict_(strict) {
  for (Student& student : students_) {
    std::vector<Submission> attempts = attempts_of(student);
    counts_.push_back({attempts.size(), folders_with(attempts, student)});
    for (; keep == Keep::kLatest && attempts.size() > 1; attempts.pop_back())
      student.left_out.push_back({attempts.back().name, Message("skipped.earlier")});
    std::ranges::move(attempts, std::back_inserter(attempts_));
    ends_.push_back(attempts_.size());
  }
}

void Grading::start(std::vector<ScoredGroup> groups, OnRow on_row) {
  groups_ = std::move(groups);
  on_row_ = std::move(on_row);
  close_finished_students();
}

void Grading::add(Result result) {
  is_interrupted_ = is_interrupted_ || result.obstacle == Obstacle::kInterrupt;
  if (is_interrupted_) return;
  score(result, strict_, groups_, result.grade.emplace());
  open_.push_back(std::move(result));
  ++added_;
  close_finished_students();
}

void Grading::close_finished_students() {
  while (rows_.size() < students_.size() && ends_[rows_.size()] == added_) close(rows_.size());
}

void Grading::close(std::size_t index) {
  const Student& student = students_[index];
  std::vector<Result> results = std::exchange(open_, {});
  // Of equals the first is taken, which is the latest.
  const auto best = std::ranges::max_element(results, {}, [](const Result& each) {
    return std::pair(each.grade.value().score, each.verdict < Verdict::kCompileError);
  });
  Result row = results.empty() ? row_without_attempt(student) : *best;
  if (!row.grade) score(row, strict_, groups_, row.grade.emplace());
  Grade& grade = *row.grade;
  grade.student = student.name;
  grade.attempts = counts_[index].attempts;
  grade.folders = counts_[index].folders;
  grade.left_out = student.left_out;
  for (auto other = results.begin(); other != results.end(); ++other) {
    if (other == best) continue;
    grade.left_out.push_back(
        {other->name, Message("skipped.no-better", {{"code", code_of(other->verdict)},
                                                    {"score", other->grade.value().score}})});
  }
  // These would name a temporary file, or another student's.
  row.identity.file.clear();
  row.identity.same_as.clear();
  if (!results.empty()) grade.code = code_of_attempt(attempts_[added_ - (results.end() - best)]);
  if (std::string fingerprint = fingerprint_of(row); !fingerprint.empty())
    by_code_.emplace(std::move(fingerprint), index);
  Result& kept = rows_.emplace_back(row);
  kept.grade.value().code = {};
  kept.grade.value().code.shrink_to_fit();
  on_row_(row);
}

std::vector<Result> Grading::rows() const {
  std::vector<Result> rows = rows_;
  for (const auto& [fingerprint, index] : by_code_) {
    for (auto [other, end] = by_code_.equal_range(fingerprint); other != end; ++other) {
      if (other->second != index)
        rows[index].grade.value().identical.push_back(students_[other->second].name);
    }
  }
  return rows;
}

}  // namespace tiltjudge::classroom
