#include "harness/classroom/grading.h"

#include <algorithm>
#include <set>
#include <utility>

#include "harness/judge/identical_files.h"
#include "harness/run/build/digest.h"
#include "harness/submissions/attachments.h"
#include "harness/support/interrupt.h"
#include "harness/support/packing.h"

namespace tiltjudge::classroom {
namespace {

void attach(const std::vector<std::string>& also, Attempt& attempt) {
  for (Attachment& each : submissions::attachments_of(attempt.submission.file, also)) {
    attempt.digest =
        run::sha256(packed(attempt.digest, each.name, each.is_compiled, read_file(each.file)));
    attempt.submission.attachments.push_back(std::move(each));
  }
}

Result row_without_attempt(const Work& work) {
  const auto telling = std::ranges::min_element(work.left_out, {}, [](const FileNote& note) {
    return note.message.id() == "skipped.receipt" || note.message.id() == "skipped.hidden";
  });
  if (telling == work.left_out.end()) return {.name = "", .message = Message("grade.nothing")};
  return {
      .name = telling->file,
      .message = {"grade.nothing-usable", {{"file", telling->file}, {"why", telling->message}}}};
}

/// Of equals the first is taken, which is the latest. One that could not be judged may have been
/// the best, unless another has full marks.
std::size_t index_of_best(const std::vector<Result>& results) {
  const auto rank = [](const Result& each) {
    const std::optional<int>& score = each.grade.value().score;
    return std::tuple(score == 100, !score, score, each.verdict < Verdict::kCompileError);
  };
  return std::ranges::max_element(results, {}, rank) - results.begin();
}

FileNote note_on_other(const Result& attempt) {
  const std::optional<int>& score = attempt.grade.value().score;
  if (!score) return {attempt.name, attempt.message};
  return {attempt.name,
          Message("skipped.no-better", {{"code", code_of(attempt.verdict)}, {"score", *score}})};
}

/// The helpers of the attempts that do not count.
void leave_out_other_files(const Work& work, Grade& grade) {
  std::set<std::string> listed(grade.files.begin(), grade.files.end());
  for (const FileNote& note : grade.left_out) listed.insert(note.file);
  for (const Attempt& attempt : work.attempts) {
    for (const std::string& file : attempt.files) {
      if (listed.insert(file).second && file != attempt.files[0])
        grade.left_out.push_back({file, Message("skipped.other-attempt")});
    }
  }
}

std::string key_of_examined(const std::string& key, const Plan& plan) {
  return run::sha256(packed(key, plan.finds_suspects));
}

}  // namespace

Grading::Grading(std::vector<Student> students, const Reading& reading, Keep keep,
                 const std::vector<std::string>& also) {
  for (Student& student : students) {
    Work work =
        read_work(student, reading.scratch / std::to_string(members_.size()), reading.spelling);
    for (Attempt& attempt : work.attempts) attach(also, attempt);
    if (work.folders > 1)
      student.notes.push_back({"note.several-folders", {{"folders", work.folders}}});
    const std::size_t all = work.attempts.size();
    const std::size_t judged = keep == Keep::kLatest ? std::min<std::size_t>(all, 1) : all;
    for (std::size_t index = all; index-- > judged;)
      work.left_out.push_back({work.attempts[index].submission.name, Message("skipped.earlier")});
    members_.push_back({std::move(student), std::move(work), std::vector<std::string>(judged)});
  }
}

std::vector<fs::path> Grading::files() const {
  std::vector<fs::path> files;
  for (const Member& member : members_) {
    for (const Attempt& attempt : member.work.attempts) files.push_back(attempt.submission.file);
  }
  return files;
}

void Grading::judge(const Setting& setting, const OnProgress& on_progress) {
  std::vector<std::string> keys;
  std::vector<Submission> fresh;
  for (Member& member : members_) {
    for (std::size_t index = 0; index < member.keys.size(); ++index) {
      const Attempt& attempt = member.work.attempts[index];
      const std::string& key = member.keys[index] = setting.kept.key_of(attempt);
      if (results_.contains(key) || recall(key, setting)) continue;
      keys.push_back(key);
      fresh.push_back(attempt.submission);
    }
  }
  for (Member& member : members_) make_row(member, setting);
  Plan plan = setting.plan;
  plan.examines_failures = false;
  std::size_t done = 0;
  on_progress(done, fresh.size());
  judge_each(fresh, setting.programs, setting.problem, plan, [&](std::size_t index, Result result) {
    if (result.obstacle == Obstacle::kInterrupt) return;
    setting.kept.keep(keys[index], result);
    take(keys[index], std::move(result), setting);
    on_progress(++done, fresh.size());
  });
}

void Grading::examine(const Setting& setting, const OnProgress& on_progress) {
  std::vector<std::string> keys;
  std::vector<Submission> fresh;
  std::vector<Result> results;
  for (const Member& member : members_) {
    const std::optional<Result>& row = member.row;
    if (!row || !row->counterexample || row->diagnosis.is_other_program ||
        row->obstacle != Obstacle::kNone || !examined_.insert(member.keys[member.counted]).second)
      continue;
    const std::string& key = member.keys[member.counted];
    keys.push_back(key);
    fresh.push_back(member.work.attempts[member.counted].submission);
    results.push_back(result_of_copy(results_.at(key).value(), fresh.back()));
    results.back().seconds = row->seconds;
  }
  std::size_t done = 0;
  on_progress(done, fresh.size());
  examine_failures(fresh, results, setting.programs, setting.problem, setting.plan,
                   [&](std::size_t index, Result result) {
                     if (interrupted()) return;
                     setting.kept.keep(key_of_examined(keys[index], setting.plan), result);
                     take(keys[index], std::move(result), setting);
                     on_progress(++done, fresh.size());
                   });
}

bool Grading::recall(const std::string& key, const Setting& setting) {
  std::optional<Result>& result = results_[key];
  result = setting.kept.find(key_of_examined(key, setting.plan));
  if (result) examined_.insert(key);
  if (!result) result = setting.kept.find(key);
  return result.has_value();
}

void Grading::take(const std::string& key, Result result, const Setting& setting) {
  results_[key] = std::move(result);
  for (Member& member : members_) {
    if (std::ranges::count(member.keys, key) > 0) make_row(member, setting);
  }
}

/// Does nothing until all of their attempts have a result.
void Grading::make_row(Member& member, const Setting& setting) const {
  const Work& work = member.work;
  std::vector<Result> results;
  for (const std::string& key : member.keys) {
    const std::optional<Result>& judged = results_.at(key);
    if (!judged) return;
    Result& own =
        results.emplace_back(result_of_copy(*judged, work.attempts[results.size()].submission));
    own.seconds = judged->seconds;
    own.identity = {judged->identity.language};  // The rest would name another student's file.
    own.grade = scored(own, setting.strict, setting.groups);
  }
  member.counted = index_of_best(results);
  Result row = results.empty() ? row_without_attempt(work) : results[member.counted];
  Grade grade = results.empty() ? scored(row, setting.strict, setting.groups) : row.grade.value();
  if (!work.fault.empty() && grade.score != 100) {
    grade.score.reset();
    row.message = work.fault;
  }
  grade.student = member.student.name;
  grade.notes = member.student.notes;
  grade.roster_rows = member.student.roster_rows;
  grade.attempts = work.attempts.size();
  grade.left_out = work.left_out;
  if (!results.empty()) {
    grade.files = work.attempts[member.counted].files;
    grade.fingerprint = work.attempts[member.counted].fingerprint;
  }
  for (std::size_t index = 0; index < results.size(); ++index) {
    if (index != member.counted) grade.left_out.push_back(note_on_other(results[index]));
  }
  leave_out_other_files(work, grade);
  row.grade = std::move(grade);
  member.row = std::move(row);
  member.has_changed = true;
}

std::vector<Result> Grading::rows() const {
  std::vector<Result> rows;
  for (const Member& member : members_) {
    if (member.row) rows.push_back(*member.row);
  }
  mark_identical(rows);
  return rows;
}

void mark_identical(std::vector<Result>& rows) {
  std::map<std::string, std::vector<Grade*>> by_code;
  for (Result& row : rows) by_code[row.grade.value().fingerprint].push_back(&row.grade.value());
  by_code.erase("");
  for (const auto& [fingerprint, alike] : by_code) {
    for (Grade* one : alike) {
      one->identical.clear();
      for (const Grade* other : alike) {
        if (other != one) one->identical.push_back(other->student);
      }
    }
  }
}

void Grading::take_changed_rows(const std::function<void(Result)>& take) {
  for (Member& member : members_) {
    if (!std::exchange(member.has_changed, false)) continue;
    Result row = member.row.value();
    try {
      if (!member.keys.empty())
        row.grade.value().code = code_of_attempt(member.work.attempts[member.counted].submission);
    } catch (const InputError&) {
      row.grade.value().code.clear();  // It has gone since it was judged.
    }
    take(std::move(row));
  }
}

}  // namespace tiltjudge::classroom
