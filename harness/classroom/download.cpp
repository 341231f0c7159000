#include "harness/classroom/download.h"

#include <fmt/format.h>

#include <algorithm>
#include <cstring>
#include <map>

#include "harness/classroom/shelves.h"
#include "harness/support/errors.h"

namespace tiltjudge::classroom {
namespace {

/// By form, name and id.
using Gathered = std::map<std::tuple<std::string, std::string, std::string>, Student>;

void gather(Student::Part part, Gathered& all) {
  const Owner& owner = part.owner;
  Student& student = all[{owner.form, owner.name, owner.id}];
  student.name = owner.name;
  student.parts.push_back(std::move(part));
}

/// Names that could be a coincidence join files only where those make a single program, so that
/// no score depends on the guess.
bool is_one_student(const Student& student, const Reading& reading) {
  if (student.parts.size() == 1 || student.owner().is_sure) return true;
  const TempFolder scratch(reading.scratch);
  const Work work = read_work(student, scratch.path(), reading.spelling);
  std::set<fs::path> names;
  for (const Student::Part& part : student.parts) names.insert(part.owner.own_name);
  return work.attempts.size() <= 1 && !work.has_unused_code && work.fault.empty() &&
         names.size() == student.parts.size();
}

/// A row for each entry, named as it is.
void add_one_by_one(const Student& doubted, std::vector<Student>& students) {
  for (const Student::Part& part : doubted.parts) {
    const Entry& entry = part.entry;
    Student student{entry.is_folder ? entry.name : fs::path(entry.name).stem().native(),
                    {{entry, plain_owner(entry)}}};
    if (doubted.parts.size() > 1) {
      const Student::Part& other = doubted.parts[&part == doubted.parts.data() ? 1 : 0];
      student.notes.push_back({"note.not-merged", {{"file", other.entry.shown}}});
    }
    students.push_back(std::move(student));
  }
}

/// A form that most of its files speak against was a coincidence for the others too.
std::vector<Student> students_among(const Gathered& all, const Reading& reading) {
  std::set<const Student*> doubted;
  std::map<std::string, std::ptrdiff_t> credit;
  for (const auto& [key, student] : all) {
    const bool is_one = is_one_student(student, reading);
    if (!is_one) doubted.insert(&student);
    credit[student.owner().form] += (is_one ? 1 : -1) * std::ssize(student.parts);
  }
  std::vector<Student> students;
  for (const auto& [key, student] : all) {
    const Owner& owner = student.owner();
    if (doubted.contains(&student) ||
        (!owner.is_sure && owner.form != kPlainForm && credit[owner.form] < 0)) {
      add_one_by_one(student, students);
    } else {
      students.push_back(student);
    }
  }
  return students;
}

/// Names by `rename` all students who share their name with another.
void tell_apart(std::vector<Student>& students,
                const std::function<std::string(const Student&, int use)>& rename) {
  std::map<std::string, int> uses;
  std::map<std::string, int> seen;
  for (const Student& student : students) ++uses[student.name];
  for (Student& student : students) {
    if (uses[student.name] > 1) student.name = rename(student, ++seen[student.name]);
  }
}

}  // namespace

Download read_download(const fs::path& path, const Reading& reading) {
  Download download;
  Gathered all;
  for (const Shelf& shelf : shelves_of(path, reading, download.skipped)) {
    const Owners owners = owners_on(shelf);
    const bool is_of_a_platform = shelf.is_mostly(owners);
    for (std::size_t index = 0; index < owners.size(); ++index) {
      const Entry& entry = shelf.entries[index];
      if (!owners[index] && entry.is_litter()) {
        download.skipped.push_back({entry.shown, Message("skipped.no-student")});
        continue;
      }
      const Owner owner = owners[index].value_or(plain_owner(entry));
      gather({entry, owner}, all);
      if (is_of_a_platform && !owners[index])
        all[{owner.form, owner.name, owner.id}].notes = {Message("note.other-form")};
    }
  }
  download.students = students_among(all, reading);
  if (download.students.empty()) throw InputError("error.no-student", {{"folder", path.native()}});
  return download;
}

void settle_names(std::vector<Student>& students) {
  tell_apart(students, [](const Student& student, int) {
    const std::string& id = student.owner().id;
    return id.empty() ? student.parts[0].entry.shown : fmt::format("{} ({})", student.name, id);
  });
  tell_apart(students, [](const Student& student, int use) {
    return fmt::format("{} #{}", student.name, use);
  });
  std::ranges::stable_sort(students, [](const Student& one, const Student& other) {
    return strverscmp(one.name.c_str(), other.name.c_str()) < 0;
  });
}

std::vector<Classroom::Form> forms_among(const std::vector<Student>& students) {
  std::map<std::string, std::size_t> counts;
  for (const Student& student : students) ++counts[student.owner().form];
  std::vector<Classroom::Form> forms;
  forms.reserve(counts.size());
  for (const auto& [id, count] : counts) forms.push_back({id, count});
  std::ranges::stable_sort(forms, std::greater(), &Classroom::Form::students);
  return forms;
}

}  // namespace tiltjudge::classroom
