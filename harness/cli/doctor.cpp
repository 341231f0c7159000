// `tiltjudge doctor`
#include <algorithm>
#include <csignal>
#include <iostream>

#include "harness/cli/commands.h"
#include "harness/report/table.h"
#include "harness/run/probes.h"
#include "harness/support/interrupt.h"
#include "harness/support/text.h"

namespace tiltjudge::cli {
namespace {

void print(const std::vector<run::Probe>& probes, const char* title, const char* lacking) {
  Table table{{{"state"}, {title}, {"detail"}}};
  for (const auto& [name, works, detail] : probes) {
    table.rows.push_back(
        {{works ? "ok" : lacking, name, visible_line(detail)}, works ? Ink::kGreen : Ink::kYellow});
  }
  std::cout << draw_table(table, style_of(stdout)) << std::flush;
}

}  // namespace

/// A missing language is no fault, as a user needs only their own; a guard that fails is.
ExitStatus execute(const Doctor& doctor) {
  catch_interrupts();
  std::signal(SIGPIPE, SIG_IGN);
  const std::vector<run::Probe> guards = run::probe_guards(doctor.sandbox);
  print(guards, "isolation", "OPEN");
  std::cout << '\n';
  print(run::probe_languages(doctor.sandbox), "language", "missing");
  const bool guarded =
      std::all_of(guards.begin(), guards.end(), [](const run::Probe& p) { return p.works; });
  return guarded || !doctor.sandbox ? kSuccess : kFailure;
}

}  // namespace tiltjudge::cli
