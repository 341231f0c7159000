// Looks a student of a download up among the people of a roster.
#pragma once

#include <map>
#include <set>

#include "harness/classroom/roster/roster.h"
#include "harness/classroom/student.h"

namespace tiltjudge::classroom {

/// Indexes into the people.
using People = std::set<std::size_t>;

struct Lookup {
  People by_id = {};
  People by_name = {};
  People by_group = {};
  bool is_part_of_a_name = false;  ///< Whether `by_name` leaves over what may be more of a name.
};

class Directory {
 public:
  Directory(const std::vector<Person>& people, const std::vector<Student>& students);

  Lookup find(const Student& student) const;

 private:
  using Index = std::map<std::string, People>;

  void add(const Person& person, std::size_t index);
  People within(const std::vector<std::string>& words, const Index& index, bool* is_part) const;

  Index ids_;
  Index bare_ids_;  ///< Without leading zeros, and addresses without their domain.
  Index names_;
  Index turned_names_;  ///< With their words in any rotation.
  Index groups_;
  std::set<std::string> common_words_;  ///< That most students have in the name of their entry.
};

}  // namespace tiltjudge::classroom
