#include "harness/classroom/archives.h"

#include <archive.h>
#include <archive_entry.h>
#include <fcntl.h>
#include <sys/stat.h>

#include <algorithm>
#include <array>
#include <clocale>
#include <fstream>
#include <memory>

#include "harness/support/errors.h"
#include "harness/support/interrupt.h"
#include "harness/support/text.h"

namespace tiltjudge::classroom {
namespace {

constexpr std::array<std::string_view, 9> kArchiveEndings{
    ".tar.gz", ".tar.bz2", ".tar.xz", ".tar.zst", ".tgz", ".tar", ".zip", ".7z", ".rar"};
constexpr std::size_t kChunk = 64 << 10;
constexpr long kDeepestEntry = 32;

/// libarchive gives a name that is marked as UTF-8 only to a thread whose locale can spell it.
class Utf8Locale {
 public:
  Utf8Locale() : own_(newlocale(LC_CTYPE_MASK, "C.UTF-8", nullptr)), before_(uselocale(own_)) {}
  ~Utf8Locale() {
    uselocale(before_);
    if (own_ != nullptr) freelocale(own_);
  }
  Utf8Locale(const Utf8Locale&) = delete;
  Utf8Locale& operator=(const Utf8Locale&) = delete;

 private:
  locale_t own_;
  locale_t before_;
};

/// Empty if the entry may be written.
Message objection_to(archive_entry* entry, const std::string& name) {
  const fs::path path = name;
  if (path.is_absolute() || (name.size() > 2 && name.substr(1, 2) == ":/") ||
      std::ranges::count(path, "..") > 0)
    return Message("entry.outside");
  const auto type = archive_entry_filetype(entry);
  if (archive_entry_hardlink(entry) != nullptr || type == AE_IFLNK) return Message("entry.link");
  if (type != AE_IFREG && type != AE_IFDIR) return Message("skipped.irregular");
  return name.empty() ? Message("entry.unwritable") : Message();
}

class Unpacker {
 public:
  Unpacker(const fs::path& file, fs::path folder, Room& room, const Spelling& spelling)
      : folder_(std::move(folder)), room_(room), most_(room), spelling_(spelling) {
    // Filters that libarchive lacks would be run as programs, so each is named.
    for (const auto support : {archive_read_support_format_zip_seekable,
                               archive_read_support_format_tar, archive_read_support_format_7zip,
                               archive_read_support_format_rar, archive_read_support_format_rar5,
                               archive_read_support_filter_gzip, archive_read_support_filter_bzip2,
                               archive_read_support_filter_xz, archive_read_support_filter_zstd})
      support(reader_.get());
    if (archive_read_open_filename(reader_.get(), file.c_str(), kChunk) != ARCHIVE_OK)
      throw damaged();  // Asking a reader that did not open about encryption crashes it.
  }

  std::vector<FileNote> run() {
    archive_entry* entry = nullptr;
    for (int status = 0;
         (status = archive_read_next_header(reader_.get(), &entry)) != ARCHIVE_EOF;) {
      throw_if_interrupted();
      if (status != ARCHIVE_OK && status != ARCHIVE_WARN) refuse_damaged();
      if (archive_entry_is_encrypted(entry) != 0) refuse_encrypted();
      if (room_.entries == 0) throw InputError("error.many-entries", {{"most", most_.entries}});
      --room_.entries;
      take(entry);
    }
    if (!has_written_ && !excess_.empty()) throw InputError(excess_);
    return std::move(left_out_);
  }

 private:
  [[noreturn]] static void refuse_encrypted() { throw InputError("error.encrypted"); }

  [[noreturn]] void refuse_damaged() const {
    if (archive_read_has_encrypted_entries(reader_.get()) > 0) refuse_encrypted();
    throw damaged();
  }

  InputError damaged() const {
    const char* words = archive_error_string(reader_.get());
    return InputError("error.damaged-archive",
                      {{"cause", words == nullptr ? "?" : trimmed(words)}});
  }

  static Message too_large(std::uintmax_t most) {
    return {"error.large-archive", {{"megabytes", most >> 20}}};
  }

  void require_room(std::uintmax_t bytes) const {
    if (bytes > room_.bytes) throw InputError(too_large(most_.bytes));
  }

  /// Such an entry is left out, so that it does not take the others with it.
  Message excess_of(const fs::path& name, std::uintmax_t bytes) const {
    if (std::distance(name.begin(), name.end()) > kDeepestEntry)
      return {"error.deep-folders", {{"most", kDeepestEntry}}};
    if (bytes > most_.bytes) return too_large(most_.bytes);
    return bytes > kRoomOfAStudent.bytes && !is_archive(name) ? too_large(kRoomOfAStudent.bytes)
                                                              : Message();
  }

  void take(archive_entry* entry) {
    const char* bytes = archive_entry_pathname(entry);
    const std::string name = replaced(spelling_(bytes == nullptr ? "" : bytes), "\\", "/");
    const fs::path relative = fs::path(name).lexically_normal();
    if (std::ranges::count(relative, "__MACOSX") > 0) return;
    Message objection = objection_to(entry, name);
    const bool is_within = objection.id() != "entry.outside";
    if (Message excess = excess_of(relative, archive_entry_size(entry)); !excess.empty())
      objection = excess_ = std::move(excess);
    if (objection.empty()) objection = write(entry, folder_ / relative);
    if (!objection.empty())
      left_out_.push_back({is_within ? relative.native() : name, std::move(objection)});
  }

  /// Returns why it could not.
  Message write(archive_entry* entry, const fs::path& path) {
    const bool is_folder = archive_entry_filetype(entry) == AE_IFDIR;
    std::error_code error;
    fs::create_directories(is_folder ? path : path.parent_path(), error);
    if (is_folder || error) return error ? Message("entry.unwritable") : Message();
    if (fs::exists(path, error)) return Message("entry.repeated");
    require_room(archive_entry_size(entry));
    std::ofstream file(path, std::ios::binary);
    if (!file) return Message("entry.unwritable");
    std::array<char, kChunk> chunk{};
    while (const la_ssize_t size = archive_read_data(reader_.get(), chunk.data(), chunk.size())) {
      if (size < 0) refuse_damaged();
      throw_if_interrupted();
      require_room(size);
      room_.bytes -= size;
      file.write(chunk.data(), size);
    }
    if (!file.flush()) throw HarnessError(with_errno("cannot unpack into " + folder_.native()));
    has_written_ = true;
    const timespec time{archive_entry_mtime(entry), 0};
    utimensat(AT_FDCWD, path.c_str(), std::array{time, time}.data(), 0);
    return {};
  }

  Utf8Locale locale_;
  std::unique_ptr<archive, decltype(&archive_read_free)> reader_{archive_read_new(),
                                                                 &archive_read_free};
  fs::path folder_;
  Room& room_;
  const Room most_;
  const Spelling& spelling_;
  Message excess_;  ///< Of the last entry that is past a limit by itself.
  bool has_written_ = false;
  std::vector<FileNote> left_out_;
};

}  // namespace

std::string stem_of_archive(const fs::path& file) {
  std::string name = file.filename();
  for (const std::string_view ending : kArchiveEndings) {
    if (lower_case(name).ends_with(ending)) return name.substr(0, name.size() - ending.size());
  }
  return name;
}

bool is_archive(const fs::path& file) { return stem_of_archive(file) != file.filename(); }

std::vector<FileNote> unpack(const fs::path& archive, const fs::path& folder, Room& room,
                             const Spelling& spelling) {
  require_folder(folder);
  return Unpacker(archive, folder, room, spelling).run();
}

}  // namespace tiltjudge::classroom
