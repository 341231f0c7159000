#include "harness/debugger/trace/flow.h"

#include <deque>
#include <set>

namespace tiltjudge::debugger {
namespace {

constexpr int kFarthestWriter = 6;

/// What runs at a visit of a site. Null for a gap, and for a statement whose parts have sites.
const Node* run_at(const Site& site) {
  if (site.kind == SiteKind::kGap || site.kind >= SiteKind::kConstant || site.node->has_blocks())
    return nullptr;
  if (site.kind != SiteKind::kValue) return site.node;
  const Node* variable = site.node->enclosing(Kind::kVariable);
  return variable != nullptr && !variable->has_blocks() ? variable : site.node;
}

class Follower {
 public:
  Follower(std::span<const int> visits, const Sites& sites, const Names& names)
      : visits_(visits), sites_(sites), names_(names) {}

  std::vector<Writer> run(std::span<const Use> uses) {
    for (const auto& [node, visit] : uses) ask_about(*node, std::min(visit, visits_.size()), 0);
    for (; !questions_.empty(); questions_.pop_front()) answer(questions_.front());
    std::ranges::stable_sort(writers_, {}, &Writer::distance);
    return writers_;
  }

 private:
  struct Question {
    const Node* name;
    std::size_t visit;
    int distance;
  };

  void ask_about(const Node& code, std::size_t visit, int distance) {
    if (distance > kFarthestWriter) return;
    for (const Node& each : code.subtree()) {
      const bool is_only_set = each.is_target() && each.parent->has_operator("=");
      if (each.kind == Kind::kName && !is_callee(each) && !is_only_set)
        questions_.push_back({&each, visit, distance});
      if (const Node* function = names_.function_called_by(each))
        add_return(*function, visit, distance);
    }
  }

  /// A statement is visited before the function that it calls.
  void add_return(const Node& function, std::size_t call, int distance) {
    for (std::size_t visit = call + 1; visit < visits_.size(); ++visit) {
      const Node* node = run_at(sites_[visits_[visit]]);
      if (node != nullptr && node->word == "return" &&
          node->enclosing(Kind::kFunction) == &function)
        return add(*node, "", visit, distance);
    }
  }

  void add(const Node& node, std::string_view name, std::size_t visit, int distance) {
    if (!seen_.insert(&node).second) return;
    writers_.push_back({&node, name, distance});
    ask_about(node, visit, distance + 1);
    const Node* owner = node.statement().parent->parent;
    for (const Node* test : owner != nullptr ? owner->children_in(Role::kCondition) : Nodes()) {
      if (test->begin < node.begin) add(*test, "", visit, distance + 1);
    }
  }

  bool is_same_variable(const Node& one, const Node& other) const {
    if (one.word != other.word) return false;
    const Node* own =
        one.kind == Kind::kVariable ? &one : names_.declaration_of(one.word, one.begin);
    const Node* its = names_.declaration_of(other.word, other.begin);
    const auto is_global = [](const Node* node) {
      return node == nullptr || node->statement().kind == Kind::kInert;
    };
    const bool are_other_members = one.parent->kind == Kind::kMember &&
                                   other.parent->kind == Kind::kMember && !is_callee(*one.parent) &&
                                   one.parent->word != other.parent->word;
    return (own == its || is_global(own) || is_global(its)) && !are_other_members;
  }

  /// What only changes a part of a value leaves the rest to earlier writers.
  void answer(const Question& question) {
    std::set<int> passed;
    for (std::size_t visit = question.visit; visit-- > 0;) {
      const Node* node =
          passed.insert(visits_[visit]).second ? run_at(sites_[visits_[visit]]) : nullptr;
      for (const Node& each : node != nullptr ? node->subtree() : std::span<const Node>()) {
        if ((each.kind != Kind::kVariable && !is_changed(each)) ||
            !is_same_variable(each, *question.name))
          continue;
        add(*node, each.word, visit, question.distance);
        if (each.kind == Kind::kVariable || each.is_target()) return;
      }
    }
  }

  std::span<const int> visits_;
  const Sites& sites_;
  const Names& names_;
  std::deque<Question> questions_;
  std::set<const Node*> seen_;
  std::vector<Writer> writers_;
};

}  // namespace

std::vector<Writer> writers_of(std::span<const Use> uses, std::span<const int> visits,
                               const Sites& sites, const Names& names) {
  std::vector<int> known(visits.begin(), visits.end());
  // A program may print what looks like a mark.
  std::erase_if(known, [&](int site) { return site < 0 || site >= std::ssize(sites.all()); });
  return Follower(known, sites, names).run(uses);
}

}  // namespace tiltjudge::debugger
