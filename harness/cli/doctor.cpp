// `tiltjudge doctor`
#include <algorithm>
#include <iostream>

#include "harness/cli/commands.h"
#include "harness/cli/judging.h"
#include "harness/cli/solutions.h"
#include "harness/report/catalogue/catalogue.h"
#include "harness/report/terminal/table.h"
#include "harness/run/doctor/probes.h"
#include "harness/support/display.h"
#include "harness/support/text.h"

namespace tiltjudge::cli {
namespace {

void print(const std::vector<run::Probe>& probes, const char* title, const char* lacking,
           const char* untried) {
  Table table{{{say("column.state")}, {say(title)}, {say("column.detail")}}};
  for (const auto& [name, works, was_tried, detail] : probes) {
    table.rows.push_back({{say(works       ? "doctor.ok"
                               : was_tried ? lacking
                                           : untried),
                           words_for(name), visible_line(excerpt(words_for(detail), 3, 400))},
                          works ? Ink::kGreen : Ink::kYellow});
  }
  std::cout << draw_table(table, style_of(stdout)) << std::flush;
}

}  // namespace

/// A missing language is no fault, as a user needs only their own; an open guard is.
ExitStatus execute(const Doctor& doctor) {
  load_languages(doctor.languages, {});
  clean_up_on_signals();
  const std::vector<run::Probe> guards = run::probe_guards(doctor.sandbox);
  print(guards, "column.isolation", "doctor.is-open", "doctor.untried");
  std::cout << '\n';
  print(run::probe_languages(doctor.sandbox), "column.language", "doctor.missing",
        "doctor.missing");
  const bool guarded = std::all_of(guards.begin(), guards.end(),
                                   [](const run::Probe& p) { return p.works || !p.was_tried; });
  return guarded || !doctor.sandbox ? kSuccess : kFailure;
}

}  // namespace tiltjudge::cli
