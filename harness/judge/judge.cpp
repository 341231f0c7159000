#include "harness/judge/judge.h"

#include "harness/judge/identical_files.h"
#include "harness/judge/judging.h"
#include "harness/judge/loop.h"
#include "harness/judge/program_subject.h"
#include "harness/run/build/precompiled.h"
#include "harness/support/errors.h"
#include "harness/support/files.h"
#include "harness/support/interrupt.h"

namespace tiltjudge {
namespace {

/// Null if the result is already decided.
using MakeSubject = std::function<std::shared_ptr<Subject>(Result&)>;

/// The results of a whole folder stay in memory.
void cut_large_inputs(Result& result) {
  const auto cut = [](std::string& input) { input = input.substr(0, kKeptInput); };
  if (auto& example = result.counterexample) {
    cut(example->failure.input);
    cut(example->found);
  }
  for (NearLimit& near : result.runs.near_limits) cut(near.input);
  for (Warning& warning : result.warnings) {
    if (warning.input) cut(*warning.input);
  }
}

Result judge_one(Result result, const MakeSubject& make_subject, const Problem& problem,
                 const Plan& plan, ExclusiveGate& gate, SpareCores& cores) {
  const Stopwatch watch;
  std::shared_ptr<Subject> subject;
  const auto stop = [&](Obstacle obstacle, Message message) {
    result.obstacle = obstacle;
    result.message = std::move(message);
  };
  try {
    if (!plan.obstacle.empty()) throw InputError(plan.obstacle);
    subject = make_subject(result);
    result.seconds = watch.seconds();
    if (subject) run_loop(*subject, problem, plan, gate, cores, result);
  } catch (const Interrupted&) {
    stop(Obstacle::kInterrupt,
         Message(result.counterexample ? "stop.interrupted" : "stop.interrupted-clean",
                 {{"boards", result.runs.boards}}));
  } catch (const InputError& error) {
    stop(Obstacle::kInput, error.message());
    for (Message& doubt : problem.doubts())
      result.warnings.push_back({std::string(kWeakEvidence), std::move(doubt)});
  } catch (const std::exception& error) {
    stop(Obstacle::kHarness, Message("stop.harness", {{"cause", message_of(error)}}));
  }
  if (subject) subject->describe(result);
  cut_large_inputs(result);
  result.seconds = watch.seconds();
  return result;
}

Result start_of(const Submission& source) {
  Result result{source.name};
  result.warnings = source.warnings;
  result.runs.notes = source.notes;
  result.identity.variant = source.variant;
  if (source.file != source.name) result.identity.file = source.file;
  return result;
}

/// Takes results as they come, and passes them on in the order of the files.
class Results {
 public:
  Results(const std::vector<Submission>& sources, const OnResult& on_result)
      : sources_(sources),
        originals_(first_identical(sources)),
        waiting_(sources.size()),
        on_result_(on_result) {}

  /// Of the files that need judging.
  std::vector<std::size_t> indexes() const {
    std::vector<std::size_t> firsts;
    for (std::size_t index = 0; index < originals_.size(); ++index) {
      if (originals_[index] == index) firsts.push_back(index);
    }
    return firsts;
  }

  void add(std::size_t index, Result result) {
    waiting_[index] = std::move(result);
    for (std::size_t next = passed_.size(); next < originals_.size(); ++next) {
      if (originals_[next] == next && !waiting_[next]) break;
      passed_.push_back(originals_[next] == next
                            ? std::move(*waiting_[next])
                            : result_of_copy(passed_[originals_[next]], sources_[next]));
      on_result_(passed_.back());
    }
  }

  std::vector<Result> take() { return std::move(passed_); }

 private:
  const std::vector<Submission>& sources_;
  const std::vector<std::size_t> originals_;
  std::vector<std::optional<Result>> waiting_;
  std::vector<Result> passed_;
  const OnResult& on_result_;
};

/// Null if it does not compile.
std::unique_ptr<Subject> build_subject(const Submission& source, const ProgramOptions& options,
                                       const Problem& problem, const Plan& plan,
                                       ExclusiveGate& gate, Result& result) {
  plan.on_progress({result.name, Phase::kBuilding});
  run::Build built = gate.shared([&] { return build_submission(source, options.settings); });
  if (auto* program = std::get_if<std::unique_ptr<run::Program>>(&built)) {
    auto inspector = options.make_inspector
                         ? options.make_inspector({source.file, **program, problem, plan, gate})
                         : nullptr;
    return program_subject(std::move(*program), options.cold, std::move(inspector));
  }
  result.verdict = Verdict::kCompileError;
  result.message = std::get<run::CompileError>(built).message;
  result.identity.language = std::get<run::CompileError>(built).language;
  return nullptr;
}

/// Makes later builds quicker, once the user has had an answer.
void precompile_missed_headers(const Plan& plan, ExclusiveGate& gate, SpareCores& cores) {
  if (!run::has_headers_to_precompile() || interrupted()) return;
  plan.on_progress({"", Phase::kPrecompiling});
  const auto work = [&] { gate.shared(run::precompile_headers); };
  const auto helper = cores.lend_to(work);
  work();
}

/// What one program gets of a run.
struct Turn {
  std::size_t index;
  const Problem& problem;
  const Plan& plan;
  ExclusiveGate& gate;
  SpareCores& cores;
};

/// Shares `plan.jobs` out among the programs.
void take_turns(std::span<const Submission> sources, const Problem& problem, const Plan& plan,
                const std::function<std::optional<Result>(const Turn&)>& work,
                const OnIndexedResult& on_result) {
  ExclusiveGate gate;
  const int threads = static_cast<int>(std::clamp<std::size_t>(sources.size(), 1, plan.jobs));
  SpareCores cores(plan.jobs - threads);
  Plan each = plan;
  each.jobs = plan.jobs / threads;
  std::atomic<std::size_t> next = 0;
  std::mutex mutex;
  run_on_threads(threads, [&](int /*job*/) {
    while (!interrupted()) {
      const std::size_t index = next++;
      if (index >= sources.size()) break;
      const Problem* own = sources[index].problem;
      if (auto result = work({index, own != nullptr ? *own : problem, each, gate, cores})) {
        const std::lock_guard lock(mutex);
        on_result(index, std::move(*result));
      }
      precompile_missed_headers(plan, gate, cores);
    }
    cores.add();
  });
}

std::optional<Result> examined(const Submission& source, Result result,
                               const ProgramOptions& options, const Turn& turn) try {
  const Stopwatch watch;
  const auto subject = build_subject(source, options, turn.problem, turn.plan, turn.gate, result);
  if (!subject || subject->inspector() == nullptr) return std::nullopt;
  const std::string mode = result.runs.mode;
  {
    Judging judging(*subject, turn.problem, turn.plan, turn.gate, turn.cores, result);
    judging.in_time("left-out.suspects", [&] {
      judging.build_ahead(result.verdict);
      if (turn.plan.finds_suspects) judging.build_now(result.verdict);
      subject->inspector()->examine_failure(result, judging.executors.deadline(),
                                            ExplanationTime(turn.gate, turn.plan));
    });
    judging.warn_of_what_was_left_out();
  }
  result.runs.mode = mode;
  result.seconds += watch.seconds();
  cut_large_inputs(result);
  return result;
} catch (const std::exception&) {
  return std::nullopt;
}

}  // namespace

void judge_each(std::span<const Submission> sources, const ProgramOptions& options,
                const Problem& problem, const Plan& plan, const OnIndexedResult& on_result) {
  const auto judge = [&](const Turn& turn) {
    const Submission& source = sources[turn.index];
    const auto build = [&](Result& result) {
      return build_subject(source, options, turn.problem, turn.plan, turn.gate, result);
    };
    return judge_one(start_of(source), build, turn.problem, turn.plan, turn.gate, turn.cores);
  };
  take_turns(sources, problem, plan, judge, on_result);
}

void examine_failures(std::span<const Submission> sources, std::span<const Result> results,
                      const ProgramOptions& options, const Problem& problem, const Plan& plan,
                      const OnIndexedResult& on_result) {
  const auto examine = [&](const Turn& turn) {
    return examined(sources[turn.index], results[turn.index], options, turn);
  };
  take_turns(sources, problem, plan, examine, on_result);
}

std::vector<Result> judge_programs(const std::vector<Submission>& sources,
                                   const ProgramOptions& options, const Problem& problem,
                                   const Plan& plan, const OnResult& on_result) {
  Results results(sources, on_result);
  const std::vector<std::size_t> indexes = results.indexes();
  std::vector<Submission> firsts;
  firsts.reserve(indexes.size());
  for (const std::size_t index : indexes) firsts.push_back(sources[index]);
  judge_each(firsts, options, problem, plan, [&](std::size_t place, Result result) {
    results.add(indexes[place], std::move(result));
  });
  return results.take();
}

std::vector<Result> judge_subjects(std::span<const NamedSubject> subjects, const Problem& problem,
                                   const Plan& plan, const OnResult& on_result) {
  ExclusiveGate gate;
  SpareCores cores(plan.jobs - 1);
  std::vector<Result> results;
  for (const NamedSubject& named : subjects) {
    if (interrupted()) break;
    const auto given = [&](Result&) { return named.subject; };
    on_result(results.emplace_back(judge_one({named.name}, given, problem, plan, gate, cores)));
  }
  return results;
}

}  // namespace tiltjudge
