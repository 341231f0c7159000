// `export`: the stored cases in the formats of other judging tools.
#pragma once

#include <cstdint>
#include <filesystem>

#include "harness/problems/puzzle/generate/stored.h"
#include "tiltjudge/reference.h"

namespace tiltjudge {

enum class PackageFormat : std::uint8_t {
  kIcpc,  ///< A problem package in the legacy form that Kattis and DOMjudge install.
  kOj,    ///< A `test/` folder for online-judge-tools.
};

/// Exports the stored cases, and after them those of `own` that are new. Creates `folder` if need
/// be and fills it, wholly or not at all. Throws `InputError` if it holds anything or cannot be
/// written, and `Interrupted`.
void export_cases(PackageFormat format, Variant variant, const std::filesystem::path& folder,
                  std::span<const StoredCase> own = {});

}  // namespace tiltjudge
