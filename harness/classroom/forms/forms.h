// The ways in which platforms name what they hand a teacher.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "harness/findings/file_note.h"
#include "harness/support/files.h"

namespace tiltjudge::classroom {

/// A file or a folder at the top of a class.
struct Entry {
  fs::path path;  ///< Nothing is there if its archive left it out.
  std::string name;
  bool is_folder = false;
  std::string shown = {};               ///< Its path within the class.
  std::vector<FileNote> left_out = {};  ///< Of it, by the archive that it came in.

  /// Whether its name alone makes it nobody's work.
  bool is_litter() const;
};

/// What a form says of an entry. Entries with one form, name and id are one student's.
struct Owner {
  std::string name;
  std::string id = {};
  fs::path own_name = {};      ///< Among the student's files.
  std::int64_t handed_in = 0;  ///< Higher is later.
  /// Otherwise the names could have come about in another way, and the files must bear them out.
  bool is_sure = true;
  bool is_receipt = false;
  std::string login = {};
  std::string full_name = {};
  std::string form = {};
};

/// For each entry. Nothing for one that is not of the form.
using Owners = std::vector<std::optional<Owner>>;

/// The entries of one folder. A form looks at all of them before it claims any.
struct Shelf {
  std::string name;
  std::vector<Entry> entries;

  template <typename Parse>
  Owners each(Parse parse) const {
    Owners owners;
    for (const Entry& entry : entries) owners.push_back(parse(entry));
    return owners;
  }

  /// Whether more entries have an owner than lack one, litter aside.
  bool is_mostly(const Owners& owners) const;
};

Owners moodle_owners(const Shelf& shelf);
Owners blackboard_owners(const Shelf& shelf);
Owners brightspace_owners(const Shelf& shelf);
Owners canvas_owners(const Shelf& shelf);
Owners ilias_owners(const Shelf& shelf);
Owners github_owners(const Shelf& shelf);
Owners google_owners(const Shelf& shelf);

/// By the first form that claims each, with its id in `Owner::form`.
Owners owners_on(const Shelf& shelf);

/// The form of an entry that is named by its student, or by nobody.
inline constexpr const char* kPlainForm = "plain";
Owner plain_owner(const Entry& entry);

/// The HTML that a student typed into Blackboard, from its receipt. Empty if there is none.
std::string typed_into_receipt(std::string_view receipt);

/// How many different values the owners have in `field`.
std::size_t count_of(const Owners& owners, std::string Owner::*field);

/// The longest start of all `names` that ends in `separator` and leaves something of each.
std::string shared_start(const std::vector<std::string>& names, char separator);

/// "kim" for "kim (1)" and "kim(1)", as browsers and drives number a second file of one name.
std::string without_copy_number(std::string stem);

}  // namespace tiltjudge::classroom
