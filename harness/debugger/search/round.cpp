#include "harness/debugger/search/round.h"

#include <cmath>

#include "harness/debugger/edits/edits.h"

namespace tiltjudge::debugger {
namespace {

constexpr double kSliceSeconds = 0.15;
/// Dearer edits wait for a second instrumented build, which keeps the first small and quick to
/// compile.
constexpr double kDearestAtFirst = 2.45;
constexpr std::size_t kMostCompiledAtFirst = 2400;
/// What is added to an edit's cost for each further probe, for a build of its own, and for a
/// further instrumented one.
constexpr double kProbeCost = 0.9;
constexpr double kBuildCost = 2.2;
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

std::string gist_of(const Edit& edit, const Tree& tree) {
  std::string gist;
  for (const auto& [begin, end, text] : edit.patches)
    gist.append(tree.between(begin, end)).append(1, '\0').append(text).append(1, '\0');
  return gist;
}

/// Those for the first build, and the rest.
std::pair<std::vector<Edit>, std::vector<Edit>> edits_by_build(
    const Tree& tree, const Sites& sites, const std::set<std::string>& helpful) {
  std::vector<Edit> early;
  std::vector<Edit> dear;
  const std::size_t room = is_typed(tree.syntax) ? kMostCompiledAtFirst : SIZE_MAX;
  for (Edit& edit : edits_of(tree, sites)) {
    const bool fits = early.size() < room || !edit.is_switchable();
    const bool is_early =
        (edit.cost <= kDearestAtFirst && fits) || helpful.contains(gist_of(edit, tree));
    (is_early ? early : dear).push_back(std::move(edit));
  }
  return {std::move(early), std::move(dear)};
}

}  // namespace

Round::Round(const Inspection& inspection, Corpus& corpus, Experience& experience,
             std::unique_ptr<Tree> tree)
    : inspection_(inspection),
      corpus_(corpus),
      experience_(experience),
      tree_(std::move(tree)),
      sites_(*tree_),
      marked_(experience.marked) {}

std::unique_ptr<Round> Round::start(const Inspection& inspection, Corpus& corpus,
                                    Experience& experience, std::string text) {
  auto tree =
      inspection.gate.shared([&] { return experience.instrumenter.parse(std::move(text)); });
  if (!tree) return nullptr;
  std::unique_ptr<Round> round(new Round(inspection, corpus, experience, std::move(tree)));
  auto [early, dear] = edits_by_build(*round->tree_, round->sites_, experience.helpful);
  round->later_ = std::move(early);
  if (!round->load()) return nullptr;
  std::ranges::move(dear, std::back_inserter(round->later_));
  return round;
}

void Round::build_first(const Inspection& inspection) {
  inspection.gate.shared([&] {
    const auto instrumenter = instrumenter_for(inspection.program);
    const std::unique_ptr<Tree> tree = instrumenter->parse(inspection.program.text());
    if (!tree || !is_typed(tree->syntax)) return;
    const Sites sites(*tree);
    const std::vector<Edit> edits = edits_by_build(*tree, sites, {}).first;
    Refused refused;
    if (const auto build = instrumenter->build(*tree, sites, edits, refused)) build->experimenter();
  });
}

bool Round::load() {
  std::vector<Edit> edits = std::exchange(later_, {});
  auto build = inspection_.gate.shared(
      [&] { return experience_.instrumenter.build(*tree_, sites_, edits, experience_.refused); });
  if (!build) return false;
  trials_.reset();
  build_ = std::move(build);
  edits_ = std::move(edits);
  for (const int index : build_->left_out) later_.push_back(edits_[index]);
  if (later_.size() == edits_.size()) later_.clear();
  trials_ = std::make_unique<Trials>(inspection_, corpus_, *build_, tree_->syntax);
  if (!has_failures()) trials_->confirm(-1);  // It looks further than the survey.
  if (has_failures()) corpus_.pin(trials_->baselines()[trials_->probes()[0]].number);
  is_scored_ = std::vector<std::atomic<bool>>(edits_.size());
  plan_tasks();
  return true;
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
    const bool is_marked =
        std::ranges::any_of(marked_, [&](int line) { return std::abs(line - edit.line) <= 1; });
    double cost = edit.cost - (is_marked ? 0.5 : 0) + kProbeCost * changes_of_probes_;
    // Undefined behaviour may not show in an instrumented build at all.
    if (!edit.is_switchable() || (!has_failures() && is_marked))
      tasks_.push_back({cost + kBuildCost, index, -1});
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
      if (!has_trace || is_reached(edit.site) || std::ranges::any_of(edit.skipped, is_reached)) {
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

std::optional<Gain> Round::try_switch(const Task& task, int job) {
  if (is_scored_[task.edit]) return std::nullopt;
  const Trials::Answer answer = trials_->probe(task.edit, task.probe, task.is_patient, job);
  if (answer == Trials::Answer::kUnfinished && !task.is_patient)
    retries_[job].push_back({task.cost + kSlownessCost * (trials_->slowness_of(task.probe, true) -
                                                          trials_->slowness_of(task.probe, false)),
                             task.edit, task.probe, true});
  const bool fixes = answer == Trials::Answer::kRight;
  // Debug output spoils every input, so the probes may well have another fault behind it.
  const Edit& edit = edits_[task.edit];
  if ((!fixes && !removes_prints(edit.what)) || is_scored_[task.edit].exchange(true))
    return std::nullopt;
  const std::optional<Score> score = trials_->score(task.edit, job, fixes ? task.probe : -1);
  if (!score) return std::nullopt;
  return {{edit.more_lines.empty() ? edit : without_idle_prints(edit), *score, task.edit}};
}

/// It counts as a gain if it is right on all that is pinned.
std::optional<Gain> Round::try_build(const Task& task) const {
  const Edit& edit = edits_[task.edit];
  return inspection_.gate.shared([&]() -> std::optional<Gain> {
    const run::Build built = inspection_.program.rebuilt(patched(tree_->text, edit.patches),
                                                         {run::Flavour::kOrdinary, kBuiltSeconds});
    const auto* program = std::get_if<std::unique_ptr<run::Program>>(&built);
    if (program == nullptr) return std::nullopt;
    const auto runner = (*program)->cold_runner();
    Score score{corpus_.pinned(), static_cast<int>(corpus_.pinned().size())};
    for (const int number : score.fixed) {
      const run::Outcome outcome = runner->run({&corpus_.text(number), 1}).at(0);
      if (outcome.ending != run::Ending::kFinished || !corpus_.is_right(number, outcome.output))
        return std::nullopt;
    }
    std::ranges::sort(score.fixed);
    return {{edit, score}};
  });
}

std::vector<Gain> Round::advance(const Budget& budget) {
  if (tasks_.empty() && may_change_probes()) {
    ++changes_of_probes_;
    trials_->take_other_probes();
    plan_tasks();
    std::erase_if(tasks_, [](const Task& task) { return task.probe < 0; });
    return {};
  }
  if (tasks_.empty()) {
    load();
    return {};
  }
  trials_->refresh();
  const Budget slice(inspection_.gate, kSliceSeconds);
  std::vector<std::optional<Gain>> found(tasks_.size());
  retries_.assign(inspection_.plan.jobs, {});
  std::atomic<std::size_t> next = 0;
  run_on_threads(inspection_.plan.jobs, [&](int job) {
    while (!slice.is_spent() && !budget.is_spent()) {
      const std::size_t index = next++;
      if (index >= tasks_.size()) return;
      found[index] =
          tasks_[index].probe < 0 ? try_build(tasks_[index]) : try_switch(tasks_[index], job);
    }
  });
  tasks_.erase(tasks_.begin(),
               tasks_.begin() + static_cast<long>(std::min(next.load(), tasks_.size())));
  for (const std::vector<Task>& retries : retries_) {
    for (const Task& task : retries)
      tasks_.insert(std::ranges::upper_bound(tasks_, task.cost, {}, &Task::cost), task);
  }
  std::vector<Gain> gains;
  for (std::optional<Gain>& gain : found) {
    if (!gain) continue;
    has_gained_ = true;
    if (gain->score.broken == 0) experience_.helpful.insert(gist_of(gain->edit, *tree_));
    gains.push_back(std::move(*gain));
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

std::optional<Hint> Round::hint() const {
  constexpr int kLeast = 10;
  std::optional<Hint> best;
  for (const Node& statement : tree_->nodes()) {
    const int site = statement.is_statement() ? sites_.of(statement) : -1;
    if (site < 0) continue;
    Hint hint{statement.line};
    bool is_always_reached = true;
    for (const Baseline& each : trials_->baselines()) {
      ++(each.fails ? hint.failing : hint.all_passing);
      if (each.reaches(site) && !each.fails) ++hint.passing;
      if (!each.reaches(site) && each.fails) is_always_reached = false;
    }
    const bool is_telling = is_always_reached && hint.failing >= kLeast &&
                            hint.all_passing >= kLeast && kLeast * hint.passing <= hint.all_passing;
    if (is_telling && !prints(statement) && (!best || hint.passing < best->passing)) best = hint;
  }
  return best;
}

}  // namespace tiltjudge::debugger
