#include "harness/debugger/search/round.h"

#include <cmath>

#include "harness/debugger/edits/edits.h"
#include "harness/debugger/edits/learned_costs.h"
#include "harness/debugger/edits/repeats.h"
#include "harness/debugger/instrument/probes.h"

namespace tiltjudge::debugger {
namespace {

constexpr Steps kSliceSteps = steps_in(0.3);
/// Dearer edits wait for a second instrumented build, which keeps the first small and quick to
/// compile.
constexpr double kDearestAtFirst = 2.45;
constexpr std::size_t kLeastAtFirst = 1000;
constexpr std::size_t kMostCompiledAtFirst = 2400;
/// What is added to an edit's cost for each further probe, for a build of its own that takes a
/// second, and for a further instrumented one.
constexpr double kProbeCost = 0.9;
constexpr double kBuildCost = 2.2;
/// For an edit that mends a kind of fault of which there is no sign.
constexpr double kNoSignCost = 1.2;
constexpr double kFurtherBuildCost = 0.9;
/// Likewise for each doubling of the work that a run may take.
constexpr double kSlownessCost = 0.2;
/// What is taken off for a clue on its line, for a like edit that helped, and for a test with one
/// outcome.
constexpr double kClueGain = 0.8;
constexpr double kLikenessGain = 1.2;
constexpr double kIdleGain = 0.7;
constexpr int kMostChangesOfProbes = 3;
constexpr double kBuiltSeconds = 0.5;

/// Those for the first build, after the probes, and the rest.
std::pair<std::vector<Edit>, std::vector<Edit>> edits_by_build(
    const Tree& tree, const Sites& sites, std::span<const std::string> answers,
    const std::set<std::string>& helpful) {
  std::vector<Edit> early = probes_of(tree, sites);
  std::vector<Edit> dear;
  const std::size_t room = is_typed(tree.syntax) ? kMostCompiledAtFirst : SIZE_MAX;
  for (Edit& edit : edits_of(tree, sites, answers)) {
    const bool fits = early.size() < room || !edit.is_switchable();
    const bool is_early =
        ((edit.cost <= kDearestAtFirst || early.size() < kLeastAtFirst) && fits) ||
        helpful.contains(gist_of(edit, tree));
    (is_early ? early : dear).push_back(std::move(edit));
  }
  return {std::move(early), std::move(dear)};
}

double likelihood_of(const Edit& edit) { return std::exp(-kLogOddsPerCost * edit.cost); }

}  // namespace

Round::Round(const Inspection& inspection, Corpus& corpus, Experience& experience,
             std::unique_ptr<Tree> tree)
    : inspection_(inspection),
      corpus_(corpus),
      experience_(experience),
      tree_(std::move(tree)),
      sites_(*tree_) {}

std::unique_ptr<Round> Round::of(const Inspection& inspection, Corpus& corpus,
                                 Experience& experience, std::string text) {
  auto tree =
      inspection.gate.shared([&] { return experience.instrumenter.parse(std::move(text)); });
  if (!tree) return nullptr;
  std::unique_ptr<Round> round(new Round(inspection, corpus, experience, std::move(tree)));
  auto [early, dear] =
      edits_by_build(*round->tree_, round->sites_, experience.answers, experience.helpful);
  round->later_ = std::move(early);
  if (!round->load()) return nullptr;
  std::ranges::move(dear, std::back_inserter(round->later_));
  return round;
}

void Round::begin() {
  marked_ = experience_.marked;
  take_up_build();
  std::set<int> reached;
  for (const Task& task : tasks_) {
    if (reached.insert(task.edit).second)
      likelihoods_[edits_[task.edit].line].offered += likelihood_of(edits_[task.edit]);
  }
}

bool Round::load() {
  std::vector<Edit> edits = std::exchange(later_, {});
  const std::size_t waiting = edits.size();
  if (build_) {
    const std::vector<Edit> probes = probes_of(*tree_, sites_);
    edits.insert(edits.begin(), probes.begin(), probes.end());
  }
  const Prices prices = prices_in(tree_->syntax);
  experience_.spent += 2 * prices.build + prices.edit * std::ssize(edits);
  auto build = inspection_.gate.shared(
      [&] { return experience_.instrumenter.build(*tree_, sites_, edits, experience_.refused); });
  if (!build) return false;
  trials_.reset();
  build_ = std::move(build);
  edits_ = std::move(edits);
  for (const int index : build_->left_out) later_.push_back(edits_[index]);
  if (later_.size() >= waiting) later_.clear();
  trials_ = std::make_unique<Trials>(inspection_, corpus_, *build_, tree_->syntax,
                                     experience_.spent, experience_.stop);
  return true;
}

void Round::take_up_build() {
  trials_->refresh();
  if (!has_failures()) trials_->confirm(-1);  // It looks further than the survey.
  if (has_failures()) corpus_.pin(trials_->baselines()[trials_->probes()[0]].number);
  scored_.clear();
  plan_tasks();
}

/// Ochiai's measure, less what a site gets that every input reaches.
std::vector<double> Round::suspicion_of_sites() const {
  std::vector<std::array<double, 2>> reached(sites_.all().size());
  std::array<double, 2> all{};
  for (const Baseline& each : trials_->baselines()) {
    ++all.at(each.fails ? 1 : 0);
    for (const int site : each.seen.reached) {
      if (site >= 0 && site < std::ssize(reached)) ++reached[site].at(each.fails ? 1 : 0);
    }
  }
  std::vector<double> suspicion;
  suspicion.reserve(reached.size());
  for (const auto& [passing, failing] : reached) {
    const double ochiai = failing == 0 ? 0 : failing / std::sqrt(all[1] * (failing + passing));
    suspicion.push_back(ochiai - std::sqrt(all[1] / std::max(all[0] + all[1], 1.0)));
  }
  return suspicion;
}

std::set<int> Round::lines_with_clues(const Baseline& failure) const {
  const std::vector<std::string> clues = inspection_.problem.clues(corpus_.text(failure.number));
  std::set<int> lines;
  for (const Node& node : tree_->nodes()) {
    if (is_word(node) && std::ranges::count(clues, node.word) > 0) lines.insert(node.line);
  }
  return lines;
}

std::set<const Node*> Round::ifs_with_an_idle_branch() const {
  std::set<const Node*> entered;
  for (const Baseline& each : trials_->baselines()) {
    for (const int site : each.seen.reached) {
      if (site >= 0 && site < std::ssize(sites_.all())) entered.insert(sites_[site].block);
    }
  }
  std::set<const Node*> ifs;
  for (const Node* block : sites_.blocks()) {
    if (block->parent != nullptr && block->parent->kind == Kind::kIf && !entered.contains(block))
      ifs.insert(block->parent);
  }
  return ifs;
}

void Round::mark(std::span<const int> lines) {
  marked_.insert(marked_.end(), lines.begin(), lines.end());
  plan_tasks();
}

void Round::forgo_builds_over(Steps steps) {
  if (3 * prices_in(tree_->syntax).build <= steps) return;
  std::erase_if(tasks_, [](const Task& task) { return task.probe < 0; });
  later_.clear();
}

double Round::cost_of_build(const Edit& edit) const {
  const bool has_sign = edit.kind == "widen_type" ? experience_.has_large_numbers
                        : is_one_of(edit.kind, "grow_array initialise") ? experience_.is_unsafe
                                                                        : true;
  const double seconds = static_cast<double>(prices_in(tree_->syntax).build) / steps_in(1);
  return kBuildCost * std::sqrt(seconds) * (edit.cause.empty() ? 1.3 : 0.6) +
         (has_sign ? 0 : kNoSignCost);
}

void Round::plan_tasks() {
  const std::set<const Node*> idle = ifs_with_an_idle_branch();
  std::map<int, std::set<int>> clued;
  for (const int probe : trials_->probes())
    clued[probe] = lines_with_clues(trials_->baselines()[probe]);
  const std::vector<double> suspicion = suspicion_of_sites();
  if (const int line = endless_part().first; line > 0) marked_.push_back(line);
  tasks_.clear();
  for (int index = 0; index < std::ssize(edits_); ++index) {
    const Edit& edit = edits_[index];
    if (edit.purpose != Purpose::kFix) continue;
    const bool is_marked =
        std::ranges::any_of(marked_, [&](int line) { return std::abs(line - edit.line) <= 1; });
    double cost = edit.cost - (is_marked ? 0.5 : 0) + kProbeCost * changes_of_probes_;
    // Undefined behaviour may not show in an instrumented build at all.
    if (!edit.is_switchable() || (!has_failures() && is_marked))
      tasks_.push_back({cost + cost_of_build(edit), index, -1});
    if (!build_->held.contains(index)) continue;
    if (experience_.helpful.contains(gist_of(edit, *tree_))) cost -= kLikenessGain;
    if (edit.site >= 0 && sites_[edit.site].kind == SiteKind::kCondition &&
        idle.contains(sites_[edit.site].node->parent))
      cost -= kIdleGain;
    cost -= std::max(suspicion[edit.skipped.empty() ? edit.site : edit.skipped[0]], -0.2);
    for (const int probe : trials_->probes()) {
      const Baseline& baseline = trials_->baselines()[probe];
      const auto is_reached = [&](int site) { return baseline.reaches(site); };
      const bool has_trace =
          baseline.seen.ending != run::Ending::kWorkerLost && !baseline.seen.reached.empty();
      if (!has_trace || std::ranges::any_of(edit.sites(), is_reached)) {
        const double gain = clued[probe].contains(edit.line) ? kClueGain : 0;
        tasks_.push_back(
            {cost - gain + kSlownessCost * trials_->slowness_of(probe, false), index, probe});
        cost += kProbeCost;
      } else {
        cost += kProbeCost / 2;
      }
    }
  }
  std::ranges::stable_sort(tasks_, {}, &Task::cost);
}

/// Each probe may have met two faults at once, which no single edit fixes.
bool Round::may_change_probes() const {
  return !has_gained_ && changes_of_probes_ < kMostChangesOfProbes && trials_->has_other_probes();
}

std::optional<double> Round::next_cost() const {
  if (!tasks_.empty()) return tasks_.front().cost;
  if (may_change_probes()) return kDearestAtFirst + kProbeCost;
  return later_.empty() ? std::nullopt : std::optional(later_.front().cost + kFurtherBuildCost);
}

bool Round::still_holds(const Gain& gain) const {
  return gain.index >= 0 && gain.index < std::ssize(edits_) &&
         patched(tree_->text, edits_[gain.index].patches) ==
             patched(tree_->text, gain.edit.patches);
}

/// Of several prints that go together, those that never run are no suspects, and can stay.
Edit Round::without_idle_prints(const Edit& edit) const {
  Edit kept{.patches = {}, .cost = edit.cost, .what = edit.what};
  for (std::size_t index = 0; index < edit.skipped.size(); ++index) {
    const auto runs = [&](const Baseline& each) { return each.reaches(edit.skipped[index]); };
    if (std::ranges::none_of(trials_->baselines(), runs)) continue;
    const int line = index == 0 ? edit.line : edit.more_lines[index - 1];
    (kept.patches.empty() ? kept.line : kept.more_lines.emplace_back()) = line;
    kept.patches.push_back(edit.patches[index]);
    kept.skipped.push_back(edit.skipped[index]);
  }
  return kept.patches.empty() ? edit : kept;
}

Round::Tried Round::try_switch(const Task& task, Job& job) {
  if (scored_.contains(task.edit)) return {};
  Tried tried{trials_->probe(task.edit, task.probe, task.is_patient, job)};
  const bool fixes = tried.answer == Trials::Answer::kRight;
  // Debug output spoils every input, so the probes may well have another fault behind it. An odd
  // copy may be the fault of other inputs.
  const Edit& edit = edits_[task.edit];
  const bool is_print = removes_prints(edit.what);
  if (!fixes && !is_print && edit.cause.id() != "cause.copy") return tried;
  if (const auto score = trials_->score(task.edit, fixes ? task.probe : -1, tried.broken, job))
    tried.gain = {is_print && !edit.more_lines.empty() ? without_idle_prints(edit) : edit, *score,
                  task.edit};
  return tried;
}

/// It counts as a gain if it is right on all that is pinned.
Round::Tried Round::try_build(const Task& task, Job& job) const {
  const Edit& edit = edits_[task.edit];
  job.spent += prices_in(tree_->syntax).build;
  return inspection_.gate.shared([&]() -> Tried {
    const run::Build built =
        inspection_.program.rebuilt(patched(tree_->text, edit.patches),
                                    {.cpu_seconds = kBuiltSeconds, .explains_errors = false});
    const auto* program = std::get_if<std::unique_ptr<run::Program>>(&built);
    if (program == nullptr) return {};
    const auto runner = (*program)->cold_runner();
    Score score{corpus_.pinned(), static_cast<int>(corpus_.pinned().size())};
    for (const int number : score.fixed) {
      const run::Outcome outcome = runner->run({&corpus_.text(number), 1}).at(0);
      if (outcome.ending == run::Ending::kCpuLimit) job.spent += steps_in(kBuiltSeconds);
      if (outcome.ending != run::Ending::kFinished || !corpus_.is_right(number, outcome.output))
        return {};
    }
    std::ranges::sort(score.fixed);
    return {Trials::Answer::kRight, Gain{edit, score}};
  });
}

std::vector<Gain> Round::advance(const Allowance& allowance) {
  if (tasks_.empty() && may_change_probes()) {
    ++changes_of_probes_;
    trials_->take_other_probes();
    plan_tasks();
    std::erase_if(tasks_, [](const Task& task) { return task.probe < 0; });
    return {};
  }
  if (tasks_.empty()) {
    if (load()) take_up_build();
    return {};
  }
  trials_->refresh();
  const Allowance slice = allowance.at_most(kSliceSteps);
  std::set<int> scored = scored_;
  std::vector<Task> retries;
  std::vector<Gain> gains;
  long done = 0;
  const auto make = [&](std::size_t index, Job& job) {
    return tasks_[index].probe < 0 ? try_build(tasks_[index], job) : try_switch(tasks_[index], job);
  };
  const auto take = [&](std::size_t index, Tried tried) {
    const Task& task = tasks_[index];
    ++done;
    if (tried.answer == Trials::Answer::kUnfinished && !task.is_patient)
      retries.push_back({task.cost + kSlownessCost * (trials_->slowness_of(task.probe, true) -
                                                      trials_->slowness_of(task.probe, false)),
                         task.edit, task.probe, true});
    if ((tried.answer == Trials::Answer::kRight || tried.gain) && scored.insert(task.edit).second) {
      likelihoods_[edits_[task.edit].line].helping += likelihood_of(edits_[task.edit]);
      trials_->count_breakages(tried.broken);
      if (tried.gain) gains.push_back(std::move(*tried.gain));
    }
    return !slice.is_spent();
  };
  in_order(inspection_.plan.jobs, tasks_.size(), experience_.spent, make, take);
  scored_ = std::move(scored);
  tasks_.erase(tasks_.begin(), tasks_.begin() + done);
  for (const Task& task : retries)
    tasks_.insert(std::ranges::upper_bound(tasks_, task.cost, {}, &Task::cost), task);
  for (const Gain& gain : gains) {
    has_gained_ = true;
    if (gain.score.broken == 0) experience_.helpful.insert(gist_of(gain.edit, *tree_));
  }
  return gains;
}

std::pair<int, Kind> Round::endless_part() const {
  for (const Baseline& each : trials_->baselines()) {
    const int block = each.seen.busiest_block;
    if (block <= 0 || block >= std::ssize(sites_.blocks())) continue;
    const Node& owner = *sites_.blocks()[block]->parent;
    return {owner.line, owner.kind};
  }
  return {0, Kind::kLoop};
}

}  // namespace tiltjudge::debugger
