#include "harness/classroom/scores.h"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <utility>

namespace tiltjudge::classroom {
namespace {

constexpr int kFullScore = 100;

class Scorer {
 public:
  Scorer(const std::vector<ScoredGroup>& groups, std::vector<GroupRun> runs)
      : groups_(groups), runs_(std::move(runs)) {
    runs_.resize(groups.size());
    for (std::size_t index = 0; index < groups.size(); ++index)
      runs_[index].passed.resize(groups[index].cases.size());
  }

  Grade::Group score(std::size_t index) const {
    const ScoredGroup& group = groups_[index];
    const GroupRun& run = runs_[index];
    Grade::Group line{group.id,
                      group.name,
                      0,
                      group.points,
                      static_cast<std::size_t>(std::ranges::count(run.passed, true)),
                      group.cases.size()};
    line.lost_on = failure_in(index);
    if (run.not_run > 0) line.remarks.push_back({"share.not-run", {{"cases", run.not_run}}});
    if (group.is_all_or_nothing) {
      line.shares.push_back({Message("share.whole"), is_passed(index) ? 1.0 : 0.0, 1});
    } else {
      for (const bool hopeless : {false, true}) add_share(index, hopeless, line);
    }
    add_needs(index, line);
    double share = 1;
    for (const Grade::Share& each : line.shares) share *= each.passed / each.all;
    line.points = static_cast<int>(std::floor(share * group.points + 1e-9));
    if (line.points == line.most && line.passed == line.cases) line.lost_on.reset();
    return line;
  }

 private:
  bool is_passed(std::size_t index) const {
    return std::ranges::count(runs_[index].passed, false) == 0;
  }

  Grade::Share share_of(std::size_t index, bool hopeless) const {
    const ScoredGroup& group = groups_[index];
    Grade::Share share{Message(!group.weights.empty()      ? "share.weighted"
                               : group.is_hopeless.empty() ? "share.cases"
                               : hopeless                  ? "share.hopeless"
                                                           : "share.winnable")};
    for (std::size_t at = 0; at < group.cases.size(); ++at) {
      if ((!group.is_hopeless.empty() && group.is_hopeless[at]) != hopeless) continue;
      const double weight = group.weights.empty() ? 1 : group.weights[at];
      share.all += weight;
      share.passed += runs_[index].passed[at] ? weight : 0;
    }
    return share;
  }

  /// A group that lacks one kind of board borrows that share from the first, which has both.
  void add_share(std::size_t index, bool hopeless, Grade::Group& line) const {
    Grade::Share share = share_of(index, hopeless);
    if (share.all == 0 && !groups_[index].is_hopeless.empty()) {
      share = share_of(0, hopeless);
      share.of = Message("share.borrowed", {{"of", share.of}, {"group", groups_[0].name}});
      if (!line.lost_on && share.passed < share.all) line.lost_on = failure_in(0, hopeless);
    }
    if (share.all > 0) line.shares.push_back(std::move(share));
  }

  /// The one with the shortest input, perhaps of one kind of board.
  std::optional<FailedCase> failure_in(std::size_t index, std::optional<bool> hopeless = {}) const {
    const ScoredGroup& group = groups_[index];
    const FailedCase* shortest = nullptr;
    for (const FailedCase& failure : runs_[index].failures) {
      if (hopeless && group.is_hopeless.at(failure.index) != hopeless) continue;
      if (shortest == nullptr || failure.input.size() < shortest->input.size()) shortest = &failure;
    }
    return shortest == nullptr ? std::nullopt : std::optional(*shortest);
  }

  /// What a needed group needs is needed too.
  void add_needs(std::size_t index, Grade::Group& line) const {
    std::vector<std::size_t> needed{index};
    for (std::size_t next = 0; next < needed.size(); ++next) {
      for (const std::string& id : groups_[needed[next]].needs) {
        const std::size_t other =
            std::ranges::find(groups_, id, &ScoredGroup::id) - groups_.begin();
        if (other == groups_.size() || std::ranges::count(needed, other) > 0) continue;
        needed.push_back(other);
        if (is_passed(other)) continue;
        line.shares.push_back({{"share.needed", {{"group", groups_[other].name}}}, 0, 1});
        if (!line.lost_on) line.lost_on = failure_in(other);
        return;
      }
    }
  }

  const std::vector<ScoredGroup>& groups_;
  std::vector<GroupRun> runs_;
};

}  // namespace

std::vector<int> out_of_a_hundred(const std::vector<double>& points) {
  const double all = std::accumulate(points.begin(), points.end(), 0.0);
  std::vector<int> whole;
  double so_far = 0;
  long given = 0;
  for (const double each : points) {
    const long due = std::lround((so_far += each) / all * kFullScore);
    whole.push_back(static_cast<int>(due - std::exchange(given, due)));
  }
  return whole;
}

Grade scored(const Result& result, bool strict, const std::vector<ScoredGroup>& groups) {
  const Scorer scorer(groups, result.grade ? result.grade->runs : std::vector<GroupRun>());
  Grade grade;
  int sum = 0;
  for (std::size_t index = 0; index < groups.size(); ++index)
    sum += grade.groups.emplace_back(scorer.score(index)).points;
  // What was inferred unasked costs no point.
  const bool is_warned = std::ranges::count(result.warnings, kInferredFailure, &Warning::kind) <
                         std::ssize(result.warnings);
  if (sum == kFullScore && (result.verdict != Verdict::kAccepted || (strict && is_warned)))
    grade.withheld = 1;
  if (result.obstacle == Obstacle::kNone) grade.score = sum - grade.withheld;
  return grade;
}

}  // namespace tiltjudge::classroom
