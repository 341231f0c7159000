#include "harness/classroom/roster/matching.h"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "harness/classroom/download.h"
#include "harness/classroom/roster/directory.h"

namespace tiltjudge::classroom {
namespace {

enum class Ground : std::uint8_t { kNone, kDoubtful, kName, kId, kGroup };

/// What one student's names say, before those of the others are heard.
struct Claim {
  People people = {};
  Ground ground = Ground::kNone;
  const char* doubt = nullptr;  ///< The id of a message.
};

People common_to(const People& one, const People& other) {
  People both;
  std::ranges::set_intersection(one, other, std::inserter(both, both.end()));
  return both;
}

class Matcher {
 public:
  Matcher(std::vector<Student>& students, const std::vector<Person>& people)
      : students_(students), people_(people) {
    const Directory directory(people, students);
    std::vector<Lookup> lookups;
    lookups.reserve(students.size());
    for (const Student& student : students) lookups.push_back(directory.find(student));
    weigh_ids(lookups);
    for (std::size_t index = 0; index < students.size(); ++index)
      claims_.push_back(claim_of(students[index], lookups[index]));
    for (const Person& person : people) ++name_uses_[person.name];
  }

  RosterGaps run() {
    std::map<std::size_t, std::vector<std::size_t>> claimants;
    for (std::size_t index = 0; index < claims_.size(); ++index) {
      const Claim& claim = claims_[index];
      for (const std::size_t person : claim.people) {
        std::vector<std::size_t>& rivals = claimants[person];
        if (claim.ground != Ground::kNone) rivals.push_back(index);
      }
    }
    RosterGaps gaps;
    for (std::size_t person = 0; person < people_.size(); ++person) {
      if (!claimants.contains(person)) gaps.absent.push_back(name_of(person));
      if (!claimants[person].empty()) award(person, claimants[person]);
    }
    for (std::size_t index = 0; index < claims_.size(); ++index) note_doubt(index);
    std::erase_if(students_, [](const Student& student) { return student.parts.empty(); });
    settle_names(students_);
    for (Student& student : students_) move_gaps(student, gaps);
    return gaps;
  }

 private:
  /// A platform's own numbers may meet a roster's by chance, and then the names speak against them.
  void weigh_ids(const std::vector<Lookup>& lookups) {
    int agreeing = 0;
    int differing = 0;
    for (const Lookup& found : lookups) {
      if (found.by_id.empty() || found.by_name.empty()) continue;
      ++(common_to(found.by_id, found.by_name).empty() ? differing : agreeing);
    }
    believes_ids_ = differing <= std::max(agreeing, 1);
    shares_ids_ = agreeing > differing;
  }

  /// Whether it has a number in the place of the person's, which then is not theirs.
  bool has_other_id(const Student& student, const Person& person) const {
    const auto is_like_theirs = [&](const std::string& word) {
      return is_number(word) && std::ranges::any_of(person.ids, [&](const std::string& id) {
               return is_number(id) && id.size() == word.size();
             });
    };
    return shares_ids_ && !person.ids.empty() &&
           (!student.owner().id.empty() ||
            std::ranges::any_of(folded_words(student.name), is_like_theirs));
  }

  Claim claim_of(const Student& student, Lookup found) const {
    if (found.by_name.empty() && !found.by_group.empty()) return {found.by_group, Ground::kGroup};
    if (!believes_ids_) found.by_id.clear();
    const People both = common_to(found.by_id, found.by_name);
    const People& people = !both.empty() ? both : found.by_id.empty() ? found.by_name : found.by_id;
    if (people.size() != 1)
      return {people, Ground::kNone, people.empty() ? "match.nobody" : "match.several"};
    if (!found.by_id.empty()) {
      if (both.empty() && !found.by_name.empty() && !found.is_part_of_a_name)
        return {people, Ground::kDoubtful, "match.other-name"};
      return {people, Ground::kId};
    }
    if (found.is_part_of_a_name) return {people, Ground::kDoubtful, "match.part-of-name"};
    if (has_other_id(student, people_[*people.begin()]))
      return {people, Ground::kDoubtful, "match.other-id"};
    return {people, Ground::kName};
  }

  std::string name_of(std::size_t index) const {
    const Person& person = people_[index];
    return name_uses_.at(person.name) > 1 && !person.ids.empty()
               ? fmt::format("{} ({})", person.name, person.ids[0])
               : person.name;
  }

  /// Two that a platform tells apart stay two, and so do namesakes that are only guessed at.
  void award(std::size_t person, std::vector<std::size_t> rivals) {
    const auto ground_of = [&](std::size_t index) { return claims_[index].ground; };
    const auto has_id = [&](std::size_t index) { return !students_[index].owner().id.empty(); };
    const Ground best = ground_of(std::ranges::max(rivals, {}, ground_of));
    const auto is_best = [&](std::size_t index) { return ground_of(index) == best; };
    std::vector<std::size_t> winners;
    std::ranges::copy_if(rivals, std::back_inserter(winners), [&](std::size_t index) {
      return is_best(index) ||
             (best == Ground::kId && ground_of(index) == Ground::kName && !has_id(index));
    });
    if (std::ranges::count_if(winners, has_id) > 1 ||
        (winners.size() > 1 && best != Ground::kId && best != Ground::kName))
      winners.clear();
    for (const std::size_t index : rivals) {
      if (std::ranges::count(winners, index) == 0) claims_[index].doubt = "match.contested";
    }
    if (winners.empty()) return;
    std::stable_partition(winners.begin(), winners.end(), has_id);
    Student& student = students_[winners[0]];
    student.roster_rows.push_back(people_[person].row);
    if (best == Ground::kId || best == Ground::kName) student.name = name_of(person);
    if (winners.size() > 1) join(winners);
  }

  /// Each one's files keep to a folder of their own.
  void join(const std::vector<std::size_t>& indexes) {
    std::vector<Student::Part> parts;
    for (const std::size_t index : indexes) {
      for (Student::Part& part : std::exchange(students_[index].parts, {})) {
        part.owner.own_name = std::to_string(index) / part.owner.own_name;
        // What came by another way than the platform is taken to have come later.
        if (part.owner.handed_in == 0) part.owner.handed_in = INT64_MAX;
        parts.push_back(std::move(part));
      }
    }
    students_[indexes[0]].parts = std::move(parts);
  }

  void note_doubt(std::size_t index) {
    const Claim& claim = claims_[index];
    Student& student = students_[index];
    if (!student.roster_rows.empty()) student.notes.clear();
    if (claim.doubt == nullptr) return;
    Messages rows;
    for (const std::size_t person : claim.people)
      rows.push_back({"match.row", {{"name", name_of(person)}, {"row", people_[person].row + 1}}});
    student.notes.push_back({claim.doubt, {{"rows", rows}}});
  }

  static void move_gaps(Student& student, RosterGaps& gaps) {
    if (student.notes.empty() || !student.notes.back().id().starts_with("match.")) return;
    if (student.notes.back().id() == "match.nobody") {
      gaps.strangers.push_back(student.name);
    } else {
      gaps.doubtful.push_back({student.name, student.notes.back()});
    }
    student.notes.pop_back();
  }

  std::vector<Student>& students_;
  const std::vector<Person>& people_;
  std::vector<Claim> claims_;
  std::map<std::string, int> name_uses_;
  bool believes_ids_ = true;
  bool shares_ids_ = false;  ///< Whether the download's ids are seen to be the roster's.
};

}  // namespace

RosterGaps match(std::vector<Student>& students, const std::vector<Person>& people) {
  return Matcher(students, people).run();
}

}  // namespace tiltjudge::classroom
