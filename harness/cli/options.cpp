#include "harness/cli/options.h"

#include <CLI/CLI.hpp>
#include <random>

#include "harness/cli/values.h"
#include "harness/puzzle/generate/enumerate.h"
#include "harness/support/environment.h"
#include "harness/support/errors.h"
#include "harness/support/parallel.h"

namespace tiltjudge::cli {
namespace {

constexpr const char* kExamples = R"(Examples:
  tiltjudge check main.cpp                     judge one solution
  tiltjudge fix main.cpp                       mend it, and print the diff
  tiltjudge check class/ --html report.html    judge a folder
  tiltjudge diff                               do all built-in solvers agree?
  tiltjudge gen --answer 10 | tiltjudge solve --replay

Exit status: 0 accepted, 1 a solution or board is wrong, 2 bad usage or input,
3 a fault of tiltjudge, 130 interrupted. `tiltjudge COMMAND --help` lists the options.)";

/// Adds an option whose text goes to `take`, which may throw `InputError`.
CLI::Option* add(CLI::App& app, const std::string& name, const std::string& value,
                 const std::string& help, const std::function<void(const std::string&)>& take) {
  const auto checked = [=](const std::string& text) {
    try {
      if (text.empty()) throw InputError("the value is empty");
      take(text);
    } catch (const InputError& error) {
      throw CLI::ValidationError(name, error.what());
    }
  };
  return app.add_option_function<std::string>(name, checked, help)->type_name(value)->take_last();
}

void add_text(CLI::App& app, const std::string& name, const std::string& value,
              const std::string& help, std::string& text) {
  add(app, name, value, help, [&](const std::string& given) { text = given; });
}

/// One value each time it is given, so that it does not swallow the paths after it.
void add_repeatable(CLI::App& app, const std::string& name, const std::string& value,
                    const std::string& help, std::vector<std::string>& texts) {
  app.add_option(name, texts, help)->type_name(value)->allow_extra_args(false);
}

void add_variant(CLI::App& app, Variant& variant) {
  add(app, "--variant", "NAME", "count (default), possible, path or unbounded",
      [&](const std::string& text) { variant = parse_variant(text); });
}

/// Shards must agree on the boards without a word between them. All jobs of one CI run know its
/// number, which also gives each run new boards.
std::uint64_t seed_for_shards() {
  for (const char* name : {"GITHUB_RUN_ID", "CI_PIPELINE_ID"}) {
    const std::uint64_t number = std::strtoull(environment(name).c_str(), nullptr, 10);
    if (number > 0) return number;
  }
  return 1;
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
  app.add_flag_callback(
      "--no-sandbox", [&] { sandbox = false; }, "Run without isolation");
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
  add_variant(app, options.variant);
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
  app.add_flag("--strict", options.strict, "Warnings fail too");
  add_text(app, "--json", "FILE", "Write a JSON report; - is standard output", options.json);
  add_text(app, "--junit", "FILE", "Write a JUnit report", options.junit);
  add_text(app, "--html", "FILE", "Write a page that works offline", options.html);
}

void add_programs(CLI::App& app, ProgramOptions& programs) {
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
  app.add_flag("--cold", programs.cold, "A fresh process for every board");
  add_no_sandbox(app, settings.sandbox);
}

void describe(CLI::App& app, Check& check) {
  app.add_option("PATH", check.paths, "Source files, executables or folders")
      ->required()
      ->type_name("");
  add_judging(app, check.judging);
  add_problem(app, check.judging.problem);
  add_programs(app, check.programs);
  app.add_flag_callback(
      "--no-suspects",
      [&plan = check.judging.plan] {
        plan.finds_suspects = plan.checks_memory_after_wrong_answer = false;
      },
      "Do not look for the lines at fault");
  app.footer(
      "Examples:\n  tiltjudge check Main.java --variant path\n"
      "  tiltjudge check class/ --time 1 --html report.html\n"
      "  tiltjudge check new.cpp --reference old.cpp\n"
      "  tiltjudge check fast.cpp --reference brute.py --generator gen.py");
}

void describe(CLI::App& app, Fix& fix) {
  constexpr double kDefaultSeconds = 60;
  fix.judging.plan.seconds = kDefaultSeconds;
  app.add_option("PATH", fix.path, "A source in C, C++, Java, Python or JavaScript")
      ->required()
      ->type_name("");
  add_text(app, "--out", "FILE", "Write the mended copy there", fix.out);
  add(app, "--time", "S", "Seconds to search; default 60",
      [&](const std::string& text) { fix.judging.plan.seconds = parse_seconds(text); });
  add_inputs(app, fix.judging);
  add_problem(app, fix.judging.problem);
  add_programs(app, fix.programs);
  app.footer(
      "The diff goes to standard output. The solution itself is never changed.\n\n"
      "Examples:\n  tiltjudge fix main.cpp\n  tiltjudge fix Main.java --out Mended.java");
}

void describe(CLI::App& app, Audit& audit) {
  JudgingOptions& judging = audit.judging;
  app.add_option("DIR", audit.tests, "A folder of .in files, with or without answers")
      ->required()
      ->type_name("");
  add_repeatable(app, "--against", "PATH", "Wrong solutions; the built-in mistakes by default",
                 audit.against);
  add(app, "--save", "DIR", "Look for boards that catch the survivors, and keep them there",
      [&](const std::string& text) { judging.plan.save_folder = text; });
  add_text(app, "--json", "FILE", "Write a JSON report; - is standard output", judging.json);
  add_run(app, judging);
  add_fuzzing(app, judging.plan);
  add_problem(app, judging.problem);
  add_programs(app, audit.programs);
  app.footer(
      "Examples:\n  tiltjudge audit tests/\n  tiltjudge audit tests/ --against wrong/ --save "
      "tests/");
}

void describe(CLI::App& app, Diff& diff) {
  app.add_option("NAME", diff.names, "Solvers; all the correct ones by default")->type_name("");
  app.add_flag("--list", diff.list, "Name every solver");
  add_judging(app, diff.judging);
  add(app, "--exhaustive", "C", "Every board of at most C interior cells, instead of fuzzing",
      [&](const std::string& text) {
        diff.judging.exhaustive = static_cast<int>(parse_count(text, 3, kMostEnumeratedCells));
      })
      ->excludes("--boards")
      ->excludes("--time");
  app.footer(
      "Examples:\n  tiltjudge diff --boards 100000\n  tiltjudge diff bitboard --exhaustive 12");
}

void describe(CLI::App& app, Solve& solve) {
  app.add_option("FILE", solve.file, "Boards; standard input by default")->type_name("");
  add_variant(app, solve.variant);
  add_text(app, "--solver", "NAME", "A solver from `diff --list`", solve.solver);
  app.add_flag("--replay", solve.replay, "Draw every tilt");
  app.footer("Example:\n  tiltjudge solve board.txt --replay");
}

void describe(CLI::App& app, Validate& validate) {
  app.add_option("PATH", validate.paths,
                 "Files of boards, or folders of .in files; - is standard input")
      ->required()
      ->type_name("");
  app.add_flag("--strict", validate.strict, "Demand the exact bytes that a judge feeds");
  add_problem_folder(app, validate.problem);
  add_no_sandbox(app, validate.settings.sandbox);
  app.footer("Example:\n  tiltjudge validate --strict tests/");
}

void describe(CLI::App& app, Gen& gen) {
  BoardRequest& request = gen.request;
  add(app, "--count", "N", "How many boards; default 1",
      [&](const std::string& text) { request.count = parse_count(text, 0, UINT64_MAX); });
  add(app, "--answer", "K", "Fewest tilts with no limit; -1 for impossible",
      [&](const std::string& text) { request.answer = parse_answer(text); });
  add(app, "--size", "NxM", "Rows and columns",
      [&](const std::string& text) { request.size = parse_size(text); });
  add_repeatable(app, "--with", "FEATURE", "A feature from --list; repeatable", request.features);
  app.add_flag("--list", gen.list_features, "Name every feature");
  add_text(app, "--out", "DIR", "Write .in and .ans files there", gen.folder);
  add_variant(app, request.variant);
  add_seed(app, request.seed)->each([&](const std::string&) { gen.seed_is_random = false; });
  add_shard(app, gen.shard, request.seed);
  app.footer("Example:\n  tiltjudge gen --answer 11 --size 7x7 --count 5 --out tests");
}

void describe(CLI::App& app, Export& command) {
  app.add_option("DIR", command.folder, "A new or empty folder")->required()->type_name("");
  add(app, "--format", "icpc|oj", "An ICPC package, or tests for online-judge-tools",
      [&](const std::string& text) {
        if (text != "icpc" && text != "oj")
          throw InputError("expected icpc or oj, not '" + text + "'");
        command.format = text == "icpc" ? PackageFormat::kIcpc : PackageFormat::kOj;
      })
      ->required();
  add_variant(app, command.variant);
  add_repeatable(app, "--cases", "PATH", "Add this file, or the .in files there; repeatable",
                 command.case_folders);
  app.footer("Example:\n  tiltjudge export --format icpc marbles");
}

void describe(CLI::App& app, Doctor& doctor) { add_no_sandbox(app, doctor.sandbox); }

/// Adds a subcommand that, if it is the one given, ends up in `chosen`.
template <typename Options>
void add_command(CLI::App& app, const char* name, const char* help, Options initial,
                 Command& chosen) {
  const auto options = std::make_shared<Options>(std::move(initial));
  CLI::App& command = *app.add_subcommand(name, help);
  describe(command, *options);
  command.callback([options, &chosen] { chosen = *options; });
}

void add_commands(CLI::App& app, const std::string& program, Command& chosen) {
  JudgingOptions judging;
  judging.program = program;
  add_command(app, "check", "Judge solutions; shrink and explain a failure", Check{{}, judging, {}},
              chosen);
  add_command(app, "fix", "Search for a small change that makes a solution right", Fix{{}, judging},
              chosen);
  add_command(app, "audit", "Say which wrong solutions a folder of tests misses",
              Audit{{}, {}, judging}, chosen);
  add_command(app, "diff", "Run built-in solvers against the reference", Diff{{}, judging}, chosen);
  add_command(app, "solve", "Print the answer for each board", Solve{}, chosen);
  add_command(app, "validate", "Say whether boards are valid", Validate{}, chosen);
  add_command(app, "gen", "Print boards", Gen{}, chosen);
  add_command(app, "export", "Write the stored cases for another judge", Export{}, chosen);
  add_command(app, "doctor", "Try each language and each guard", Doctor{}, chosen);
}

}  // namespace

Command parse_command_line(int argc, const char* const* argv) {
  CLI::App app(
      "Finds a small board on which a solution to the two-marble puzzle\n"
      "(Baekjoon 13460) is wrong, and says why.\n",
      "tiltjudge");
  app.set_version_flag("--version", "tiltjudge " TILTJUDGE_VERSION);
  app.require_subcommand(0, 1);
  Command chosen = Done{kBadInput};
  add_commands(app, argc > 0 ? argv[0] : "tiltjudge", chosen);
  app.footer(kExamples);
  try {
    app.parse(argc, argv);
  } catch (const CLI::Success& request) {
    app.exit(request);
    return Done{kSuccess};
  } catch (const CLI::ParseError& error) {
    const auto given = app.get_subcommands();
    throw InputError(std::string(error.what()) + "; see `tiltjudge " +
                     (given.empty() ? "" : given.front()->get_name() + ' ') + "--help`");
  }
  if (std::holds_alternative<Done>(chosen)) std::cerr << app.help();
  return chosen;
}

}  // namespace tiltjudge::cli
