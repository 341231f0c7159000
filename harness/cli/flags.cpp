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
      if (text.empty()) throw InputError("error.empty-value");
      take(text);
    } catch (const InputError& error) {
      throw InputError(Message("at-place", {{"place", name}, {"what", error.message()}}));
    }
  };
  return app.add_option_function<std::string>(name, checked, say(help))
      ->type_name(value)
      ->take_last();
}

void add_text(CLI::App& app, const std::string& name, const std::string& value,
              const std::string& help, std::string& text) {
  add(app, name, value, help, [&](const std::string& given) { text = given; });
}

void add_repeatable(CLI::App& app, const std::string& name, const std::string& value,
                    const std::string& help, std::vector<std::string>& texts) {
  app.add_option(name, texts, say(help))->type_name(value)->allow_extra_args(false);
}

void add_switch(CLI::App& app, const std::string& name, const std::string& help,
                const std::function<void()>& take) {
  app.add_flag_callback(name, take, say(help));
}

void add_examples(CLI::App& app, const std::string& commands) {
  app.footer(say("help.examples") + '\n' + commands);
}

void add_automatic_variant(CLI::App& app, JudgingOptions& options) {
  add(app, "--variant", "NAME", "help.automatic-variant", [&](const std::string& text) {
    options.variant_is_automatic = text == "auto";
    options.variant = options.variant_is_automatic ? Variant::kCount : parse_variant(text);
  });
}

void add_languages(CLI::App& app, std::string& file) {
  add_text(app, "--languages", "FILE", "help.languages", file);
}

void add_also(CLI::App& app, JudgingOptions& options) {
  add_repeatable(app, "--also", "PATH", "help.also", options.also);
}

void add_include(CLI::App& app, JudgingOptions& options) {
  add_repeatable(app, "--include", "DIR", "help.include", options.problem.includes);
}

void add_no_suspects(CLI::App& app, Plan& plan) {
  add_switch(app, "--no-suspects", "help.no-suspects",
             [&] { plan.finds_suspects = plan.checks_memory_after_wrong_answer = false; });
}

void add_variant(CLI::App& app, Variant& variant) {
  add(app, "--variant", "NAME", "help.variant",
      [&](const std::string& text) { variant = parse_variant(text); });
}

CLI::Option* add_seed(CLI::App& app, std::uint64_t& seed) {
  seed = std::random_device()();
  return add(app, "--seed", "N", "help.seed",
             [&](const std::string& text) { seed = parse_count(text, 0, UINT64_MAX); });
}

void add_shard(CLI::App& app, Shard& shard, std::uint64_t& seed) {
  add(app, "--shard", "I/N", "help.shard", [&](const std::string& text) {
    shard = parse_shard(text);
    shard.is_given = true;
    if (shard.count > 1 && app.count("--seed") == 0) seed = seed_for_shards();
  });
}

void add_no_sandbox(CLI::App& app, bool& sandbox) {
  add_switch(app, "--no-sandbox", "help.no-sandbox", [&] { sandbox = false; });
}

void add_problem_folder(CLI::App& app, ProblemOptions& problem) {
  add_text(app, "--problem", "DIR", "help.problem", problem.folder);
  problem.checkout = environment("TILTJUDGE_PROBLEMS");
  add_text(app, "--problems", "DIR", "help.problems", problem.checkout);
  add_text(app, "--validator", "PATH", "help.validator", problem.validator);
  add_text(app, "--shape", "FILE", "help.shape", problem.shape);
}

void add_samples(CLI::App& app, ProblemOptions& problem) {
  add_problem_folder(app, problem);
  add_text(app, "--reference", "PATH", "help.reference", problem.reference);
  add_repeatable(app, "--samples", "PATH", "help.samples", problem.samples);
}

void add_problem(CLI::App& app, ProblemOptions& problem) {
  add_samples(app, problem);
  add_repeatable(app, "--generator", "PATH", "help.generator", problem.generators);
  add_text(app, "--checker", "PATH", "help.checker", problem.checker);
  programs::Leeway& leeway = problem.leeway;
  add(app, "--tolerance", "X", "help.tolerance",
      [&](const std::string& text) { leeway.tolerance = parse_tolerance(text); });
  add_switch(app, "--ignore-case", "help.ignore-case", [&] { leeway.ignores_case = true; });
  add_switch(app, "--ignore-spacing", "help.ignore-spacing",
             [&] { leeway.ignores_spacing = true; });
  app.get_option("--variant")->excludes("--problem")->excludes("--generator");
  for (const char* flag : {"--samples", "--shape"})
    app.get_option(flag)->excludes("--variant")->excludes("--generator");
}

void add_fuzzing(CLI::App& app, Plan& plan) {
  add(app, "--time", "S", "help.time",
      [&](const std::string& text) { plan.seconds = parse_seconds(text); });
  add(app, "--boards", "N", "help.boards",
      [&](const std::string& text) { plan.boards = parse_count(text, 0, UINT64_MAX); });
}

void add_budget(CLI::App& app, Plan& plan) {
  add(app, "--budget", "S", "help.budget", [&](const std::string& text) {
    plan.budget = parse_seconds(text);
    if (*plan.budget <= 0) throw InputError("error.zero-budget");
  });
}

void add_run(CLI::App& app, JudgingOptions& options) {
  Plan& plan = options.plan;
  plan.jobs = available_cores();
  add_seed(app, plan.seed);
  add(app, "--jobs", "N", "help.jobs",
      [&](const std::string& text) { plan.jobs = static_cast<int>(parse_count(text, 1, 1024)); });
}

void add_inputs(CLI::App& app, JudgingOptions& options) {
  add_run(app, options);
  add_repeatable(app, "--cases", "PATH", "help.cases", options.case_folders);
}

void add_reports(CLI::App& app, JudgingOptions& options) {
  add_text(app, "--json", "FILE", "help.json", options.json);
  add_text(app, "--junit", "FILE", "help.junit", options.junit);
  add_text(app, "--html", "FILE", "help.html", options.html);
}

void add_judging(CLI::App& app, JudgingOptions& options) {
  Plan& plan = options.plan;
  add_inputs(app, options);
  add_fuzzing(app, plan);
  add_budget(app, plan);
  add_shard(app, plan.shard, plan.seed);
  add(app, "--save", "DIR", "help.save", [&](const std::string& text) { plan.save_folder = text; });
  add_switch(app, "--strict", "help.strict", [&] { options.strict = true; });
  add_reports(app, options);
}

void add_programs(CLI::App& app, JudgingOptions& options, ProgramOptions& programs) {
  add_problem(app, options.problem);
  add_languages(app, options.languages);
  run::Settings& settings = programs.settings;
  add_text(app, "--lang", "NAME", "help.lang", settings.language);
  add_text(app, "--input-file", "NAME", "help.input-file", settings.input_file);
  add(app, "--time-limit", "S", "help.time-limit", [&](const std::string& text) {
    settings.time_limit = parse_seconds(text);
    if (*settings.time_limit <= 0) throw InputError("error.zero-limit");
  });
  add(app, "--memory-limit", "MB", "help.memory-limit", [&](const std::string& text) {
    settings.memory_limit = static_cast<int>(parse_count(text, 1, 1 << 20));
  });
  add_switch(app, "--cold", "help.cold", [&] { programs.cold = true; });
  add_no_sandbox(app, settings.sandbox);
}

}  // namespace tiltjudge::cli
