// `tiltjudge fix`
#include "harness/debugger/fix.h"

#include <unistd.h>

#include <iostream>

#include "harness/cli/commands.h"
#include "harness/cli/judging.h"
#include "harness/cli/solutions.h"
#include "harness/debugger/embedding.h"
#include "harness/debugger/line_changes.h"
#include "harness/debugger/saving.h"
#include "harness/report/catalogue/catalogue.h"
#include "harness/report/terminal/console.h"
#include "harness/report/terminal/fix.h"
#include "harness/report/terminal/labels.h"
#include "harness/report/terminal/terminal.h"
#include "harness/source/encoding.h"
#include "harness/submissions/finding.h"
#include "harness/support/display.h"
#include "harness/support/errors.h"
#include "harness/support/files.h"
#include "harness/support/text.h"

namespace tiltjudge::cli {
namespace {

constexpr std::size_t kLargestFile = 64 << 20;

void refuse_bad_paths(const Fix& fix) {
  std::error_code ignored;
  if (fs::is_directory(fix.path, ignored))
    throw InputError("error.fix-one-file", {{"file", fix.path}});
  if (fix.out.empty()) return;
  if (fs::equivalent(fix.out, fix.path, ignored)) throw InputError("error.out-is-solution");
  require_writable(fix.out);
}

/// Of several programs in a post, the last is most likely the one that was meant to be right.
Submission program_in(const fs::path& file, const Fix& fix) {
  return submissions::submissions_in(file, {fix.programs.settings.language, fix.judging.also})
      .back();
}

std::vector<std::string_view> lines_of_code(std::string_view text) {
  std::vector<std::string_view> lines = split_lines(text);
  std::erase_if(lines, [](std::string_view line) { return trimmed(line).empty(); });
  return lines;
}

/// The bytes of the file with the fix. Nothing if a post spells its code in a way that cannot be
/// written back.
std::optional<std::string> fixed_file(const Fix& fix, const Submission& source,
                                      const std::string& bytes, const std::string& fixed) {
  if (!source.text || source.file == "-") return debugger::saved_like(bytes, fixed);
  const TempFolder folder;
  const fs::path copy = folder.path() / source.file.filename();
  for (const std::string& document :
       debugger::documents_with(source::decode(bytes), *source.text, fixed)) {
    write_file(copy, document);
    if (lines_of_code(program_in(copy, fix).text.value_or("")) == lines_of_code(fixed))
      return debugger::saved_like(bytes, document);
  }
  return std::nullopt;
}

/// From the current folder, with a first part that `git apply` and `patch -p1` strip and that
/// `patch -p0` takes. Neither follows a link or leaves its folder, so any other path is absolute.
std::string name_in_diff(const std::string& path) {
  if (path == "-") return path;
  const fs::path file = fs::weakly_canonical(fs::absolute(path));
  const fs::path way = file.lexically_relative(fs::current_path());
  return *way.begin() == ".." ? file : "." / way;
}

/// `patch` needs the file's own bytes. A terminal needs UTF-8, and no control characters.
std::string diff_of(const Fix& fix, const std::string& original, const std::string& fixed) {
  const std::string name = name_in_diff(fix.path);
  if (isatty(STDOUT_FILENO) == 0) return debugger::unified_diff(name, original, fixed);
  return visible_code(
      debugger::unified_diff(name, source::decode(original), source::decode(fixed)));
}

}  // namespace

ExitStatus execute(const Fix& fix) {
  load_languages(fix.judging.languages, {});
  run::validate(fix.programs.settings);
  refuse_bad_paths(fix);
  const JudgingOptions judging = settled_by(fix.judging, fix.path);
  Submission source = program_in(fix.path, fix);
  add_includes(source, judging.problem);
  if (!source.obstacle.empty()) throw InputError(source.obstacle);
  std::string original =
      fix.path == "-" ? source.text.value() : read_small_file(fix.path, kLargestFile);
  Report report{"", "check"};
  report.flags = flags_for(fix.programs);
  ChosenProblem chosen(judging, fix.programs);
  clean_up_on_signals();
  Console console(stderr);
  const Plan plan = prepare(judging, chosen, report, console);
  console.print(describe_start(report, console.style()));
  for (const Message& note : source.notes)
    console.print(say("label.note") + ' ' + words_for(note) + '\n');
  const FixResult found =
      debugger::find_fix(source, chosen.for_solutions(fix.programs), chosen.problem(), plan);
  console.print(describe_fix(report, found, console.style()));
  if (found.text.empty() && found.outcome != FixOutcome::kAlreadyRight) return kFailure;
  const std::optional<std::string> saved =
      found.text.empty() ? original : fixed_file(fix, source, original, found.text);
  if (!saved) {
    original = source.text.value();
    console.print(remark("label.note", {"fix.apart", {{"file", fix.path}}}, console.style()));
  }
  const std::string fixed = saved.value_or(found.text);
  if (!fix.out.empty()) write_file(fix.out, fixed);
  std::cout << diff_of(fix, original, fixed) << std::flush;
  if (!fix.out.empty()) console.print(say("fix.written", {{"file", visible_line(fix.out)}}) + '\n');
  return kSuccess;
}

}  // namespace tiltjudge::cli
