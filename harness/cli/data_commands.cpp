// The commands that write test data: `tiltjudge gen` and `tiltjudge export`.
#include <iostream>

#include "harness/cli/chosen_problem.h"
#include "harness/cli/commands.h"
#include "harness/cli/shape_commands.h"
#include "harness/problems/puzzle/boards.h"
#include "harness/problems/puzzle/case_files.h"
#include "harness/problems/puzzle/features/features.h"
#include "harness/report/catalogue/catalogue.h"
#include "harness/report/terminal/table.h"
#include "harness/report/terminal/terminal.h"
#include "harness/support/display.h"
#include "harness/support/errors.h"
#include "harness/support/files.h"
#include "harness/support/interrupt.h"
#include "harness/support/text.h"

namespace tiltjudge::cli {
namespace {

constexpr std::size_t kLongestOwnName = 60;

void list_features() {
  Table table{{{say("column.feature")}, {say("column.group")}, {say("column.boards-where")}}};
  for (const Feature& feature : all_features())
    table.rows.push_back({{feature.name, words_for(feature.group), words_for(feature.clause)}});
  std::cout << draw_table(table, style_of(stdout));
}

void print_boards(const Gen& gen) {
  std::uint64_t position = 0;
  generate(gen.request, [&](const Case& item) {
    if (gen.shard.owns(position++) && !(std::cout << item.board))
      throw InputError("error.standard-output");
  });
}

/// Files are named for their boards, so that one never replaces another that is there already.
void write_boards(const Gen& gen) {
  catch_interrupts();
  std::uint64_t position = 0;
  std::uint64_t written = 0;
  generate(gen.request, [&](const Case& item) {
    throw_if_interrupted();
    if (!gen.shard.owns(position++)) return;
    if (written++ == 0) require_folder(gen.folder);
    save_case(gen.folder, item.board, gen.request.variant);
  });
  std::cerr << say("data.wrote-cases", {{"count", written}, {"folder", gen.folder}}) << '\n';
}

/// Their answers are written anew, so a wrong one is only worth a word.
std::vector<StoredCase> own_cases(const Export& command) {
  CaseFiles files;
  for (const std::string& path : command.case_folders) {
    const std::vector<fs::path> found = case_files_at(path, files.skipped);
    if (found.empty()) throw InputError("error.no-inputs", {{"folder", path}});
    for (const fs::path& file : found) read_case_file(file, command.variant, files);
  }
  require_valid(files);
  for (const auto& [folder, why, hides] : files.skipped)
    throw InputError(Message("at-place", {{"place", folder}, {"what", why}}));
  std::cerr << describe_notes("label.bad-case", files.bad, style_of(stderr));
  std::vector<StoredCase> cases;
  for (const NamedInput& input : files.cases)
    cases.push_back({"own/" + fs::path(input.name).stem().native().substr(0, kLongestOwnName),
                     case_of(input.text)});
  return cases;
}

}  // namespace

ExitStatus execute(const Gen& gen) {
  if (gen.list_features) {
    list_features();
    return kSuccess;
  }
  if (gen.prints_shape) return print_shape(gen);
  if (!gen.problem.has_own_inputs() && !(gen.problem.reference + gen.problem.validator).empty())
    throw InputError("samples.need-some");
  if (gen.seed_is_random)
    std::cerr << say("data.seed", {{"seed", std::to_string(gen.request.seed)}}) << '\n';
  if (gen.problem.has_own_inputs()) return make_inputs(gen);
  (gen.folder.empty() ? print_boards : write_boards)(gen);
  return kSuccess;
}

ExitStatus execute(const Export& command) {
  catch_interrupts();
  export_cases(command.format, command.variant, command.folder, own_cases(command));
  std::cout << say("data.wrote", {{"folder", command.folder}}) << '\n';
  return kSuccess;
}

}  // namespace tiltjudge::cli
