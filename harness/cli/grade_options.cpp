#include "harness/cli/grade_options.h"

#include "harness/cli/flags.h"
#include "harness/cli/values.h"

namespace tiltjudge::cli {

void describe(CLI::App& app, GradeClass& command) {
  static constexpr std::uint64_t kBoards = 1000;
  static constexpr double kMostSeconds = 10;
  static constexpr double kSearchEffort = 0.1;
  static constexpr double kShrinkSeconds = 2;
  Plan& plan = command.judging.plan;
  add_operand(app, "PATH", "help.grade-path", command.path)->required();
  add_text(app, "--csv", "FILE", "help.csv", command.csv);
  add_text(app, "--feedback", "DIR", "help.feedback", command.feedback);
  add_text(app, "--roster", "FILE", "help.roster", command.roster);
  add_text(app, "--score-column", "TITLE", "help.score-column", command.score_column);
  app.get_option("--score-column")->needs("--roster");
  add_switch(app, "--regrade", "help.regrade", [&] { command.regrades = true; });
  add_switch(app, "--withhold-lines", "help.withhold-lines",
             [&] { command.withholds_lines = true; });
  add(app, "--keep", "best|latest", "help.keep", [&](const std::string& text) {
    command.keep = static_cast<classroom::Keep>(parse_choice(text, "best", "latest"));
  });
  add_automatic_variant(app, command.judging);
  add_judging(app, command.judging);
  add_programs(app, command.judging, command.programs);
  add_also(app, command.judging);
  add_no_suspects(app, plan);
  // A grade must be the same on every run.
  plan.seed = 1;
  // A class cannot wait as long for each student as one contestant can.
  plan.search_effort = kSearchEffort;
  plan.shrink_seconds = kShrinkSeconds;
  app.get_option("--seed")->description(say("help.grade-seed"));
  app.get_option("--time")->description(say("help.grade-time"));
  app.parse_complete_callback([&] {
    if (app.count("--time") + app.count("--boards") > 0) return;
    plan.boards = kBoards;
    plan.most_seconds = kMostSeconds;
  });
  add_examples(app,
               "  tiltjudge grade class.zip --csv grades.csv --feedback pages --html class.html");
}

}  // namespace tiltjudge::cli
