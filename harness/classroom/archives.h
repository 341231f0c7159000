// Unpacking other people's archives.
#pragma once

#include "harness/classroom/names.h"
#include "harness/findings/file_note.h"
#include "harness/support/files.h"

namespace tiltjudge::classroom {

/// What may still be unpacked, of one archive or of several together.
struct Room {
  std::uintmax_t bytes = std::uintmax_t{1} << 30;
  std::size_t entries = 50'000;
};

/// Of one archive within another.
inline constexpr Room kRoomOfAStudent{std::uintmax_t{64} << 20, 5'000};

bool is_archive(const fs::path& file);
/// The name without ".zip", ".tar.gz" or the like.
std::string stem_of_archive(const fs::path& file);

/// Writes the files and folders of `archive` below `folder`, with UTF-8 names, and takes their size
/// from `room`. Returns the entries that it left out. Throws `InputError`, with the cause alone,
/// for one that is damaged, encrypted or too large; and `Interrupted`.
std::vector<FileNote> unpack(const fs::path& archive, const fs::path& folder, Room& room,
                             const Spelling& spelling);

}  // namespace tiltjudge::classroom
