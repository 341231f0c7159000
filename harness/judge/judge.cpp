#include "harness/judge/judge.h"

#include <set>

#include "harness/judge/loop.h"
#include "harness/judge/program_subject.h"
#include "harness/run/languages/languages.h"
#include "harness/support/errors.h"
#include "harness/support/files.h"
#include "harness/support/interrupt.h"

namespace tiltjudge {
namespace {

/// Null if the result is already decided.
using MakeSubject = std::function<std::shared_ptr<Subject>(Result&)>;

Result judge_one(std::string name, const MakeSubject& make_subject, const Problem& problem,
                 const Plan& plan, ExclusiveGate& gate) {
  const Stopwatch watch;
  Result result{std::move(name)};
  std::shared_ptr<Subject> subject;
  const auto stop = [&](Obstacle obstacle, Message message) {
    result.obstacle = obstacle;
    result.message = std::move(message);
  };
  try {
    subject = make_subject(result);
    if (subject) run_loop(*subject, problem, plan, gate, result);
  } catch (const Interrupted&) {
    stop(Obstacle::kInterrupt,
         Message(result.counterexample ? "stop.interrupted" : "stop.interrupted-clean",
                 {{"boards", result.boards}}));
  } catch (const InputError& error) {
    stop(Obstacle::kInput, verbatim(error.what()));
  } catch (const std::exception& error) {
    stop(Obstacle::kHarness, Message("stop.harness", {{"cause", error.what()}}));
  }
  if (subject) subject->describe(result);
  result.seconds = watch.seconds();
  return result;
}

/// Judges items 0 to `count - 1` on `threads` threads, and reports them in order.
std::vector<Result> judge_in_order(std::size_t count, int threads,
                                   const std::function<Result(std::size_t)>& judge,
                                   const OnResult& on_result) {
  std::vector<std::optional<Result>> waiting(count);
  std::vector<Result> results;
  std::atomic<std::size_t> next = 0;
  std::mutex mutex;
  run_on_threads(threads, [&](int /*job*/) {
    while (!interrupted()) {
      const std::size_t index = next++;
      if (index >= count) return;
      Result result = judge(index);
      const std::lock_guard lock(mutex);
      waiting[index] = std::move(result);
      while (results.size() < count && waiting[results.size()]) {
        results.push_back(std::move(*waiting[results.size()]));
        on_result(results.back());
      }
    }
  });
  return results;
}

std::vector<fs::path> solutions_at(const fs::path& path, std::vector<FileNote>& skipped) {
  std::error_code error;
  const fs::file_status status = fs::status(path, error);
  if (error) throw InputError("cannot read " + path.string() + ": " + error.message());
  if (!fs::is_directory(status)) return {path};
  auto [files, unlisted] = list_below(path);
  for (const auto& [folder, reason] : unlisted) skipped.push_back(unlisted_folder(folder, reason));
  std::erase_if(files, [](const fs::path& file) { return !run::is_solution(file); });
  if (files.empty()) throw InputError("no solution found in " + path.string());
  return std::move(files);
}

}  // namespace

std::vector<fs::path> find_solutions(const std::vector<std::string>& paths,
                                     std::vector<FileNote>& skipped) {
  std::vector<fs::path> solutions;
  std::set<fs::path> seen;
  for (const std::string& path : paths) {
    for (fs::path& file : solutions_at(path, skipped)) {
      if (seen.insert(fs::absolute(file).lexically_normal()).second)
        solutions.push_back(std::move(file));
    }
  }
  return solutions;
}

std::vector<Result> judge_programs(const std::vector<fs::path>& sources,
                                   const ProgramOptions& options, const Problem& problem,
                                   const Plan& plan, const OnResult& on_result) {
  ExclusiveGate gate;
  const int threads = static_cast<int>(std::clamp<std::size_t>(sources.size(), 1, plan.jobs));
  Plan each = plan;
  each.jobs = plan.jobs / threads;
  const auto judge = [&](std::size_t index) {
    const auto build = [&](Result& result) -> std::unique_ptr<Subject> {
      plan.on_progress({result.name, Phase::kBuilding});
      run::Build built = gate.shared([&] { return run::build(sources[index], options.settings); });
      if (auto* program = std::get_if<std::unique_ptr<run::Program>>(&built)) {
        auto inspector =
            options.make_inspector
                ? options.make_inspector({sources[index], **program, problem, each, gate})
                : nullptr;
        return program_subject(std::move(*program), options.cold, std::move(inspector));
      }
      result.verdict = Verdict::kCompileError;
      result.message = std::get<run::CompileError>(built).message;
      return nullptr;
    };
    return judge_one(sources[index].string(), build, problem, each, gate);
  };
  return judge_in_order(sources.size(), threads, judge, on_result);
}

std::vector<Result> judge_subjects(std::span<const NamedSubject> subjects, const Problem& problem,
                                   const Plan& plan, const OnResult& on_result) {
  ExclusiveGate gate;
  const auto judge = [&](std::size_t index) {
    const auto given = [&](Result&) { return subjects[index].subject; };
    return judge_one(subjects[index].name, given, problem, plan, gate);
  };
  return judge_in_order(subjects.size(), 1, judge, on_result);
}

}  // namespace tiltjudge
