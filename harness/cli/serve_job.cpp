#include "harness/cli/serve_job.h"

#include <fmt/format.h>
#include <sys/prctl.h>

#include <csignal>
#include <iostream>

#include "harness/cli/judging.h"
#include "harness/cli/values.h"
#include "harness/debugger/inspector.h"
#include "harness/judge/program_subject.h"
#include "harness/report/job_report.h"
#include "harness/run/languages/languages.h"
#include "harness/serve/worker.h"
#include "harness/source/language.h"
#include "harness/submissions/finding.h"
#include "harness/support/errors.h"
#include "harness/support/text.h"

namespace tiltjudge::cli {
namespace {

constexpr std::size_t kMostTriedInputs = 10;
constexpr std::size_t kTriedErrorBytes = 32 << 10;
/// One to judge, and one to build ahead.
constexpr int kThreadsOfAJob = 2;

/// Writes `code` under a name that says how it is to be read, and returns its last program.
Submission saved_program(const fs::path& stem, const std::string& code, std::string language,
                         const std::vector<std::string>& also) {
  const std::string_view text = trimmed(code);
  std::string extension = text.starts_with('{') && holds_any(text, {"\"cells\""}) ? "ipynb"
                          : text.starts_with('<')                                 ? "html"
                          : text.starts_with("```") || holds_any(text, {"\n```"}) ? "md"
                                                                                  : "";
  if (extension.empty()) {
    if (language.empty()) language = source::guess_language(code);
    if (language.empty()) throw InputError("serve.which-language");
    std::string_view extensions = run::dialect_named(language).language->extensions;
    extension = take_token(extensions);
  }
  const fs::path file = fs::path(stem).replace_extension(extension);
  write_file(file, code);
  Submission program = submissions::submissions_in(file, {language, also}).back();
  if (!program.obstacle.empty()) throw InputError(program.obstacle);
  if (!language.empty()) program.language = language;
  return program;
}

class Job {
 public:
  Job(const Serve& command, serve::Request request)
      : folder_(command.job),
        request_(std::move(request)),
        judging_(command.judging),
        programs_(command.programs) {
    programs_.settings.language.clear();
    judging_.plan.jobs = std::min(judging_.plan.jobs, kThreadsOfAJob);
    const ProblemOptions& problem = judging_.problem;
    for (const auto& paths :
         {problem.generators,
          problem.samples,
          judging_.case_folders,
          judging_.also,
          {problem.folder, problem.reference, problem.validator, problem.checker, problem.shape}}) {
      for (const fs::path path : paths) hide((path / "").parent_path().parent_path());
    }
    hide(problem.checkout);
    hide(folder_);
    std::ranges::sort(found_.hidden, std::greater());
  }

  void run() try {
    const Submission source =
        saved_program(folder_ / "main", request_.code, request_.language, judging_.also);
    found_.program = source.text.value_or(request_.code);
    choose_problem();
    show(Phase::kBuilding);
    ChosenProblem chosen(judging_, programs_);
    request_.input ? try_input(source, chosen) : judge(source, chosen);
    print();
  } catch (const InputError& error) {
    found_.error = error.message();
    print();
  }

 private:
  void hide(const fs::path& folder) {
    if (folder.is_absolute() && folder.has_relative_path()) found_.hidden.push_back(folder / "");
  }

  void choose_problem() {
    if (request_.problem.empty()) return;
    const bool is_brought = request_.problem == serve::kBroughtProblem;
    const Variant variant = is_brought ? Variant::kCount : parse_variant(request_.problem);
    // The server's own cases are for its own problem.
    if (is_brought || judging_.problem.has_own_inputs() || variant != judging_.variant)
      judging_.case_folders.clear();
    judging_.variant = variant;
    ProblemOptions& problem = judging_.problem = {};
    if (!is_brought) return;
    const Submission reference =
        saved_program(folder_ / "reference", request_.reference, request_.reference_language, {});
    if (reference.text) throw InputError("serve.plain-reference");
    problem.reference = reference.file;
    programs_.settings.language_of[fs::canonical(reference.file)] = reference.language;
    for (const std::string& sample : request_.samples) {
      problem.samples.push_back(folder_ / fmt::format("sample-{}.in", problem.samples.size() + 1));
      write_file(problem.samples.back(), sample);
    }
  }

  void judge(const Submission& source, ChosenProblem& chosen) {
    Console nowhere(stderr);
    Plan plan = prepare(judging_, chosen, found_.report, nowhere);
    plan.on_progress = [&](const Progress& progress) { show(progress.phase); };
    plan.on_stage = [&](const Result& result, Stage stage) {
      const std::lock_guard lock(mutex_);
      if (stage == Stage::kVerdict) return;
      found_.report.results = {result};
      print();
    };
    ProgramOptions programs = chosen.for_solutions(programs_);
    programs.make_inspector = debugger::make_inspector;
    found_.report.results =
        judge_programs({source}, programs, chosen.problem(), plan, [](const Result&) {});
  }

  void try_input(const Submission& source, ChosenProblem& chosen) {
    chosen.describe(found_.report);
    write_file(folder_ / "input", request_.input.value());
    CaseFiles files;
    chosen.read_cases(folder_ / "input", files);
    require_valid(files);
    if (files.cases.size() > kMostTriedInputs)
      throw InputError("serve.many-inputs", {{"most", kMostTriedInputs}});
    run::Settings settings = chosen.for_solutions(programs_).settings;
    settings.error_bytes = kTriedErrorBytes;
    const run::Build built = build_submission(source, settings);
    if (const auto* error = std::get_if<run::CompileError>(&built)) {
      found_.report.results = {{source.name,
                                Verdict::kCompileError,
                                Obstacle::kNone,
                                error->message,
                                {error->language}}};
      return;
    }
    for (const NamedInput& input : files.cases) {
      Usage usage;
      Counterexample& tried = found_.trials.emplace_back(Counterexample{try_once(
          *std::get<std::unique_ptr<run::Program>>(built), chosen.problem(), input.read(), usage)});
      tried.expected = chosen.problem().expected(tried.failure.input);
      tried.illustration = chosen.problem().illustrate(tried.failure);
    }
  }

  void show(Phase phase) {
    const std::lock_guard lock(mutex_);
    if (std::exchange(found_.phase, phase) != phase) print();
  }

  void print() const { std::cout << json_of_job(found_) << '\n' << std::flush; }

  const fs::path folder_;
  const serve::Request request_;
  JudgingOptions judging_;
  ProgramOptions programs_;
  std::mutex mutex_;
  JobFindings found_;
};

}  // namespace

ExitStatus do_job(const Serve& command, const serve::Choices& choices) {
  setenv("TMPDIR", command.job.c_str(),
         1);  // NOLINT(concurrency-mt-unsafe): no other thread runs yet.
  clean_up_on_signals();
  prctl(PR_SET_PDEATHSIG, SIGTERM);
  Job(command,
      serve::parse_request(read_file(fs::path(command.job) / serve::kRequestFile), choices))
      .run();
  return kSuccess;
}

}  // namespace tiltjudge::cli
