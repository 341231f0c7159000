// `tiltjudge fix`
#include "harness/debugger/fix.h"

#include <unistd.h>

#include <iostream>

#include "harness/cli/commands.h"
#include "harness/cli/judging.h"
#include "harness/cli/solutions.h"
#include "harness/debugger/line_changes.h"
#include "harness/debugger/saving.h"
#include "harness/report/catalogue/catalogue.h"
#include "harness/report/terminal/console.h"
#include "harness/report/terminal/fix.h"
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

/// What the diff is against: the file, unless the program's lines are not there as they are, as in
/// a notebook.
std::string original_of(const Submission& source) {
  if (!source.obstacle.empty()) throw InputError(source.obstacle);
  if (source.file == "-") return source.text.value();
  std::string bytes = read_small_file(source.file, kLargestFile);
  if (!source.text) return bytes;
  const std::string whole = source::decode(bytes);
  const auto lines = split_lines(whole);
  const auto part = split_lines(*source.text);
  const bool is_there =
      part.size() <= lines.size() && std::equal(part.begin(), part.end(), lines.begin(),
                                                [](std::string_view code, std::string_view line) {
                                                  return code.empty() || code == line;
                                                });
  return is_there ? bytes : *source.text;
}

/// `patch` needs the file's own bytes. A terminal needs UTF-8, and no control characters.
std::string diff_of(const Fix& fix, const std::string& original, const std::string& fixed) {
  const std::string name = visible_line(fix.path);
  const bool has_plain_lines =
      original.find('\0') == std::string::npos && original.find('\n') != std::string::npos;
  if (isatty(STDOUT_FILENO) == 0 && has_plain_lines)
    return debugger::unified_diff(name, original, fixed);
  const std::string diff =
      debugger::unified_diff(name, source::decode(original), source::decode(fixed));
  return isatty(STDOUT_FILENO) == 0 ? diff : visible_code(diff);
}

}  // namespace

ExitStatus execute(const Fix& fix) {
  load_languages(fix.judging.languages, {});
  run::validate(fix.programs.settings);
  refuse_bad_paths(fix);
  const JudgingOptions judging = settled_by(fix.judging, fix.path);
  // Of several programs in a post, the last is most likely the one that was meant to be right.
  const Submission source =
      submissions::submissions_in(fix.path, {fix.programs.settings.language, judging.also}).back();
  const std::string original = original_of(source);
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
  const std::string fixed =
      found.text.empty()
          ? original
          : debugger::saved_like(original, source.text.value_or(source::decode(original)),
                                 found.text);
  if (!fix.out.empty()) write_file(fix.out, fixed);
  std::cout << diff_of(fix, original, fixed) << std::flush;
  if (!fix.out.empty()) console.print(say("fix.written", {{"file", visible_line(fix.out)}}) + '\n');
  return kSuccess;
}

}  // namespace tiltjudge::cli
