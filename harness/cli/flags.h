// The options that several commands share. Every `help` is the id of a message.
#pragma once

#include <CLI/CLI.hpp>

#include "harness/cli/options.h"
#include "harness/report/catalogue/catalogue.h"

namespace tiltjudge::cli {

/// Adds an option whose text goes to `take`, which may throw `InputError`.
CLI::Option* add(CLI::App& app, const std::string& name, const std::string& value,
                 const std::string& help, const std::function<void(const std::string&)>& take);
void add_text(CLI::App& app, const std::string& name, const std::string& value,
              const std::string& help, std::string& text);
/// One value each time it is given, so that it does not swallow the paths after it.
void add_repeatable(CLI::App& app, const std::string& name, const std::string& value,
                    const std::string& help, std::vector<std::string>& texts);
void add_switch(CLI::App& app, const std::string& name, const std::string& help,
                const std::function<void()>& take);
void add_examples(CLI::App& app, const std::string& commands);

template <typename Value>
CLI::Option* add_operand(CLI::App& app, const std::string& name, const std::string& help,
                         Value& value) {
  return app.add_option(name, value, say(help))->type_name("");
}

void add_variant(CLI::App& app, Variant& variant);
/// It takes `auto` too.
void add_automatic_variant(CLI::App& app, JudgingOptions& options);
CLI::Option* add_seed(CLI::App& app, std::uint64_t& seed);
void add_shard(CLI::App& app, Shard& shard, std::uint64_t& seed);
void add_no_sandbox(CLI::App& app, bool& sandbox);
void add_languages(CLI::App& app, std::string& file);
void add_also(CLI::App& app, JudgingOptions& options);
void add_include(CLI::App& app, JudgingOptions& options);
void add_no_suspects(CLI::App& app, Plan& plan);
/// `--problem` and `--validator`.
void add_problem_folder(CLI::App& app, ProblemOptions& problem);
/// With those, the reference and the samples.
void add_samples(CLI::App& app, ProblemOptions& problem);
/// Those, and the problem's other programs. `--variant` must have been added.
void add_problem(CLI::App& app, ProblemOptions& problem);
/// `--time` and `--boards`.
void add_fuzzing(CLI::App& app, Plan& plan);
void add_budget(CLI::App& app, Plan& plan);
/// `--seed` and `--jobs`.
void add_run(CLI::App& app, JudgingOptions& options);
/// Those, and `--cases`.
void add_inputs(CLI::App& app, JudgingOptions& options);
void add_reports(CLI::App& app, JudgingOptions& options);
/// All of the above.
void add_judging(CLI::App& app, JudgingOptions& options);
/// The problem, and how solutions are built and run.
void add_programs(CLI::App& app, JudgingOptions& options, ProgramOptions& programs);

}  // namespace tiltjudge::cli
