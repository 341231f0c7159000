#include "harness/classroom/shelves.h"

#include <algorithm>
#include <array>
#include <map>

#include "harness/classroom/apart.h"
#include "harness/classroom/archives.h"
#include "harness/support/errors.h"
#include "harness/support/text.h"

namespace tiltjudge::classroom {
namespace {

/// Of archives within the class's own, and of folders around a download.
constexpr int kDeepestArchive = 3;
constexpr int kDeepestWrapper = 4;
/// For an archive that may be a student's, or the download of a section.
constexpr Room kRoomToLook{std::uintmax_t{256} << 20, 20'000};

/// Null unless there is one entry, litter aside.
const Entry* only_entry(const Shelf& shelf) {
  const auto is_work = [](const Entry& entry) { return !entry.is_litter(); };
  return std::ranges::count_if(shelf.entries, is_work) == 1
             ? &*std::ranges::find_if(shelf.entries, is_work)
             : nullptr;
}

bool is_packed(const Entry& entry) {
  return !entry.is_folder && is_archive(entry.name) && entry.left_out.empty() &&
         fs::is_regular_file(fs::symlink_status(entry.path));
}

/// What a teacher would call the folder of a class, and no student their own.
bool is_named_for_a_class(const std::string& name) {
  constexpr std::array kNames{"submissions", "abgaben", "students", "제출", "제출물"};
  return std::ranges::count(kNames, lower_case(name)) > 0;
}

/// Three or more folders or archives and nothing else, none named as a part or version of a
/// project.
bool has_a_folder_each(const Shelf& shelf) {
  constexpr std::array kOwnWords{"src", "test", "tests", "include", "lib",     "docs",
                                 "old", "v",    "try",   "attempt", "version", "venv"};
  int folders = 0;
  for (const Entry& entry : shelf.entries) {
    if (entry.is_litter()) continue;
    const std::vector<std::string> words = folded_words(entry.name);
    if (!(entry.is_folder || is_archive(entry.name)) ||
        (!words.empty() && std::ranges::count(kOwnWords, words[0]) > 0))
      return false;
    ++folders;
  }
  return folders > 2;
}

/// A lone folder with a file or two is one student's.
bool could_be_a_class(const Shelf& shelf) {
  return shelf.entries.size() > 2 || std::ranges::any_of(shelf.entries, [](const Entry& entry) {
           return entry.is_folder || is_archive(entry.name);
         });
}

class ShelfFinder {
 public:
  ShelfFinder(const Reading& reading, std::vector<FileNote>& skipped)
      : reading_(reading), skipped_(skipped) {}

  std::vector<Shelf> find(const fs::path& path) {
    std::error_code error;
    const bool is_folder = fs::is_directory(path, error);
    if (error) throw cannot_read(path, error);
    const std::string name = reading_.spelling(fs::weakly_canonical(path).filename().native());
    if (is_folder) {
      add(list({path, name, true}), 0);
    } else {
      add_archive({path, name}, path, 0);
    }
    return std::move(shelves_);
  }

 private:
  /// With the entries that only its archive's notes tell of.
  Shelf list(const Entry& folder) const {
    std::map<std::string, Entry> entries;
    std::error_code error;
    for (fs::directory_iterator it(folder.path, error), end; !error && it != end;
         it.increment(error))
      entries[it->path().filename()] = {it->path(),
                                        reading_.spelling(it->path().filename().native()),
                                        fs::is_directory(it->symlink_status())};
    if (error && folder.left_out.empty()) throw cannot_read(folder.path, error);
    for (const FileNote& note : folder.left_out) {
      const fs::path way = note.file.substr(
          std::min(folder.shown.empty() ? 0 : folder.shown.size() + 1, note.file.size()));
      const std::string first = way.empty() ? "." : way.begin()->native();
      entries.emplace(first, Entry{folder.path / first, first, way.has_parent_path()})
          .first->second.left_out.push_back(note);
    }
    Shelf shelf{folder.name, {}};
    for (auto& [name, entry] : entries) {
      entry.shown = fs::path(folder.shown) / entry.name;
      shelf.entries.push_back(std::move(entry));
    }
    return shelf;
  }

  /// Of a folder that may be a student's, who is then told why it cannot be read.
  Shelf look_into(const Entry& folder) const try {
    return list(folder);
  } catch (const InputError&) {
    return {};
  }

  /// The folder with what `archive` holds.
  Entry open(const Entry& archive, Room& room) {
    Entry folder{reading_.scratch / ("class-" + std::to_string(opened_++)),
                 stem_of_archive(archive.name), true, archive.shown};
    for (FileNote& note : unpack(archive.path, folder.path, room, reading_.spelling)) {
      const bool is_outside = note.message.id() == "entry.outside";
      if (!archive.shown.empty()) note.file.insert(0, archive.shown + '/');
      (is_outside ? skipped_ : folder.left_out).push_back(std::move(note));
    }
    return folder;
  }

  /// Whether a platform's names for `least` students fill it, or a folder that it wraps.
  bool is_a_download(const Shelf& shelf, std::size_t least, int depth = 0) const {
    const Owners owners = owners_on(shelf);
    const bool is_sure =
        std::ranges::any_of(owners, [](const auto& owner) { return owner && owner->is_sure; });
    const bool has_ids = count_of(owners, &Owner::id) > 1;
    const std::size_t students =
        std::max(count_of(owners, &Owner::name), is_sure ? count_of(owners, &Owner::id) : 0);
    if (shelf.is_mostly(owners))
      return is_sure ? students >= least : students > 1 && (has_ids || least == 1);
    const Entry* only = only_entry(shelf);
    return only != nullptr && only->is_folder && depth < kDeepestWrapper &&
           is_a_download(look_into(*only), least, depth + 1);
  }

  /// As `test` says of what an archive holds, which may be a student's.
  template <typename Test>
  bool peek_into(const Entry& archive, Room room, Test test, bool if_unreadable) try {
    const fs::path folder = reading_.scratch / ("class-" + std::to_string(opened_));
    const std::shared_ptr<void> removal(nullptr, [&](void*) { remove_tree(folder); });
    return !done_apart([&] { return test(list(open(archive, room))) ? "yes" : ""; }).empty();
  } catch (const HarnessError&) {
    return if_unreadable;
  }

  void add_archive(const Entry& archive, const std::string& called, int depth) {
    Shelf shelf;
    try {
      if (depth > kDeepestArchive)
        throw InputError("error.deep-archives", {{"most", kDeepestArchive}});
      shelf = list(open(archive, room_));
    } catch (const InputError& error) {
      throw InputError("error.cannot-grade", {{"file", called}, {"cause", error.message()}});
    }
    const Entry* only = only_entry(shelf);
    if (only == nullptr || owners_on(shelf)[only - shelf.entries.data()]) return add(shelf, depth);
    if (is_packed(*only) && peek_into(*only, room_, could_be_a_class, true))
      return add_archive(unwrapped(shelf, *only), only->name, depth + 1);
    const bool is_wrapper =
        only->is_folder && (only->name == shelf.name || could_be_a_class(look_into(*only)));
    add(is_wrapper ? list(unwrapped(shelf, *only)) : shelf, depth);
  }

  /// `only`, with names that leave it out. What lies beside it is skipped.
  Entry unwrapped(const Shelf& shelf, const Entry& only) {
    for (const Entry& entry : shelf.entries) {
      if (&entry != &only) skipped_.push_back({entry.shown, Message("skipped.no-student")});
    }
    Entry inner = only;
    inner.shown = fs::path(only.shown).parent_path();
    for (FileNote& note : inner.left_out)
      note.file = fs::path(inner.shown) / fs::path(note.file).lexically_relative(only.shown);
    return inner;
  }

  bool wraps_a_class(const Entry& entry, bool is_alone) {
    const std::size_t least = is_alone ? 1 : 2;
    const auto is_class = [&](const Shelf& shelf) { return is_a_download(shelf, least); };
    if (is_packed(entry)) return peek_into(entry, kRoomToLook, is_class, false);
    if (!entry.is_folder) return false;
    const Shelf inner = look_into(entry);
    return is_class(inner) || (is_alone && leads_to_a_class(inner));
  }

  bool leads_to_a_class(const Shelf& shelf, int depth = 0) const {
    if (is_named_for_a_class(shelf.name) || has_a_folder_each(shelf)) return true;
    const Entry* only = only_entry(shelf);
    return only != nullptr && only->is_folder && depth < kDeepestWrapper &&
           leads_to_a_class(look_into(*only), depth + 1);
  }

  void add(Shelf shelf, int depth) {
    std::erase_if(shelf.entries, [&](const Entry& entry) {
      if (!reading_.is_own(entry.path)) return false;
      skipped_.push_back({entry.shown, Message("skipped.own")});
      return true;
    });
    const Owners owners = owners_on(shelf);
    Shelf rest{shelf.name, {}};
    for (std::size_t index = 0; index < owners.size(); ++index) {
      const Entry& entry = shelf.entries[index];
      if (owners[index] || entry.is_litter() || depth > kDeepestWrapper ||
          !wraps_a_class(entry, &entry == only_entry(shelf))) {
        rest.entries.push_back(entry);
      } else {
        entry.is_folder ? add(list(entry), depth + 1) : add_archive(entry, entry.shown, depth + 1);
      }
    }
    shelves_.push_back(std::move(rest));
  }

  const Reading& reading_;
  std::vector<FileNote>& skipped_;
  std::vector<Shelf> shelves_;
  Room room_;
  int opened_ = 0;
};

}  // namespace

std::vector<Shelf> shelves_of(const fs::path& path, const Reading& reading,
                              std::vector<FileNote>& skipped) {
  return ShelfFinder(reading, skipped).find(path);
}

}  // namespace tiltjudge::classroom
