#include "harness/debug/mend.h"

#include "harness/debug/diff.h"
#include "harness/debug/inspector.h"
#include "harness/debug/search/search.h"
#include "harness/debug/suspects.h"
#include "harness/judge/loop.h"
#include "harness/judge/program_subject.h"
#include "harness/support/errors.h"

namespace tiltjudge::debug {
namespace {

/// Of fuzzing: the source as it is, as `check` would; and a cure, which has passed a corpus
/// already.
constexpr double kJudgingSeconds = 5;
constexpr double kProvingSeconds = 2;
constexpr double kShrinkSeconds = 1.5;
/// An odd number, so that adding it again and again never gives a seed twice.
constexpr std::uint64_t kSeedStep = 0x9E3779B9;

class Mender {
 public:
  Mender(const std::filesystem::path& source, std::shared_ptr<run::Program> program, bool cold,
         const Problem& problem, const Plan& plan)
      : program_(std::move(program)),
        cold_(cold),
        inspection_{source, *program_, problem, plan, gate_},
        budget_(gate_, plan.seconds),
        seed_(plan.seed) {}

  Mending run() {
    Mending mending{Mended::kAlreadyRight, judge(program_, kJudgingSeconds, false)};
    if (!mending.before.counterexample) return mending;
    show(Phase::kSearching);
    std::optional<Search> started(std::in_place, inspection_, mending.before);
    // A failure that the lab cannot see comes from undefined behaviour, whose line is the only
    // lead.
    if (started->first_round() != nullptr && !started->first_round()->has_failures()) {
      if (Result again = judge(program_, kJudgingSeconds, true); again.counterexample)
        started.emplace(inspection_, mending.before = std::move(again));
    }
    Search& search = *started;
    mending.outcome = search.first_round() == nullptr ? Mended::kNotEditable : Mended::kNotAtAll;
    while (const std::optional<Attempt> cure = next_cure(search)) {
      const Attempt least = minimised(*cure, search);
      if (!prove(least, mending)) continue;
      if (mending.outcome == Mended::kWholly) return mending;
      search.refute(*cure, mending.after);
    }
    mending.ran_out_of_time = budget_.is_spent();
    mending.changes.clear();
    std::vector<Attempt> partial = search.partial_cures();
    std::erase_if(partial, [](const Attempt& attempt) {
      return std::ranges::any_of(attempt.steps,
                                 [](const Step& step) { return step.score.broken > 0; });
    });
    if (!partial.empty() && prove(partial[0], mending) && is_old_failure(mending.after))
      mending.outcome = Mended::kPartly;
    return mending;
  }

 private:
  void show(Phase phase) const {
    inspection_.plan.on_progress({.name = inspection_.source.native(),
                                  .phase = phase,
                                  .seconds_left = budget_.seconds_left()});
  }

  std::optional<Attempt> next_cure(Search& search) const {
    constexpr double kBetweenReports = 0.5;
    while (!budget_.is_spent()) {
      show(Phase::kSearching);
      const Budget slice(gate_, kBetweenReports);
      if (auto cure = search.next_cure(slice)) return cure;
      if (!slice.is_spent()) break;
    }
    return std::nullopt;
  }

  /// A later edit may have made an earlier one needless.
  Attempt minimised(Attempt cure, Search& search) const {
    const std::string original = program_->text();
    for (std::size_t step = cure.steps.size() - 1; step-- > 0;) {
      const int line = cure.steps[step].lines[0];
      for (const Hunk& hunk : hunks_between(original, cure.text)) {
        const bool is_its_own =
            hunk.removed <= 1 && hunk.added <= 1 && hunk.before + hunk.removed == line &&
            std::ranges::count(cure.steps, cure.steps[step].lines, &Step::lines) == 1;
        if (!is_its_own) continue;
        std::string shorter = without_hunk(original, cure.text, hunk);
        if (!search.passes(shorter)) break;
        cure.text = std::move(shorter);
        cure.steps.erase(cure.steps.begin() + static_cast<long>(step));
        break;
      }
    }
    return cure;
  }

  Result judge(const std::shared_ptr<run::Program>& program, double seconds, bool checks_memory) {
    Plan plan = inspection_.plan;
    plan.seed = seed_;
    plan.seconds = seconds;
    plan.shrink_seconds = kShrinkSeconds;
    plan.checks_memory_after_wrong_answer = checks_memory;
    plan.diagnoses = plan.finds_suspects = false;
    const auto subject = program_subject(
        program, cold_,
        make_inspector({inspection_.source, *program, inspection_.problem, plan, gate_}));
    Result result{inspection_.source};
    const Stopwatch watch;
    SpareCores cores(plan.jobs - 1);
    run_loop(*subject, inspection_.problem, plan, gate_, cores, result);
    subject->describe(result);
    result.seconds = watch.seconds();
    return result;
  }

  /// Judges it on a new seed. False if it does not compile.
  bool prove(const Attempt& attempt, Mending& mending) {
    show(Phase::kBuilding);
    run::Build built = program_->rebuilt(attempt.text, {});
    auto* program = std::get_if<std::unique_ptr<run::Program>>(&built);
    if (program == nullptr) return false;
    mending.seed = seed_ += kSeedStep;
    mending.after = judge(std::move(*program), kProvingSeconds, true);
    mending.changes.clear();
    for (const Step& step : attempt.steps) {
      for (const int line : step.lines) mending.changes.push_back({line, step.what});
    }
    std::ranges::stable_sort(mending.changes, {}, &Change::line);
    const auto is_old = [&](const Warning& warning) { return had(warning, mending.before); };
    if (mending.after.verdict == Verdict::kAccepted &&
        std::ranges::all_of(mending.after.warnings, is_old)) {
      mending.outcome = Mended::kWholly;
      mending.text = attempt.text;
    }
    return true;
  }

  /// Otherwise the edits have done harm.
  bool is_old_failure(const Result& after) const {
    if (!after.counterexample) return false;
    const std::span input(&after.counterexample->failure.input, 1);
    const run::Outcome outcome = program_->cold_runner()->run(input).at(0);
    return outcome.ending != run::Ending::kFinished ||
           !inspection_.problem.answered(input)->is_right(0, outcome.output);
  }

  /// The original failed early, so it may not have met the input of the warning.
  bool had(const Warning& warning, const Result& before) const {
    const auto is_among = [&](const std::vector<Warning>& warnings) {
      return std::ranges::count(warnings, warning.kind, &Warning::kind) > 0;
    };
    return is_among(before.warnings) ||
           (warning.input && warning.line > 0 &&
            is_among(make_inspector(inspection_)
                         ->check_accepted({&*warning.input, 1}, Deadline(gate_))));
  }

  ExclusiveGate gate_;
  std::shared_ptr<run::Program> program_;
  bool cold_;
  Inspection inspection_;
  Budget budget_;
  std::uint64_t seed_;
};

}  // namespace

Mending mend(const Submission& source, const ProgramOptions& options, const Problem& problem,
             const Plan& plan) {
  if (!plan.obstacle.empty()) throw InputError(plan.obstacle);
  plan.on_progress({source.name, Phase::kBuilding});
  run::Build built = build_submission(source, options.settings);
  if (auto* program = std::get_if<std::unique_ptr<run::Program>>(&built))
    return Mender(source.file, std::move(*program), options.cold, problem, plan).run();
  return {Mended::kNotJudged,
          {source.name, Verdict::kCompileError, Obstacle::kNone,
           std::get<run::CompileError>(built).message}};
}

}  // namespace tiltjudge::debug
