// `tiltjudge try`
#include <poll.h>
#include <unistd.h>

#include "harness/cli/commands.h"
#include "harness/cli/input.h"
#include "harness/cli/judging.h"
#include "harness/cli/solutions.h"
#include "harness/judge/program_subject.h"
#include "harness/report/catalogue/catalogue.h"
#include "harness/report/terminal/narrator.h"
#include "harness/report/terminal/trial.h"
#include "harness/submissions/finding.h"
#include "harness/support/interrupt.h"
#include "tiltjudge/board_reader.h"

namespace tiltjudge::cli {
namespace {

constexpr std::size_t kDebugOutputBytes = 32 << 10;

class Trial {
 public:
  Trial(const Problem& problem, Console& console) : problem_(problem), console_(console) {}

  void build(const Submission& source, const run::Settings& settings, bool is_alone) {
    console_.show({source.name, Phase::kBuilding});
    run::Build built = build_submission(source, settings);
    console_.print(describe_notes("label.note",
                                  source.notes.empty()
                                      ? std::vector<FileNote>()
                                      : std::vector<FileNote>{{source.name, source.notes[0]}},
                                  console_.style()));
    if (const auto* error = std::get_if<run::CompileError>(&built)) {
      const Result result{
          source.name, Verdict::kCompileError, Obstacle::kNone, error->message, {error->language}};
      console_.print(describe_result({}, result, console_.style()));
      status_ = kFailure;
      return;
    }
    auto& [name, program] = programs_.emplace_back(
        is_alone ? "" : source.name, std::move(std::get<std::unique_ptr<run::Program>>(built)));
    for (const auto& [kind, message] : program->warnings())
      console_.print(describe_warning({kind, message}, console_.style()));
  }

  bool has_programs() const { return !programs_.empty(); }
  ExitStatus status() const { return status_; }

  void run(const std::string& input) {
    ++number_;
    for (const auto& [name, program] : programs_) {
      Usage usage;
      const Failure ran = try_once(*program, problem_, input, usage);
      console_.print(
          describe_trial(name, number_, ran, usage, problem_.expected(input), console_.style()));
      if (ran.verdict != Verdict::kAccepted) status_ = kFailure;
    }
  }

 private:
  const Problem& problem_;
  Console& console_;
  std::vector<std::pair<std::string, std::unique_ptr<run::Program>>> programs_;
  std::size_t number_ = 0;
  ExitStatus status_ = kSuccess;
};

/// Standard input, which Ctrl-C ends as well.
class InterruptibleInput : public std::streambuf {
 protected:
  int_type underflow() override {
    std::array watched{pollfd{STDIN_FILENO, POLLIN, 0}, pollfd{interrupt_descriptor(), POLLIN, 0}};
    while (poll(watched.data(), watched.size(), -1) < 0 && errno == EINTR) continue;
    throw_if_interrupted();
    const ssize_t size = read(STDIN_FILENO, bytes_.data(), bytes_.size());
    if (size <= 0) return traits_type::eof();
    setg(bytes_.data(), bytes_.data(), bytes_.data() + size);
    return traits_type::to_int_type(bytes_[0]);
  }

 private:
  std::array<char, 4096> bytes_{};
};

/// For another problem, all of it is one input.
void run_whole(std::istream& in, const std::string& name, ChosenProblem& chosen, Trial& trial) {
  const TempFolder folder;
  const fs::path file = name == "-" ? folder.path() / "stdin" : fs::path(name);
  if (name == "-") write_file(file, std::string(std::istreambuf_iterator<char>(in), {}));
  CaseFiles files;
  chosen.read_cases(file, files);
  require_valid(files);
  for (const NamedInput& input : files.cases) trial.run(input.read());
}

}  // namespace

ExitStatus execute(const Try& command) {
  if (command.path == "-" && command.file == "-") throw InputError("error.input-twice");
  const JudgingOptions judging = settled_by(command.judging, command.path);
  load_languages(judging.languages, {});
  Input input(command.file);
  ChosenProblem chosen(judging, command.programs);
  run::Settings settings = chosen.for_solutions(command.programs).settings;
  settings.error_bytes = kDebugOutputBytes;
  std::vector<Submission> sources =
      submissions::submissions_in(command.path, {settings.language, judging.also});
  for (Submission& source : sources) add_includes(source, judging.problem);
  clean_up_on_signals();
  Console console(stdout);
  Trial trial(chosen.problem(), console);
  for (const Submission& source : sources) trial.build(source, settings, sources.size() == 1);
  if (!trial.has_programs()) return trial.status();

  if (command.file == "-" && isatty(STDIN_FILENO) == 1) console.print(say("trial.prompt") + '\n');
  InterruptibleInput typed;
  std::istream keyboard(&typed);
  std::istream& in = command.file == "-" ? keyboard : input.stream();
  if (judging.problem.has_own_inputs()) {
    run_whole(in, command.file, chosen, trial);
  } else {
    BoardReader reader(in, input.name());
    while (const auto board = reader.next()) trial.run(to_text(*board));
  }
  return trial.status();
}

}  // namespace tiltjudge::cli
