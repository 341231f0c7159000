#include "harness/debugger/fix.h"

#include "harness/debugger/inspector.h"
#include "harness/debugger/line_changes.h"
#include "harness/debugger/memory_check.h"
#include "harness/debugger/search/choice.h"
#include "harness/debugger/suspects.h"
#include "harness/debugger/trace/watching.h"
#include "harness/judge/loop.h"
#include "harness/judge/program_subject.h"
#include "harness/support/errors.h"

namespace tiltjudge::debugger {
namespace {

/// Of fuzzing: the source as it is, as `check` would; and an edit, which has passed a corpus
/// already.
constexpr double kJudgingSeconds = 5;
constexpr double kProvingSeconds = 2;
/// For an edit that is so slow that those seconds show too little.
constexpr double kLeastFurtherSeconds = 5;
constexpr double kShrinkSeconds = 1.5;
constexpr Steps kStepsBetweenReports = steps_in(1);
constexpr std::size_t kMostFitsJudged = 3;
/// An odd number, so that adding it again and again never gives a seed twice.
constexpr std::uint64_t kSeedStep = 0x9E3779B9;

class Fixer {
 public:
  Fixer(const std::filesystem::path& source, std::shared_ptr<run::Program> program, bool cold,
        const Problem& problem, const Plan& plan)
      : program_(std::move(program)),
        cold_(cold),
        inspection_{source, *program_, problem, plan, gate_},
        deadline_(gate_, plan.seconds),
        seed_(plan.seed) {}

  FixResult run() {
    Plan plan = plan_for(kJudgingSeconds);
    plan.diagnoses = true;
    FixResult fix{FixOutcome::kAlreadyRight, judge(program_, plan)};
    if (!fix.before.counterexample) return fix;
    if (fix.before.diagnosis.is_other_program) return {FixOutcome::kOtherProgram, fix.before};
    show(Phase::kSearching);
    const auto instrumenter = instrumenter_for(*program_);
    std::optional<Search> search(std::in_place, inspection_, *instrumenter, fix.before);
    // A failure that the instrumented build cannot see comes from undefined behaviour, whose line
    // is the only lead.
    if (search->first_round() != nullptr && !search->first_round()->has_failures()) {
      if (Result again = judge(program_, plan_for(kJudgingSeconds)); again.counterexample)
        search.emplace(inspection_, *instrumenter, fix.before = std::move(again));
    }
    fix.outcome =
        search->first_round() == nullptr ? FixOutcome::kNotEditable : FixOutcome::kNotAtAll;
    if (search->first_round() == nullptr) return fix;
    if (const auto watched = watch_for_wrong_step(inspection_, *search)) {
      search->first_round()->mark(watched->lines);
      fix.before.diagnosis.parting = watched->step.replay;
    }
    return best_of(*search, std::move(fix));
  }

 private:
  /// `best` is what to say if the search finds nothing.
  FixResult best_of(Search& search, FixResult best) {
    while (const std::optional<Attempt> found = next_fix(search)) {
      std::optional<FixResult> tried = prove(minimised(*found, search), search, best.before);
      if (!tried) continue;
      if (!tried->text.empty()) return std::move(*tried);
      search.refute(*found, tried->after);
      if (deadline_.has_passed()) waiting_.clear();
      if (tried->outcome == FixOutcome::kUnsafely && best.outcome != FixOutcome::kUnsafely)
        best = std::move(*tried);
    }
    if (std::optional<FixResult> fit = fit_given_tests(search, best.before)) return std::move(*fit);
    std::vector<Attempt> partial = search.partial_fixes();
    std::erase_if(partial, [](const Attempt& attempt) {
      return std::ranges::any_of(attempt.steps,
                                 [](const Step& step) { return step.score.broken > 0; });
    });
    const bool ran_out_of_time = deadline_.has_passed();
    if (best.outcome != FixOutcome::kUnsafely && !partial.empty()) {
      std::optional<FixResult> tried = prove(partial[0], search, best.before);
      if (tried && (tried->outcome != FixOutcome::kPartly || is_old_failure(tried->after)))
        best = std::move(*tried);
    }
    best.ran_out_of_time = ran_out_of_time;
    return best;
  }

  void show(Phase phase) const {
    inspection_.plan.on_progress({.name = inspection_.source.native(),
                                  .phase = phase,
                                  .seconds_left = deadline_.seconds_left()});
  }

  std::optional<Attempt> next_fix(Search& search) {
    while (waiting_.empty() && !deadline_.has_passed()) {
      show(Phase::kSearching);
      const Allowance slice = search.allow(kStepsBetweenReports, deadline_);
      std::ranges::move(best_fixes(search, slice, Rivals::kAll), std::back_inserter(waiting_));
      if (!slice.is_spent()) break;
    }
    if (waiting_.empty()) return std::nullopt;
    Attempt next = std::move(waiting_.front());
    waiting_.pop_front();
    return next;
  }

  /// Inferred inputs may break a rule of the problem, so that no edit is right on them all.
  std::optional<FixResult> fit_given_tests(const Search& search, const Result& before) {
    const std::vector<Attempt> fits = search.fits_of_given_tests();
    for (const Attempt& fit : std::span(fits).first(std::min(fits.size(), kMostFitsJudged))) {
      std::optional<FixResult> tried = prove(fit, search, before);
      if (tried && !tried->text.empty()) return tried;
    }
    return std::nullopt;
  }

  /// A later edit may have made an earlier one needless.
  Attempt minimised(Attempt found, Search& search) const {
    const std::string original = program_->text();
    for (std::size_t step = found.steps.size() - 1; step-- > 0;) {
      const std::vector<int>& lines = found.steps[step].lines;
      const std::optional<Hunk> hunk = change_of_line(original, found.text, lines[0]);
      if (!hunk || std::ranges::count(found.steps, lines, &Step::lines) > 1) continue;
      std::string shorter = without_hunk(original, found.text, *hunk);
      if (!search.passes(shorter)) continue;
      found.text = std::move(shorter);
      found.steps.erase(found.steps.begin() + static_cast<long>(step));
    }
    return found;
  }

  Plan plan_for(double seconds) const {
    Plan plan = inspection_.plan;
    plan.seed = seed_;
    plan.seconds = seconds;
    plan.shrink_seconds = kShrinkSeconds;
    plan.checks_memory_after_wrong_answer = true;
    plan.diagnoses = plan.finds_suspects = false;
    return plan;
  }

  Result judge(const std::shared_ptr<run::Program>& program, const Plan& plan) {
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

  /// On a new seed, and first on what the original failed, so that its memory is checked there.
  Result judge_edited(const std::shared_ptr<run::Program>& program, const Search& search,
                      const Result& before) {
    seed_ += kSeedStep;
    Plan plan = plan_for(kProvingSeconds);
    const Counterexample& example = before.counterexample.value();
    for (const std::string& input : {example.found, example.failure.input}) {
      const auto is_it = [&](const NamedInput& each) { return each.is(input); };
      const auto place = std::ranges::find_if(plan.cases, is_it);
      if (place != plan.cases.end()) {
        std::rotate(plan.cases.begin(), place, place + 1);
      } else {
        plan.cases.insert(plan.cases.begin(), {"", input, true});
      }
    }
    plan.is_known = [&](const std::string& input) { return search.corpus().is_known(input); };
    Result after = judge(program, plan);
    const std::uint64_t unseen = after.evidence.unseen;
    const bool is_short_of_time = after.evidence.is_fuzzed && after.fuzzed_boards < kPartSize;
    if (after.counterexample || unseen >= kConvincingInputs || !is_short_of_time) return after;
    plan.cases.resize(1);  // A run must judge something, and no new input may be answered in time.
    plan.boards = after.fuzzed_boards + 2 * kConvincingInputs;
    plan.most_seconds = std::max(deadline_.seconds_left(), kLeastFurtherSeconds);
    Result longer = judge(program, plan);
    if (longer.counterexample) return longer;
    if (longer.evidence.unseen <= unseen) return after;
    after.evidence.distinct += longer.evidence.unseen - unseen;
    after.evidence.unseen = longer.evidence.unseen;
    return after;
  }

  /// Nothing if it does not compile.
  std::optional<FixResult> prove(const Attempt& attempt, const Search& search,
                                 const Result& before) {
    show(Phase::kBuilding);
    run::Build built = program_->rebuilt(attempt.text, {});
    auto* program = std::get_if<std::unique_ptr<run::Program>>(&built);
    if (program == nullptr) return std::nullopt;
    FixResult fix{FixOutcome::kPartly, before, judge_edited(std::move(*program), search, before)};
    fix.seed = seed_;
    for (const Step& step : attempt.steps) {
      for (const int line : step.lines) fix.changes.push_back({line, step.what()});
    }
    std::ranges::stable_sort(fix.changes, {}, &Change::line);
    const Result& after = fix.after;
    if (after.verdict != Verdict::kAccepted) return fix;
    if (std::ranges::any_of(after.warnings, is_about_memory)) {
      fix.outcome = FixOutcome::kUnsafely;
    } else if (std::ranges::count(after.warnings, "unrepeatable", &Warning::kind) == 0) {
      const bool is_shown = after.evidence.is_fuzzed &&
                            after.evidence.unseen >= kConvincingInputs &&
                            std::ranges::count(after.warnings, kWeakEvidence, &Warning::kind) == 0;
      fix.outcome = is_shown ? FixOutcome::kWholly : FixOutcome::kFitted;
      fix.text = attempt.text;
    }
    return fix;
  }

  /// Otherwise the edits have done harm.
  bool is_old_failure(const Result& after) const {
    if (!after.counterexample) return false;
    const std::span input(&after.counterexample->failure.input, 1);
    const run::Outcome outcome = program_->cold_runner()->run(input).at(0);
    return outcome.ending != run::Ending::kFinished ||
           !inspection_.problem.answered(input)->is_right(0, outcome.output);
  }

  ExclusiveGate gate_;
  std::shared_ptr<run::Program> program_;
  bool cold_;
  Inspection inspection_;
  Deadline deadline_;
  std::deque<Attempt> waiting_;  ///< Rivals of the last fix, best first.
  std::uint64_t seed_;
};

}  // namespace

FixResult find_fix(const Submission& source, const ProgramOptions& options, const Problem& problem,
                   const Plan& plan) {
  if (!plan.obstacle.empty()) throw InputError(plan.obstacle);
  plan.on_progress({source.name, Phase::kBuilding});
  run::Build built = build_submission(source, options.settings);
  if (auto* program = std::get_if<std::unique_ptr<run::Program>>(&built))
    return Fixer(source.file, std::move(*program), options.cold, problem, plan).run();
  return {FixOutcome::kNotJudged,
          {source.name, Verdict::kCompileError, Obstacle::kNone,
           std::get<run::CompileError>(built).message}};
}

}  // namespace tiltjudge::debugger
