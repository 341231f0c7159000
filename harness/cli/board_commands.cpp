// The commands that read boards: `tiltjudge solve` and `tiltjudge validate`.
#include <algorithm>
#include <iostream>
#include <sstream>

#include "harness/cli/commands.h"
#include "harness/cli/input.h"
#include "harness/cli/judging.h"
#include "harness/problems/programs/input_files.h"
#include "harness/problems/programs/kits.h"
#include "harness/problems/programs/shaped/shape_source.h"
#include "harness/problems/puzzle/replay.h"
#include "harness/report/catalogue/catalogue.h"
#include "harness/report/terminal/replay_art.h"
#include "harness/support/display.h"
#include "harness/support/errors.h"
#include "harness/support/files.h"
#include "harness/support/text.h"
#include "tiltjudge/board_reader.h"

namespace tiltjudge::cli {
namespace {

std::uint64_t count_boards(Input& input) {
  BoardReader reader(input.stream(), input.name());
  std::uint64_t boards = 0;
  while (reader.next()) ++boards;
  return boards;
}

std::string strict_fault(std::string_view found, std::string_view wanted) {
  if (wanted.empty()) return say("validate.one-board");
  if (found.empty()) return say("validate.no-line-feed");
  const auto line = [](std::string_view text) {
    return visible_line(excerpt(text.substr(0, text.find('\n')), 1, 40));
  };
  return say("validate.other-bytes", {{"wanted", line(wanted)}, {"found", line(found)}});
}

/// Throws `BoardError` at the first line that is not as a judge would feed it.
void require_exact_bytes(Input& input) {
  std::string bytes(1 << 16, '\0');  // Enough to show any fault.
  bytes.resize(input.stream().rdbuf()->sgetn(bytes.data(), std::ssize(bytes)));
  std::istringstream text(bytes);
  const std::string exact = to_text(BoardReader(text, input.name()).next().value());
  if (bytes == exact) return;
  const auto differs = std::mismatch(exact.begin(), exact.end(), bytes.begin(), bytes.end()).first;
  const std::string_view same(exact.begin(), differs);
  const std::size_t from = same.size() == bytes.size() ? same.size() : same.rfind('\n') + 1;
  throw BoardError(input.name(), std::count(same.begin(), same.end(), '\n') + 1,
                   strict_fault(bytes.substr(from), exact.substr(from)));
}

ExitStatus validate_file(const std::string& path, bool strict) try {
  Input input(path);
  if (strict) require_exact_bytes(input);
  const std::uint64_t boards = strict ? 1 : count_boards(input);
  std::cout << visible_line(input.name()) << ": " << say("valid.boards", {{"boards", boards}})
            << '\n';
  return kSuccess;
} catch (const BoardError& error) {
  std::cout << visible_line(words_for(outside(error.what()))) << '\n';
  return kFailure;
} catch (const InputError& error) {
  std::cerr << "tiltjudge: " << visible_line(words_for(error.message())) << '\n';
  return kBadInput;
}

using Objection = std::function<std::optional<Message>(const std::string&)>;

ExitStatus ask_validator(const Objection& objection_to, const std::string& path, bool strict) {
  const std::string text = path == "-" ? std::string(std::istreambuf_iterator<char>(std::cin), {})
                           : strict    ? read_small_file(path, programs::kLargestInput)
                                       : programs::read_input_file(path);
  const std::optional<Message> objection = objection_to(text);
  std::cout << visible_line(path) << ": "
            << visible_line(words_for(objection.value_or(Message("valid.input")))) << '\n';
  return objection ? kFailure : kSuccess;
}

/// A package's `own` tests have any names. Raises `status` for what it leaves out.
std::vector<fs::path> files_to_validate(const std::string& path,
                                        std::span<const programs::FixedCase> own,
                                        ExitStatus& status) {
  if (std::error_code ignored; !fs::is_directory(path, ignored)) return {path};
  std::vector<FileNote> skipped;
  std::vector<fs::path> files;
  for (const programs::FixedCase& test : own) {
    if (programs::lies_within(test.file, path)) files.push_back(test.file);
  }
  if (files.empty()) files = case_files_at(path, skipped);
  if (files.empty()) skipped.push_back({path, Message("skipped.no-case")});
  for (const auto& [folder, why, hides] : skipped) {
    std::cerr << "tiltjudge: " << visible_line(folder + ": " + words_for(why)) << '\n';
    status = kBadInput;
  }
  return files;
}

}  // namespace

ExitStatus execute(const Solve& solve) {
  const Solver& solver = solver_named(solve.solver, solve.variant);
  const Style style = style_of(stdout);
  Input input(solve.file);
  BoardReader reader(input.stream(), input.name());
  while (const auto board = reader.next()) {
    std::cout << solver.output(*board, solve.variant);
    if (solve.replay)
      std::cout << draw_replay(explaining_replay(*board, solve.variant), style) << '\n';
    if (input.stream().rdbuf()->in_avail() <= 0)
      std::cout.flush();  // Someone may be waiting for it.
  }
  return kSuccess;
}

ExitStatus execute(const Validate& validate) {
  if (!validate.problem.shape.empty() && !validate.problem.validator.empty())
    throw InputError("shape.or-validator");
  std::optional<programs::Oracle> oracle;
  std::optional<programs::ShapeSource> shaped;
  Objection objection_to;
  std::vector<programs::FixedCase> own;
  if (!validate.problem.shape.empty()) {
    shaped.emplace(oracle.emplace(programs::Parts{.shape = validate.problem.shape}),
                   std::span<const shapes::Sample>());
    objection_to = [&](const std::string& input) { return shaped->objection_to(input); };
  } else if (!validate.problem.folder.empty() || !validate.problem.validator.empty()) {
    const programs::Parts parts = parts_of(located(validate.problem), validate.settings);
    if (parts.validators.empty())
      throw InputError("error.no-validator", {{"folder", validate.problem.folder}});
    clean_up_on_signals();
    oracle.emplace(parts);
    objection_to = [&](const std::string& input) { return oracle->objection_to(input); };
    if (parts.is_package) own = parts.cases;
  }
  ExitStatus status = kSuccess;
  for (const std::string& path : validate.paths) {
    for (const fs::path& file : files_to_validate(path, own, status)) {
      status = std::max(status, oracle ? ask_validator(objection_to, file, validate.strict)
                                       : validate_file(file, validate.strict));
    }
  }
  return status;
}

}  // namespace tiltjudge::cli
