#include "harness/judge/submission.h"

#include "harness/source/adapt.h"
#include "harness/source/encoding.h"
#include "harness/support/errors.h"
#include "harness/support/files.h"

namespace tiltjudge {
namespace {

constexpr std::size_t kMostAttachedBytes = 8 << 20;

/// Text is brought to UTF-8 and LF as the source is, and anything else is left alone.
std::string attached_bytes(const fs::path& file) {
  std::string bytes = read_small_file(file, kMostAttachedBytes);
  const bool is_utf16 = bytes.starts_with("\xFF\xFE") || bytes.starts_with("\xFE\xFF");
  if (!is_utf16 && bytes.find('\0') != std::string::npos) return bytes;
  std::string text = source::decode(bytes);
  return file.extension() == ".py" ? source::with_utf8_declared(std::move(text)) : text;
}

}  // namespace

run::Build build_submission(const Submission& submission, run::Settings settings) {
  if (!submission.obstacle.empty()) throw InputError(submission.obstacle);
  settings.text = submission.text;
  if (settings.language.empty()) settings.language = submission.language;
  std::size_t bytes = 0;
  for (const auto& [file, name, is_compiled] : submission.attachments) {
    bytes +=
        settings.companions.emplace_back(run::Companion{name, attached_bytes(file), is_compiled})
            .bytes.size();
    if (bytes > kMostAttachedBytes)
      throw InputError("error.large-attachments", {{"megabytes", kMostAttachedBytes >> 20}});
  }
  std::ranges::copy(submission.companions, std::back_inserter(settings.companions));
  return run::build(submission.file, settings);
}

}  // namespace tiltjudge
