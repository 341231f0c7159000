// What the readers of the layouts share.
#pragma once

#include "harness/problems/programs/parts.h"
#include "harness/support/errors.h"
#include "harness/support/files.h"

namespace tiltjudge::programs {

inline constexpr std::size_t kLargestMetadata = 4 << 20;

bool is_present(const fs::path& path);
bool is_folder(const fs::path& path);
/// Whether its extension is that of a known language.
bool is_source(const fs::path& file);
/// Empty if it is not there.
fs::path if_present(fs::path path);

/// Its files and folders, sorted, less the hidden ones. Throws `InputError`.
std::vector<fs::path> entries_of(const fs::path& folder);

/// A path that `manifest` names. Throws `InputError` if it leads out of the manifest's folder.
fs::path named_in(const fs::path& manifest, const fs::path& relative);

InputError malformed(const fs::path& file, std::string_view english);
InputError interactive(const fs::path& file);

/// As `file` states them under `key`. The user's own come first, and 0 stands for unknown.
void set_time_limit(double seconds, const fs::path& file, const char* key, Parts& parts);
void set_memory_limit(double megabytes, const fs::path& file, const char* key, Parts& parts);

/// It is added if it is new.
TestGroup& group_named(const std::string& name, Parts& parts);

/// `kOther` may pass or fail.
enum class Label : std::uint8_t { kAccepted, kRejected, kOther };

/// Once the library is complete. Whoever judges this file gets it built with the package's headers.
void add_solution(const fs::path& file, Label label, Parts& parts);

}  // namespace tiltjudge::programs
