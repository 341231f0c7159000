#include "harness/classroom/roster/directory.h"

#include <algorithm>
#include <utility>

namespace tiltjudge::classroom {
namespace {

/// Within a file's name, a shorter number is that of an exercise or a version.
constexpr std::size_t kShortestNumberWithin = 4;
constexpr std::size_t kMostWordsOfAName = 8;

/// Spreadsheets drop the zeros.
std::string bare_id(const std::string& id) {
  const std::string key = folded(id.substr(0, id.find('@')));
  return is_number(key) ? key.substr(std::min(key.find_first_not_of('0'), key.size() - 1)) : key;
}

People under_any(const std::vector<std::string>& keys, const std::map<std::string, People>& index) {
  People people;
  for (const std::string& key : keys) {
    if (const auto found = index.find(key); found != index.end() && !key.empty())
      people.insert(found->second.begin(), found->second.end());
  }
  return people;
}

template <typename Key>
std::vector<std::string> keys_of(std::vector<std::string> texts, Key key) {
  for (std::string& text : texts) text = key(text);
  return texts;
}

}  // namespace

Directory::Directory(const std::vector<Person>& people, const std::vector<Student>& students) {
  for (std::size_t index = 0; index < people.size(); ++index) add(people[index], index);
  std::map<std::string, std::size_t> uses;
  for (const Student& student : students) {
    const std::vector<std::string> words = folded_words(student.name);
    for (const std::string& word : std::set(words.begin(), words.end())) {
      if (2 * ++uses[word] > students.size()) common_words_.insert(word);
    }
  }
}

void Directory::add(const Person& person, std::size_t index) {
  for (const std::string& id : person.ids) {
    ids_[folded(id)].insert(index);
    bare_ids_[bare_id(id)].insert(index);
  }
  for (const std::string& name : person.names) {
    names_[folded(name)].insert(index);
    std::string key = folded(name);
    std::vector<std::string> words = folded_words(name);
    words.resize(std::min(words.size(), kMostWordsOfAName));
    for (const std::string& word : words) {
      turned_names_[key].insert(index);
      key.erase(0, word.size()).append(word);
    }
  }
  groups_[folded(person.group)].insert(index);
}

/// By the longest run of `words` that is a key.
People Directory::within(const std::vector<std::string>& words, const Index& index,
                         bool* is_part) const {
  // `su` may be the rest of a name, but not `v` in `v2`, nor a word that everybody has.
  const auto could_be_a_name = [&](std::size_t at) {
    return at < words.size() && words[at][0] >= 'a' && words[at][0] <= 'z' &&
           !common_words_.contains(words[at]) &&
           !(at + 1 < words.size() && is_number(words[at + 1]) && words[at + 1].size() <= 2);
  };
  People people;
  std::size_t longest = 0;
  for (std::size_t first = 0; first < words.size(); ++first) {
    std::string run;
    for (std::size_t last = first; last < words.size(); ++last) {
      run += words[last];
      const bool is_numeric = is_number(run);
      if (is_numeric && (last > first || run.size() < kShortestNumberWithin)) continue;
      const auto found = index.find(is_numeric ? bare_id(run) : run);
      if (found == index.end() || run.size() < longest) continue;
      if (run.size() > std::exchange(longest, run.size())) people.clear();
      people.insert(found->second.begin(), found->second.end());
      const bool is_latin = static_cast<unsigned char>(run[0]) < 0xE0;
      *is_part =
          is_latin && !is_numeric && (could_be_a_name(first - 1) || could_be_a_name(last + 1));
    }
  }
  return people;
}

Lookup Directory::find(const Student& student) const {
  const Owner& owner = student.owner();
  const std::vector<std::string> ids{owner.id, owner.login, student.name, owner.name};
  const std::vector<std::string> names =
      keys_of({student.name, owner.name, owner.full_name}, [](auto& name) { return folded(name); });
  const std::vector<std::string> words = folded_words(student.name);
  Lookup found{under_any(keys_of(ids, [](auto& id) { return folded(id); }), ids_),
               under_any(names, names_), under_any(names, groups_)};
  if (found.by_id.empty()) found.by_id = under_any(keys_of(ids, bare_id), bare_ids_);
  if (found.by_name.empty()) found.by_name = under_any(names, turned_names_);
  if (bool is_part = false; found.by_id.empty() && found.by_name.empty()) {
    found.by_id = within(words, bare_ids_, &is_part);
    // A login such as `kim` within `kim_minsu` is no id.
    if (is_part) found.by_id.clear();
  }
  if (found.by_name.empty()) found.by_name = within(words, turned_names_, &found.is_part_of_a_name);
  return found;
}

}  // namespace tiltjudge::classroom
