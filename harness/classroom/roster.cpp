#include "harness/classroom/roster.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cstring>
#include <map>
#include <set>

#include "harness/classroom/archives.h"
#include "harness/source/encoding.h"
#include "harness/support/display.h"
#include "harness/support/errors.h"
#include "harness/support/text.h"

namespace tiltjudge::classroom {
namespace {

/// Of archives within the class's own.
constexpr int kDeepestArchive = 3;

bool is_number(std::string_view text) {
  return !text.empty() && text.find_first_not_of("0123456789") == std::string_view::npos;
}

/// Removes what stands before the first underscore, and that, and returns it.
std::string_view take_field(std::string_view& text) {
  const std::string_view field = text.substr(0, text.find('_'));
  text.remove_prefix(std::min(text.size(), field.size() + 1));
  return field;
}

/// NAME_ID_assignsubmission_PLUGIN_FILE
std::optional<Owner> moodle_owner(std::string_view entry) {
  constexpr std::string_view kMark = "_assignsubmission_";
  const std::size_t mark = entry.find(kMark);
  if (mark == std::string_view::npos) return std::nullopt;
  std::string_view rest = entry.substr(mark + kMark.size());
  take_field(rest);
  const std::string_view head = entry.substr(0, mark);
  const std::size_t gap = head.rfind('_');
  if (gap == std::string_view::npos || !is_number(head.substr(gap + 1)))
    return Owner{std::string(head), "", std::string(rest)};
  return Owner{std::string(head.substr(0, gap)), std::string(head.substr(gap + 1)),
               std::string(rest)};
}

/// Canvas calls a file that is handed in again "Main-1.java".
std::string without_resubmission_number(const fs::path& own) {
  const std::string stem = own.stem();
  const std::size_t dash = stem.rfind('-');
  const bool is_numbered = dash != std::string::npos && dash > 0 && stem.size() - dash <= 3 &&
                           is_number(stem.substr(dash + 1));
  return is_numbered ? stem.substr(0, dash) + own.extension().native() : own.native();
}

/// name_[LATE_]USER_FILE_own.ext, or name_USER_text.html, where the name has no digits.
std::optional<Owner> canvas_owner(std::string_view entry) {
  const std::string_view name = take_field(entry);
  std::string_view user = take_field(entry);
  if (user == "LATE" || user == "late") user = take_field(entry);
  const bool is_typed = entry == "text.html" || entry == "link.html";
  const bool has_file = is_typed || is_number(take_field(entry));
  const bool is_a_name = !name.empty() && name != "boj" && name != "hw" &&
                         name.find_first_of("0123456789 ") == std::string_view::npos;
  if (!is_a_name || !is_number(user) || !has_file || entry.empty() || user == "13460")
    return std::nullopt;
  return Owner{std::string(name), std::string(user), without_resubmission_number(entry)};
}

/// Browsers number a second download "kim (1)".
std::string without_copy_number(std::string name) {
  const std::size_t open = name.rfind(" (");
  if (open != std::string::npos && open > 0 && name.ends_with(')') && name.size() - open <= 5 &&
      is_number(std::string_view(name).substr(open + 2, name.size() - open - 3)))
    name.resize(open);
  return name;
}

bool is_litter(const fs::path& file) {
  const std::string name = lower_case(file.filename().native());
  constexpr std::array kNames{"__macosx", "thumbs.db", "desktop.ini", "index.html"};
  return name.starts_with('.') || name.starts_with("readme") || name.ends_with(".csv") ||
         std::ranges::count(kNames, name) > 0;
}

/// The start of `path`, up to a folder that a package manager or a build fills. Empty if none.
fs::path generated_folder_of(const fs::path& path) {
  constexpr std::array kNames{"site-packages", "node_modules", "__pycache__", "CMakeFiles", "obj"};
  fs::path start;
  for (const fs::path& name : path.parent_path()) {
    start /= name;
    if (std::ranges::count(kNames, name) > 0) return start;
  }
  return {};
}

std::string readable_name(const fs::path& path) { return composed(source::decode(path.native())); }

std::vector<fs::path> entries_of(const fs::path& folder) {
  std::vector<fs::path> entries;
  std::error_code error;
  for (fs::directory_iterator it(folder, error), end; !error && it != end; it.increment(error))
    entries.push_back(it->path());
  if (error) throw cannot_read(folder, error);
  std::ranges::sort(entries);
  return entries;
}

/// Whether the names in `folder` are those of Moodle or Canvas, for several students.
bool is_a_download(const fs::path& folder) try {
  std::set<std::string> ids;
  for (const fs::path& entry : entries_of(folder)) {
    if (!is_litter(entry))
      ids.insert(owner_of(entry.filename(), fs::is_directory(fs::symlink_status(entry))).id);
  }
  return ids.size() > 1 && !ids.contains("");
} catch (const InputError&) {
  return false;  // It is reported with its student.
}

class RosterReader {
 public:
  explicit RosterReader(fs::path scratch) : scratch_(std::move(scratch)) {}

  Roster read(const fs::path& path) {
    std::error_code error;
    const bool is_folder = fs::is_directory(path, error);
    if (error) throw cannot_read(path, error);
    for (const fs::path& entry : entries_of(is_folder ? path : unpack_class(path, 0)))
      add_entry(entry, "");
    if (students_.empty()) throw InputError("error.no-student", {{"folder", path.native()}});
    return finish();
  }

 private:
  fs::path new_folder() { return scratch_ / std::to_string(folders_++); }

  /// The folder of the students, which may be wrapped in another, or in an archive.
  fs::path unpack_class(const fs::path& archive, int depth) {
    fs::path root = new_folder();
    std::vector<FileNote> left_out;
    try {
      if (depth > kDeepestArchive) throw too_deep();
      left_out = unpack(archive, root, room_);
    } catch (const InputError& error) {
      throw InputError("error.cannot-grade",
                       {{"file", depth == 0 ? archive.native() : archive.filename().native()},
                        {"cause", error.message()}});
    }
    std::vector<fs::path> entries = entries_of(root);
    std::erase_if(entries, is_litter);
    const std::string only = entries.size() == 1 ? entries[0].filename().native() : "";
    const bool is_wrapper = !only.empty() && !moodle_owner(only) && !canvas_owner(only);
    const bool is_wrapped =
        is_wrapper &&
        (fs::is_directory(entries[0]) ? holds_a_class(entries[0], archive)
                                      : is_archive(only) && is_archive_of_a_class(entries[0]));
    for (FileNote& note : left_out) add_left_out(std::move(note), is_wrapped ? only + '/' : "");
    if (!is_wrapped) return root;
    for (const fs::path& entry : entries_of(root)) {
      if (is_litter(entry)) add_entry(entry, "");
    }
    return fs::is_directory(entries[0]) ? entries[0] : unpack_class(entries[0], depth + 1);
  }

  /// A lone archive is the class unless it holds loose files alone, as one student's does.
  bool is_archive_of_a_class(const fs::path& archive) {
    const fs::path folder = new_folder();
    try {
      Room room = room_;
      unpack(archive, folder, room);
    } catch (const InputError&) {
      return true;
    }
    const bool is_class = holds_a_class(folder, "");
    remove_tree(folder);
    return is_class;
  }

  /// A lone folder with a file or two is one student's.
  static bool holds_a_class(const fs::path& folder, const fs::path& archive) {
    const std::vector<fs::path> entries = entries_of(folder);
    return entries.size() > 2 || stem_of_archive(archive) == folder.filename() ||
           std::ranges::any_of(entries, [](const fs::path& entry) {
             return fs::is_directory(entry) || is_archive(entry);
           });
  }

  static InputError too_deep() {
    return InputError("error.deep-archives", {{"most", kDeepestArchive}});
  }

  /// A student whose only entry was left out still gets a row.
  void add_left_out(FileNote note, const std::string& wrapper) {
    const fs::path name = note.file.starts_with(wrapper) ? note.file.substr(wrapper.size()) : "..";
    const std::string first = name.empty() ? ".." : name.begin()->native();
    if (name.is_absolute() || first.starts_with('.') || first.ends_with(':'))
      return skipped_.push_back(std::move(note));
    student(owner_of(first, name.has_parent_path())).left_out.push_back(std::move(note));
  }

  Student& student(const Owner& owner) { return students_[{owner.name, owner.id}]; }

  /// `above` is the folder within the class that it lies in.
  void add_entry(const fs::path& entry, const fs::path& above) {
    const std::string name = readable_name(entry.filename());
    const std::string shown = above / name;
    if (is_litter(entry)) return skipped_.push_back({shown, Message("skipped.no-student")});
    const bool is_folder = fs::is_directory(fs::symlink_status(entry));
    if (is_folder && above.empty() && is_a_download(entry)) {
      for (const fs::path& each : entries_of(entry)) add_entry(each, shown);
      return;
    }
    const Owner owner = owner_of(name, is_folder);
    if (is_folder) return add_folder(student(owner), {entry, shown, ""}, 0);
    add_file(student(owner), {entry, shown, owner.own_name}, 0);
  }

  void add_folder(Student& student, const StudentFile& folder, int depth) try {
    const auto within = [&](const fs::path& path) {
      return fs::path(readable_name(path.lexically_relative(folder.file)));
    };
    const auto leave_out = [&](const fs::path& path, Message why) {
      student.left_out.push_back({folder.shown / within(path), std::move(why)});
    };
    const Listing listing = list_below(folder.file);
    for (const auto& [path, reason] : listing.unlisted)
      leave_out(path, unlisted_folder(path, reason).message);
    for (const fs::path& path : listing.linked_folders) leave_out(path, Message("entry.link"));
    for (const fs::path& path : listing.hidden) leave_out(path, Message("skipped.hidden"));
    std::set<fs::path> generated;
    for (const fs::path& path : listing.files) {
      const fs::path name = within(path);
      const fs::path above = generated_folder_of(name);
      if (above.empty()) {
        add_file(student, {path, folder.shown / name, folder.name / name}, depth);
      } else if (generated.insert(above).second) {
        student.left_out.push_back({folder.shown / above, Message("skipped.generated")});
      }
    }
  } catch (const InputError& error) {
    student.left_out.push_back({folder.shown, error.message()});
  }

  void add_file(Student& student, StudentFile file, int depth) try {
    if (fs::is_symlink(file.file)) throw InputError(Message("entry.link"));
    if (!fs::is_regular_file(file.file)) throw InputError(Message("skipped.irregular"));
    if (!is_archive(file.file)) return student.files.push_back(std::move(file));
    if (depth >= kDeepestArchive) throw too_deep();
    const fs::path folder = new_folder();
    for (FileNote& note : unpack_within(file.file, folder))
      student.left_out.push_back({file.shown + '/' + note.file, std::move(note.message)});
    add_folder(student, {folder, file.shown, file.name}, depth + 1);
  } catch (const InputError& error) {
    student.left_out.push_back({file.shown, error.message()});
  }

  /// One student's archive cannot use up the room of the others.
  std::vector<FileNote> unpack_within(const fs::path& archive, const fs::path& folder) {
    const Room before{std::min(room_.bytes, kRoomOfAStudent.bytes),
                      std::min(room_.entries, kRoomOfAStudent.entries)};
    Room room = before;
    try {
      std::vector<FileNote> left_out = unpack(archive, folder, room);
      room_.bytes -= before.bytes - room.bytes;
      room_.entries -= before.entries - room.entries;
      return left_out;
    } catch (const InputError&) {
      remove_tree(folder);
      throw;
    }
  }

  Roster finish() {
    std::map<std::string, int> uses;
    for (const auto& [key, student] : students_) ++uses[key.first];
    Roster roster{{}, std::move(skipped_)};
    for (auto& [key, student] : students_) {
      const auto& [name, id] = key;
      student.name = uses[name] > 1 && !id.empty() ? fmt::format("{} ({})", name, id) : name;
      roster.students.push_back(std::move(student));
    }
    std::ranges::stable_sort(roster.students, [](const Student& one, const Student& other) {
      return strverscmp(one.name.c_str(), other.name.c_str()) < 0;
    });
    return roster;
  }

  fs::path scratch_;
  Room room_;
  int folders_ = 0;
  std::map<std::pair<std::string, std::string>, Student> students_;
  std::vector<FileNote> skipped_;
};

}  // namespace

Owner owner_of(const std::string& entry, bool is_folder) {
  std::optional<Owner> owner = moodle_owner(entry);
  if (!owner && !is_folder) owner = canvas_owner(entry);
  if (owner && owner->own_name.empty() && !is_folder) owner->own_name = entry;
  if (owner) return *owner;
  if (is_folder) return {entry};
  return {without_copy_number(is_archive(entry) ? stem_of_archive(entry)
                                                : fs::path(entry).stem().native()),
          "", entry};
}

Roster read_roster(const fs::path& path, const fs::path& scratch) {
  return RosterReader(scratch).read(path);
}

}  // namespace tiltjudge::classroom
