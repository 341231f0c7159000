// The commands that write test data: `tiltjudge gen` and `tiltjudge export`.
#include <iostream>

#include "harness/cli/commands.h"
#include "harness/puzzle/case_files.h"
#include "harness/puzzle/features/features.h"
#include "harness/report/catalogue/catalogue.h"
#include "harness/report/terminal/table.h"
#include "harness/support/display.h"
#include "harness/support/errors.h"
#include "harness/support/files.h"
#include "harness/support/interrupt.h"
#include "harness/support/text.h"

namespace tiltjudge::cli {
namespace {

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
      throw InputError("cannot write to standard output");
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
  std::cerr << "wrote " << counted(written, "case") << " to " << visible_line(gen.folder) << '\n';
}

}  // namespace

ExitStatus execute(const Gen& gen) {
  if (gen.list_features) {
    list_features();
    return kSuccess;
  }
  if (gen.seed_is_random) std::cerr << "seed " << gen.request.seed << '\n';
  (gen.folder.empty() ? print_boards : write_boards)(gen);
  return kSuccess;
}

ExitStatus execute(const Export& command) {
  catch_interrupts();
  export_cases(command.format, command.variant, command.folder);
  std::cout << "wrote " << visible_line(command.folder) << '\n';
  return kSuccess;
}

}  // namespace tiltjudge::cli
