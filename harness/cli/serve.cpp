// `tiltjudge serve`
#include <iostream>

#include "harness/cli/commands.h"
#include "harness/cli/judging.h"
#include "harness/cli/serve_job.h"
#include "harness/cli/solutions.h"
#include "harness/problems/puzzle/answers.h"
#include "harness/report/catalogue/catalogue.h"
#include "harness/report/terminal/terminal.h"
#include "harness/run/languages/languages.h"
#include "harness/run/sandbox/sandbox.h"
#include "harness/serve/guards.h"
#include "harness/support/errors.h"

namespace tiltjudge::cli {
namespace {

serve::Choices choices_of(const Serve& command) {
  serve::Choices choices;
  for (const run::Language& each : run::languages()) {
    if (each.id != run::kExecutable)
      choices.languages.push_back(
          {std::string(each.id), std::string(each.name), std::string(each.extensions)});
  }
  for (const VariantNames& names : kVariants) choices.variants.emplace_back(names.name);
  if (const std::string& language = command.programs.settings.language; !language.empty())
    choices.language = run::dialect_named(language).language->id;
  const ProblemOptions& problem = command.judging.problem;
  for (const std::string& path :
       {problem.validator, problem.checker, problem.reference, problem.folder}) {
    if (!path.empty())
      choices.own_problem = (fs::absolute(path) / "").lexically_normal().parent_path().filename();
  }
  if (choices.own_problem.empty()) choices.problem = name_of(command.judging.variant);
  return choices;
}

/// Its builds are kept for the jobs, and a broken one is the teacher's to hear of.
void try_the_problem(const Serve& command, Console& console) {
  ChosenProblem chosen(command.judging, command.programs);
  Report report{"", "check"};
  const Plan plan = prepare(command.judging, chosen, report, console);
  if (!plan.obstacle.empty()) throw InputError(plan.obstacle);
  console.print(describe_start(report, console.style(), Depth::kScreen));
}

}  // namespace

ExitStatus execute(const Serve& command) {
  if (!command.programs.settings.sandbox) throw InputError("serve.needs-sandbox");
  load_languages(command.judging.languages, {});
  run::validate(command.programs.settings);
  if (!command.job.empty()) return do_job(command, choices_of(command));
  if (std::ranges::count(command.judging.problem.samples, "-") > 0)
    throw InputError("serve.samples-from-files");
  try {
    run::require_isolation();
  } catch (const InputError&) {
    throw InputError("serve.cannot-isolate");
  }
  clean_up_on_signals();
  // Visitors' builds go into a cache that ends with the server.
  const TempFolder folder;
  setenv("XDG_CACHE_HOME", fs::absolute(folder.path()).c_str(),
         1);  // NOLINT(concurrency-mt-unsafe): no other thread runs yet.
  Console console(stderr);
  try_the_problem(command, console);
  serve::Settings settings = command.server;
  settings.limits.running = command.judging.plan.jobs;
  settings.follows_the_browser = !command.judging.translates_reports;
  std::vector<std::string> worker = command.words;
  worker.emplace_back("--job");
  serve::run_server(
      settings, choices_of(command), worker, folder.path(), [&](const std::string& address) {
        std::cout << address << '\n' << std::flush;
        console.print(wrapped(
            "",
            say(serve::is_loopback(settings.address) ? "serve.ready" : "serve.ready-for-others"),
            console.style().width));
      });
  return kInterrupted;
}

}  // namespace tiltjudge::cli
