// The files that `--also` names.
#pragma once

#include "harness/judge/submission.h"

namespace tiltjudge::submissions {

/// Files and folders as the solution in `source` would find them. Links within a folder are left
/// out, as they could lead anywhere. Throws `InputError`.
std::vector<Attachment> attachments_of(const std::filesystem::path& source,
                                       const std::vector<std::string>& paths);

}  // namespace tiltjudge::submissions
