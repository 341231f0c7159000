// A submission is one of candidates/programs, as it is or with one expression changed.
#include <fmt/format.h>

#include <span>

#include "harness/export/contents.h"
#include "harness/support/embedded.h"
#include "harness/support/errors.h"

namespace tiltjudge {

EmbeddedFiles package_programs();

namespace {

struct Submission {
  std::string_view path;         ///< Below submissions/.
  std::string_view source = {};  ///< Below candidates/programs/, if that differs from `path`.
  std::string_view before = {};  ///< Text of the source, which `after` replaces.
  std::string_view after = {};
};

constexpr Submission kCount[] = {
    {"accepted/bfs.cpp"},
    {"accepted/grid.c"},
    {"accepted/bfs.py"},

    {"wrong_answer/eleventh_tilt.cpp"},
    {"wrong_answer/ten_means_not_found.c"},
    {"wrong_answer/red_always_steps_back.c"},
    {"wrong_answer/red_plugs_hole.cpp"},
    {"wrong_answer/visited_red_only.cpp"},
};

constexpr Submission kPossible[] = {
    {"accepted/possible.cpp", "variants/possible.cpp"},
    {"accepted/bfs.py", "accepted/bfs.py", "print(bfs())", "print(int(bfs() > 0))"},
    {"wrong_answer/accepts_eleven.cpp", "variants/possible.cpp", "tilts < 10", "tilts <= 10"},
    {"wrong_answer/stops_after_nine.cpp", "variants/possible.cpp", "tilts < 10", "tilts < 9"},
    {"wrong_answer/prints_the_count.c", "accepted/bfs.c"},
};

constexpr Submission kPath[] = {
    {"accepted/path.cpp", "variants/path.cpp"},
    {"accepted/other_order.cpp", "variants/path.cpp", "<char, int>", "<char, int, std::greater<>>"},
    {"wrong_answer/accepts_eleven.cpp", "variants/path.cpp", "size() < 10", "size() <= 10"},
    {"wrong_answer/letters_backwards.cpp", "variants/path.cpp", "old.letters + letter",
     "letter + old.letters"},
    {"wrong_answer/no_letters.c", "accepted/bfs.c"},
};

constexpr Submission kUnbounded[] = {
    {"accepted/unbounded.cpp", "variants/unbounded.cpp"},
    {"accepted/bfs.py", "accepted/bfs.py", " and queue[0][2] <= 10", ""},
    {"wrong_answer/red_rolls_first.cpp", "variants/unbounded.cpp", "{'R', 'B', 'R'}", "{'R', 'B'}"},
    {"wrong_answer/stops_after_ten.c", "accepted/bfs.c"},
};

/// In the order of `Variant`.
constexpr std::span<const Submission> kSubmissions[] = {kCount, kPossible, kPath, kUnbounded};

std::string source_of(const Submission& submission) {
  const std::string_view name = submission.source.empty() ? submission.path : submission.source;
  std::string text(embedded_bytes(package_programs(), name));
  const std::size_t place = text.find(submission.before);
  if (place == std::string::npos) {
    throw HarnessError(fmt::format("{} does not contain \"{}\"", name, submission.before));
  }
  return text.replace(place, submission.before.size(), submission.after);
}

}  // namespace

FileTree submissions(Variant variant) {
  FileTree files;
  for (const Submission& submission : kSubmissions[static_cast<int>(variant)]) {
    files[fmt::format("submissions/{}", submission.path)] = source_of(submission);
  }
  return files;
}

}  // namespace tiltjudge
