#include "harness/cli/flags.h"

#include <random>

#include "harness/cli/values.h"
#include "harness/support/environment.h"
#include "harness/support/errors.h"
#include "harness/support/parallel.h"

namespace tiltjudge::cli {
namespace {

/// Shards must agree on the boards without a word between them. All jobs of one CI run know its
/// number, which also gives each run new boards.
std::uint64_t seed_for_shards() {
  for (const char* name : {"GITHUB_RUN_ID", "CI_PIPELINE_ID"}) {
    const std::uint64_t number = std::strtoull(environment(name).c_str(), nullptr, 10);
    if (number > 0) return number;
  }
  return 1;
}

}  // namespace

CLI::Option* add(CLI::App& app, const std::string& name, const std::string& value,
                 const std::string& help, const std::function<void(const std::string&)>& take) {
  const auto checked = [=](const std::string& text) {
    try {
      if (text.empty()) throw InputError("the value is empty");
      take(text);
    } catch (const InputError& error) {
      throw InputError(Message("at-place", {{"place", name}, {"what", error.message()}}));
    }
  };
  return app.add_option_function<std::string>(name, checked, tr(help))
      ->type_name(value)
      ->take_last();
}

void add_text(CLI::App& app, const std::string& name, const std::string& value,
              const std::string& help, std::string& text) {
  add(app, name, value, help, [&](const std::string& given) { text = given; });
}

void add_repeatable(CLI::App& app, const std::string& name, const std::string& value,
                    const std::string& help, std::vector<std::string>& texts) {
  app.add_option(name, texts, tr(help))->type_name(value)->allow_extra_args(false);
}

void add_switch(CLI::App& app, const std::string& name, const std::string& help,
                const std::function<void()>& take) {
  app.add_flag_callback(name, take, tr(help));
}

void add_examples(CLI::App& app, const std::string& commands) {
  app.footer(tr("Examples:") + '\n' + commands);
}

void add_automatic_variant(CLI::App& app, JudgingOptions& options) {
  add(app, "--variant", "NAME",
      "count (default), possible, path, unbounded, or auto for the number in the path",
      [&](const std::string& text) {
        options.variant_is_automatic = text == "auto";
        options.variant = options.variant_is_automatic ? Variant::kCount : parse_variant(text);
      });
}

void add_languages(CLI::App& app, std::string& file) {
  add_text(app, "--languages", "FILE", "A file that describes further languages", file);
}

void add_also(CLI::App& app, JudgingOptions& options) {
  add_repeatable(app, "--also", "PATH", "A file or folder that belongs to the solution; repeatable",
                 options.also);
}

void add_no_suspects(CLI::App& app, Plan& plan) {
  add_switch(app, "--no-suspects", "Do not look for the lines at fault",
             [&] { plan.finds_suspects = plan.checks_memory_after_wrong_answer = false; });
}

void add_variant(CLI::App& app, Variant& variant) {
  add(app, "--variant", "NAME", "count (default), possible, path or unbounded",
      [&](const std::string& text) { variant = parse_variant(text); });
}

CLI::Option* add_seed(CLI::App& app, std::uint64_t& seed) {
  seed = std::random_device()();
  return add(app, "--seed", "N", "Chooses the boards; random by default, except with --shard",
             [&](const std::string& text) { seed = parse_count(text, 0, UINT64_MAX); });
}

void add_shard(CLI::App& app, Shard& shard, std::uint64_t& seed) {
  add(app, "--shard", "I/N", "Take part I of N of the work", [&](const std::string& text) {
    shard = parse_shard(text);
    if (shard.count > 1 && app.count("--seed") == 0) seed = seed_for_shards();
  });
}

void add_no_sandbox(CLI::App& app, bool& sandbox) {
  add_switch(app, "--no-sandbox", "Run without isolation", [&] { sandbox = false; });
}

void add_problem_folder(CLI::App& app, ProblemOptions& problem) {
  add_text(app, "--problem", "DIR", "Another problem: a folder as testcase.ac has it",
           problem.folder);
  add_text(app, "--validator", "PATH", "A program that accepts valid inputs", problem.validator);
}

void add_problem(CLI::App& app, ProblemOptions& problem) {
  add_problem_folder(app, problem);
  add_text(app, "--reference", "PATH", "A program whose answers are right", problem.reference);
  add_repeatable(app, "--generator", "PATH",
                 "A program that prints an input for a seed; repeatable", problem.generators);
  add_text(app, "--checker", "PATH", "A program that judges an output", problem.checker);
  programs::Leeway& leeway = problem.leeway;
  add(app, "--tolerance", "X", "Numbers match within X, absolute or relative",
      [&](const std::string& text) { leeway.tolerance = parse_tolerance(text); });
  add_switch(app, "--ignore-case", "Letters match in either case",
             [&] { leeway.ignores_case = true; });
  add_switch(app, "--ignore-spacing", "Any white space may stand between tokens",
             [&] { leeway.ignores_spacing = true; });
  app.get_option("--variant")->excludes("--problem")->excludes("--generator");
}

void add_fuzzing(CLI::App& app, Plan& plan) {
  add(app, "--time", "S", "Seconds of fuzzing for each solution; default 5",
      [&](const std::string& text) { plan.seconds = parse_seconds(text); });
  add(app, "--boards", "N", "Fuzz exactly N boards instead; 0 for stored cases only",
      [&](const std::string& text) { plan.boards = parse_count(text, 0, UINT64_MAX); });
}

void add_run(CLI::App& app, JudgingOptions& options) {
  Plan& plan = options.plan;
  plan.jobs = available_cores();
  add_seed(app, plan.seed);
  add(app, "--jobs", "N", "Workers; all cores by default",
      [&](const std::string& text) { plan.jobs = static_cast<int>(parse_count(text, 1, 1024)); });
}

void add_inputs(CLI::App& app, JudgingOptions& options) {
  add_run(app, options);
  add_repeatable(app, "--cases", "PATH", "Also run this file, or the .in files there; repeatable",
                 options.case_folders);
}

void add_judging(CLI::App& app, JudgingOptions& options) {
  Plan& plan = options.plan;
  add_inputs(app, options);
  add_fuzzing(app, plan);
  add(app, "--budget", "S", "Seconds for all of one solution, building aside",
      [&](const std::string& text) {
        plan.budget = parse_seconds(text);
        if (*plan.budget <= 0) throw InputError("the budget must be more than 0");
      });
  add_shard(app, plan.shard, plan.seed);
  add(app, "--save", "DIR", "Keep counterexamples there, and run them first",
      [&](const std::string& text) { plan.save_folder = text; });
  add_switch(app, "--strict", "Warnings fail too", [&] { options.strict = true; });
  add_text(app, "--json", "FILE", "Write a JSON report; - is standard output", options.json);
  add_text(app, "--junit", "FILE", "Write a JUnit report", options.junit);
  add_text(app, "--html", "FILE", "Write a page that works offline", options.html);
}

void add_programs(CLI::App& app, JudgingOptions& options, ProgramOptions& programs) {
  add_problem(app, options.problem);
  add_languages(app, options.languages);
  run::Settings& settings = programs.settings;
  add_text(app, "--lang", "NAME", "The language, such as pypy or c++20", settings.language);
  add_text(app, "--input-file", "NAME", "Also offer the board as a file of this name",
           settings.input_file);
  add(app, "--time-limit", "S", "Base CPU limit for a board; default 2",
      [&](const std::string& text) {
        settings.time_limit = parse_seconds(text);
        if (*settings.time_limit <= 0) throw InputError("the limit must be more than 0");
      });
  add(app, "--memory-limit", "MB", "Base memory limit; default 512", [&](const std::string& text) {
    settings.memory_limit = static_cast<int>(parse_count(text, 1, 1 << 20));
  });
  add_switch(app, "--cold", "A fresh process for every board", [&] { programs.cold = true; });
  add_no_sandbox(app, settings.sandbox);
}

}  // namespace tiltjudge::cli
