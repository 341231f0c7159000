#include "harness/cli/options.h"

#include <span>

#include "harness/cli/flags.h"
#include "harness/cli/values.h"
#include "harness/problems/puzzle/generate/enumerate.h"
#include "harness/report/catalogue/locale.h"
#include "harness/report/terminal/style.h"
#include "harness/support/display.h"
#include "harness/support/errors.h"

namespace tiltjudge::cli {
namespace {

std::string main_footer() { return say("help.main-examples") + "\n\n" + say("help.exit-status"); }

void describe(CLI::App& app, Check& check) {
  add_operand(app, "PATH", "help.check-path", check.paths)->required();
  add_automatic_variant(app, check.judging);
  add_judging(app, check.judging);
  add_programs(app, check.judging, check.programs);
  add_also(app, check.judging);
  add_no_suspects(app, check.judging.plan);
  add_include(app, check.judging);
  add(app, "--max-slowdown", "X", "help.max-slowdown", [&](const std::string& text) {
    check.judging.plan.most_slowdown = parse_factor(text);
  })->needs("--reference");
  add_switch(app, "--watch", "help.watch", [&] { check.watches = true; });
  add_switch(app, "--details", "help.details", [&] { check.judging.shows_details = true; });
  add_examples(app,
               "  tiltjudge check Main.java --variant path\n"
               "  tiltjudge check class/ --time 1 --html report.html\n"
               "  tiltjudge check new.cpp --reference old.cpp\n"
               "  tiltjudge check mine.py --reference accepted.cpp --samples samples/\n"
               "  tiltjudge check fast.cpp --reference brute.py --generator gen.py");
}

void describe(CLI::App& app, Try& command) {
  add_operand(app, "PATH", "help.try-path", command.path)->required();
  add_operand(app, "FILE", "help.boards-file", command.file);
  add_automatic_variant(app, command.judging);
  add_programs(app, command.judging, command.programs);
  add_also(app, command.judging);
  add_include(app, command.judging);
  add_examples(
      app,
      "  tiltjudge try main.cpp board.txt\n  tiltjudge gen --answer 10 | tiltjudge try main.py");
}

void describe(CLI::App& app, Fix& fix) {
  constexpr double kDefaultSeconds = 60;
  fix.judging.plan.seconds = kDefaultSeconds;
  add_operand(app, "PATH", "help.fix-path", fix.path)->required();
  add_text(app, "--out", "FILE", "help.fix-out", fix.out);
  add(app, "--time", "S", "help.fix-time",
      [&](const std::string& text) { fix.judging.plan.seconds = parse_seconds(text); });
  add_automatic_variant(app, fix.judging);
  add_inputs(app, fix.judging);
  add_programs(app, fix.judging, fix.programs);
  add_also(app, fix.judging);
  add_include(app, fix.judging);
  add_examples(app, "  tiltjudge fix main.cpp\n  tiltjudge fix Main.java --out Fixed.java\n\n" +
                        say("help.fix-footer"));
}

void describe(CLI::App& app, Audit& audit) {
  JudgingOptions& judging = audit.judging;
  add_operand(app, "DIR", "help.audit-tests", audit.tests)->required();
  add_repeatable(app, "--against", "PATH", "help.against", audit.against);
  add(app, "--save", "DIR", "help.audit-save",
      [&](const std::string& text) { judging.plan.save_folder = text; });
  add_text(app, "--json", "FILE", "help.json", judging.json);
  add_variant(app, judging.variant);
  add_run(app, judging);
  add_fuzzing(app, judging.plan);
  add_programs(app, judging, audit.programs);
  add_examples(app,
               "  tiltjudge audit tests/\n  tiltjudge audit tests/ --against wrong/ --save "
               "tests/");
}

void describe(CLI::App& app, Diff& diff) {
  add_operand(app, "NAME", "help.diff-names", diff.names);
  add_switch(app, "--list", "help.diff-list", [&] { diff.list = true; });
  add_variant(app, diff.judging.variant);
  add_judging(app, diff.judging);
  add_switch(app, "--details", "help.details", [&] { diff.judging.shows_details = true; });
  add(app, "--exhaustive", "C", "help.exhaustive",
      [&](const std::string& text) {
        diff.judging.exhaustive = static_cast<int>(parse_count(text, 3, kMostEnumeratedCells));
      })
      ->excludes("--boards")
      ->excludes("--time");
  add_examples(app, "  tiltjudge diff --boards 100000\n  tiltjudge diff bitboard --exhaustive 12");
}

void describe(CLI::App& app, Merge& merge) {
  add_operand(app, "REPORT", "help.merge-reports", merge.reports)->required();
  add_reports(app, merge.judging);
  add_text(app, "--csv", "FILE", "help.csv", merge.csv);
  add_switch(app, "--details", "help.details", [&] { merge.judging.shows_details = true; });
  add_examples(app, "  tiltjudge merge shard-*.json --junit tiltjudge.xml");
}

void describe(CLI::App& app, Solve& solve) {
  add_operand(app, "FILE", "help.boards-file", solve.file);
  add_variant(app, solve.variant);
  add_text(app, "--solver", "NAME", "help.solver", solve.solver);
  add_switch(app, "--replay", "help.replay", [&] { solve.replay = true; });
  add_examples(app, "  tiltjudge solve board.txt --replay");
}

void describe(CLI::App& app, Validate& validate) {
  add_operand(app, "PATH", "help.validate-path", validate.paths)->required();
  add_switch(app, "--strict", "help.validate-strict", [&] { validate.strict = true; });
  add_problem_folder(app, validate.problem);
  add_no_sandbox(app, validate.settings.sandbox);
  add_examples(app, "  tiltjudge validate --strict tests/");
}

void describe(CLI::App& app, Gen& gen) {
  BoardRequest& request = gen.request;
  add(app, "--count", "N", "help.count",
      [&](const std::string& text) { request.count = parse_count(text, 0, UINT64_MAX); });
  add(app, "--answer", "K", "help.answer",
      [&](const std::string& text) { request.answer = parse_answer(text); });
  add(app, "--size", "NxM", "help.size",
      [&](const std::string& text) { request.size = parse_size(text); });
  add_repeatable(app, "--with", "FEATURE", "help.with", request.features);
  add_switch(app, "--list", "help.gen-list", [&] { gen.list_features = true; });
  add_text(app, "--out", "DIR", "help.gen-out", gen.folder);
  add_variant(app, request.variant);
  add_seed(app, request.seed)->each([&](const std::string&) { gen.seed_is_random = false; });
  add_shard(app, gen.shard, request.seed);
  add_samples(app, gen.problem);
  add_switch(app, "--print-shape", "help.print-shape", [&] { gen.prints_shape = true; });
  add_no_sandbox(app, gen.settings.sandbox);
  for (const char* flag : {"--samples", "--shape", "--problem"}) {
    for (const char* of_boards : {"--answer", "--size", "--with", "--list", "--variant"})
      app.get_option(flag)->excludes(of_boards);
  }
  add_examples(
      app,
      "  tiltjudge gen --answer 11 --size 7x7 --count 5 --out tests\n"
      "  tiltjudge gen --samples samples/ --reference accepted.cpp --print-shape > shape.txt");
}

void describe(CLI::App& app, Export& command) {
  add_operand(app, "DIR", "help.export-folder", command.folder)->required();
  add(app, "--format", "icpc|oj", "help.format", [&](const std::string& text) {
    command.format = static_cast<PackageFormat>(parse_choice(text, "icpc", "oj"));
  })->required();
  add_variant(app, command.variant);
  add_repeatable(app, "--cases", "PATH", "help.export-cases", command.case_folders);
  add_examples(app, "  tiltjudge export --format icpc marbles");
}

void describe(CLI::App& app, Doctor& doctor) {
  add_no_sandbox(app, doctor.sandbox);
  add_languages(app, doctor.languages);
}

void describe(CLI::App& app, Serve& command) {
  constexpr double kDefaultBudget = 60;
  serve::Settings& server = command.server;
  serve::Limits& limits = server.limits;
  JudgingOptions& judging = command.judging;
  add(app, "--port", "N", "serve-help.port", [&](const std::string& text) {
    server.port = static_cast<int>(parse_count(text, 0, 65535));
  });
  add_text(app, "--listen", "ADDRESS", "serve-help.listen", server.address);
  add_repeatable(app, "--host", "NAME", "serve-help.host", server.hosts);
  add(app, "--max-queue", "N", "serve-help.max-queue",
      [&](const std::string& text) { limits.waiting = parse_count(text, 1, 500); });
  add(app, "--max-results", "N", "serve-help.max-results",
      [&](const std::string& text) { limits.kept = parse_count(text, 1, 10000); });
  add(app, "--max-seconds", "S", "serve-help.max-seconds", [&](const std::string& text) {
    limits.seconds = parse_seconds(text);
    if (limits.seconds <= 0) throw InputError("error.zero-limit");
  });
  add_variant(app, judging.variant);
  add_inputs(app, judging);
  add_fuzzing(app, judging.plan);
  judging.plan.budget = kDefaultBudget;
  add_budget(app, judging.plan);
  add_programs(app, judging, command.programs);
  add_also(app, judging);
  add_no_suspects(app, judging.plan);
  app.get_option("--jobs")->description(say("serve-help.jobs"));
  app.get_option("--no-sandbox")->group("");
  app.add_option("--job", command.job)->group("");
  add_examples(app, "  tiltjudge serve\n  tiltjudge serve --listen 0.0.0.0 --problem lab3/");
}

/// It has been read already, since the help is written in its words.
void add_locale(CLI::App& app) {
  add(app, "--locale", "en|ko", "help.locale",
      [](const std::string& text) { parse_choice(text, "en", "ko"); });
}

/// Returns whether the command line names one.
bool choose_locale_of(std::span<const char* const> words) {
  std::string_view given;
  for (std::size_t index = 1; index < words.size() && std::string_view(words[index]) != "--";
       ++index) {
    const std::string_view word = words[index];
    if (word == "--locale" && index + 1 < words.size()) given = words[index + 1];
    if (word.starts_with("--locale=")) given = word.substr(word.find('=') + 1);
  }
  choose_locale(given == "ko"   ? Locale::kKorean
                : given == "en" ? Locale::kEnglish
                                : locale_of_environment());
  return !given.empty();
}

/// CLI11 pads by bytes, and Hangul has three for two columns.
class WideFormatter : public CLI::Formatter {
 public:
  std::string make_option(const CLI::Option* option, bool is_positional) const override {
    const int width = static_cast<int>(get_column_width());
    const std::string name =
        "  " + make_option_name(option, is_positional) + make_option_opts(option);
    return (display_width(name) < width ? padded(name, width) : name + '\n' + padded("", width)) +
           make_option_desc(option) + '\n';
  }
};

void translate_labels(CLI::App& app) {
  app.formatter(std::make_shared<WideFormatter>());
  app.get_formatter()->label("OPTIONS", say("help.options-operand"));
  app.get_formatter()->label("SUBCOMMAND", say("help.subcommand-operand"));
  app.get_formatter()->label("Usage", say("help.usage"));
  app.get_formatter()->label("Positionals", say("help.positionals"));
  app.get_formatter()->label("REQUIRED", say("help.required"));
  app.get_formatter()->label("Excludes", say("help.excludes"));
  app.option_defaults()->group(say("help.options"));
  app.group(say("help.subcommands"));
  app.set_help_flag("-h,--help", say("help.help"));
}

/// Adds a subcommand that, if it is the one given, ends up in `chosen`.
template <typename Options>
void add_command(CLI::App& app, const char* name, const char* help, Options initial,
                 Command& chosen) {
  const auto options = std::make_shared<Options>(std::move(initial));
  CLI::App& command = *app.add_subcommand(name, say(help));
  command.get_help_ptr()->group(say("help.options"));
  describe(command, *options);
  add_locale(command);
  command.callback([options, &chosen] { chosen = *options; });
}

void add_commands(CLI::App& app, const JudgingOptions& judging, std::vector<std::string> words,
                  Command& chosen) {
  add_command(app, "check", "help.check", Check{{}, judging, {}}, chosen);
  add_command(app, "try", "help.try", Try{{}, "-", judging}, chosen);
  add_command(app, "fix", "help.fix", Fix{{}, judging}, chosen);
  add_command(app, "serve", "serve-help.about", Serve{std::move(words), judging}, chosen);
  add_command(app, "grade", "help.grade", GradeClass{{}, judging}, chosen);
  add_command(app, "audit", "help.audit", Audit{{}, {}, judging}, chosen);
  add_command(app, "diff", "help.diff", Diff{{}, judging}, chosen);
  add_command(app, "merge", "help.merge", Merge{{}, judging}, chosen);
  add_command(app, "solve", "help.solve", Solve{}, chosen);
  add_command(app, "validate", "help.validate", Validate{}, chosen);
  add_command(app, "gen", "help.gen", Gen{}, chosen);
  add_command(app, "export", "help.export", Export{}, chosen);
  add_command(app, "doctor", "help.doctor", Doctor{}, chosen);
}

}  // namespace

Command parse_command_line(int argc, const char* const* argv) {
  JudgingOptions judging;
  judging.program = argc > 0 ? argv[0] : "tiltjudge";
  judging.translates_reports = choose_locale_of({argv, static_cast<std::size_t>(argc)});
  CLI::App app(say("help.about") + '\n', "tiltjudge");
  translate_labels(app);
  app.set_version_flag("--version", "tiltjudge " TILTJUDGE_VERSION)
      ->description(say("help.version"));
  add_locale(app);
  app.require_subcommand(0, 1);
  Command chosen = Done{kBadInput};
  add_commands(app, judging, {argv, argv + argc}, chosen);
  app.footer(main_footer());
  const auto bad_usage = [&](const Message& fault) {
    const auto given = app.get_subcommands();
    return InputError(
        "error.usage",
        {{"fault", fault}, {"command", given.empty() ? "" : given.front()->get_name() + ' '}});
  };
  try {
    app.parse(argc, argv);
  } catch (const CLI::Success& request) {
    app.exit(request);
    return Done{kSuccess};
  } catch (const CLI::ParseError& error) {
    throw bad_usage(outside(error.what()));
  } catch (const InputError& error) {
    throw bad_usage(error.message());
  }
  if (std::holds_alternative<Done>(chosen)) std::cerr << app.help();
  return chosen;
}

}  // namespace tiltjudge::cli
