#include "harness/classroom/student.h"

#include <unistd.h>

#include <algorithm>
#include <array>

#include "harness/classroom/apart.h"
#include "harness/classroom/archives.h"
#include "harness/classroom/attempts.h"
#include "harness/run/build/digest.h"
#include "harness/source/encoding.h"
#include "harness/source/fingerprint.h"
#include "harness/support/packing.h"
#include "harness/support/text.h"

namespace tiltjudge::classroom {
namespace {

constexpr int kDeepestOwnArchive = 3;
/// A student's archives together may take so many times the room of one.
constexpr int kMostFullArchives = 4;
constexpr std::size_t kLargestListing = 1 << 20;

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

std::string fingerprint_of(const Submission& attempt) {
  const auto dialect =
      attempt.text ? run::dialect_named(attempt.language) : run::dialect_by_extension(attempt.file);
  const bool has_hashes = dialect && holds_any(dialect->language->name, {"Python", "PyPy", "Ruby"});
  std::string bare;
  for (const Grade::Listing& listing : code_of_attempt(attempt))
    bare += source::bare_source(listing.text,
                                has_hashes ? source::Syntax::kPython : source::Syntax::kCpp);
  return bare.empty() ? "" : run::sha256(bare);
}

class WorkReader {
 public:
  WorkReader(fs::path scratch, const Spelling& spelling)
      : scratch_(std::move(scratch)), spelling_(spelling) {}

  Work read(const Student& student) {
    for (const auto& [entry, owner] : student.parts) add_part(entry, owner);
    for (Submission& submission : attempts_among(files_, work_.left_out))
      add_attempt(std::move(submission));
    work_.has_unused_code = std::ranges::any_of(work_.left_out, [](const FileNote& note) {
      return note.message.id() == "skipped.unused" || note.message.id() == "skipped.tool";
    });
    if (student.parts.size() == 1 && student.owner().form == kPlainForm)
      work_.folders = folders_.size();
    for (const fs::path& file : list_below(scratch_).files) {
      if (!used_.contains(file)) remove_tree(file);
    }
    return std::move(work_);
  }

 private:
  void leave_out(const std::string& shown, Message why) {
    work_.left_out.push_back({shown, std::move(why)});
  }

  void blame_the_machine(const std::string& shown, const Message& why) {
    leave_out(shown, why);
    work_.fault = Message("reading.file", {{"file", shown}, {"why", why}});
  }

  /// A name may be too long for this file system and not for the student's.
  void add_unpacking_note(const std::string& shown, const Message& why) {
    why.id() == "entry.unwritable" ? blame_the_machine(shown, why) : leave_out(shown, why);
  }

  fs::path new_folder() {
    fs::path folder = scratch_ / std::to_string(unpacked_++);
    fs::create_directories(folder);
    return folder;
  }

  void add_part(const Entry& entry, const Owner& owner) {
    for (const FileNote& note : entry.left_out) add_unpacking_note(note.file, note.message);
    std::error_code ignored;
    if (!entry.left_out.empty() && !fs::exists(fs::symlink_status(entry.path, ignored))) return;
    const StudentFile whole{entry.path, entry.shown, owner.own_name, owner.handed_in};
    if (entry.is_folder) return add_folder(whole, 0);
    add_file(whole, 0, owner.is_receipt);
  }

  void add_folder(const StudentFile& folder, int depth) try {
    const auto within = [&](const fs::path& path) {
      return fs::path(spelling_(path.lexically_relative(folder.file).native()));
    };
    const auto shown = [&](const fs::path& path) { return folder.shown / within(path); };
    const Listing listing = list_below(folder.file);
    for (const auto& [path, reason] : listing.unlisted)
      blame_the_machine(shown(path), unlisted_folder(path, reason).message);
    for (const fs::path& path : listing.linked_folders)
      leave_out(shown(path), Message("entry.link"));
    for (const fs::path& path : listing.hidden) leave_out(shown(path), Message("skipped.hidden"));
    std::set<fs::path> generated;
    for (const fs::path& path : listing.files) {
      const fs::path above = generated_folder_of(within(path));
      if (above.empty()) {
        add_file({path, shown(path), folder.name / within(path), folder.handed_in}, depth);
      } else if (generated.insert(above).second) {
        leave_out(folder.shown / above, Message("skipped.generated"));
      }
    }
  } catch (const InputError& error) {
    blame_the_machine(folder.shown, error.message());
  }

  void add_file(StudentFile file, int depth, bool is_receipt = false) try {
    if (fs::is_symlink(file.file)) throw InputError(Message("entry.link"));
    if (!fs::is_regular_file(file.file)) throw InputError(Message("skipped.irregular"));
    if (access(file.file.c_str(), R_OK) != 0)
      return blame_the_machine(file.shown, outside(last_error().message()));
    if (is_receipt) return add_receipt(std::move(file));
    if (is_archive(file.name)) return add_archive(file, depth);
    files_.push_back(std::move(file));
  } catch (const InputError& error) {
    leave_out(file.shown, error.message());
  }

  void add_receipt(StudentFile receipt) {
    const std::string typed =
        typed_into_receipt(source::decode(read_small_file(receipt.file, kLargestListing)));
    if (typed.empty()) return leave_out(receipt.shown, Message("skipped.receipt"));
    receipt.name.replace_extension(".html");
    receipt.file = new_folder() / "submission.html";
    write_file(receipt.file, typed);
    files_.push_back(std::move(receipt));
  }

  void add_archive(const StudentFile& archive, int depth) {
    if (depth >= kDeepestOwnArchive)
      throw InputError("error.deep-archives", {{"most", kDeepestOwnArchive}});
    const fs::path folder = new_folder();
    const Room before{std::min(room_.bytes, kRoomOfAStudent.bytes),
                      std::min(room_.entries, kRoomOfAStudent.entries)};
    Room room = before;
    try {
      for (const FileNote& note : unpack(archive.file, folder, room, spelling_))
        add_unpacking_note(archive.shown + '/' + note.file, note.message);
    } catch (const InputError&) {
      remove_tree(folder);
      throw;
    }
    room_.bytes -= before.bytes - room.bytes;
    room_.entries -= before.entries - room.entries;
    add_folder({folder, archive.shown, archive.name, archive.handed_in}, depth + 1);
  }

  const StudentFile& use(const fs::path& path) {
    used_.insert(path);
    return *std::ranges::find(files_, path, &StudentFile::file);
  }

  void add_attempt(Submission submission) {
    const StudentFile& start = use(submission.file);
    if (start.name.has_parent_path()) folders_.insert(*start.name.begin());
    Attempt attempt{std::move(submission), {start.shown}};
    const Submission& program = attempt.submission;
    std::string all = packed(program.file.extension(), program.language, program.notes,
                             program.text ? *program.text : read_file(program.file));
    for (const auto& [file, name, is_compiled] : program.attachments) {
      all += packed(name, is_compiled, read_file(file));
      if (is_compiled) attempt.files.push_back(use(file).shown);
    }
    attempt.digest = run::sha256(all);
    attempt.fingerprint = fingerprint_of(program);
    work_.attempts.push_back(std::move(attempt));
  }

  const fs::path scratch_;
  const Spelling& spelling_;
  Room room_{kMostFullArchives * kRoomOfAStudent.bytes, kMostFullArchives* kRoomOfAStudent.entries};
  int unpacked_ = 0;
  std::vector<StudentFile> files_;
  std::set<fs::path> used_;
  std::set<fs::path> folders_;
  Work work_;
};

}  // namespace

Work read_work(const Student& student, const fs::path& scratch, const Spelling& spelling) try {
  require_folder(scratch);
  return unpacked<Work>(
      done_apart([&] { return packed(WorkReader(scratch, spelling).read(student)); }));
} catch (const Error& error) {
  remove_tree(scratch);
  Work work{.fault = Message("reading.failed", {{"why", error.message()}})};
  for (const Student::Part& part : student.parts)
    work.left_out.push_back({part.entry.shown, work.fault});
  return work;
}

std::vector<Grade::Listing> code_of_attempt(const Submission& attempt) {
  const auto text_of = [](const fs::path& file) {
    return source::decode(read_small_file(file, kLargestListing));
  };
  std::vector<Grade::Listing> code{
      {attempt.name, attempt.text ? *attempt.text : text_of(attempt.file)}};
  for (const Attachment& each : attempt.attachments) {
    if (each.is_compiled) code.push_back({each.name, text_of(each.file)});
  }
  return code;
}

}  // namespace tiltjudge::classroom
