// Edits that remove statements, move one, or reorder the branches of one.
#include "harness/debugger/edits/edits.h"
#include "harness/debugger/edits/layout.h"
#include "harness/debugger/edits/rewrites.h"

namespace tiltjudge::debugger {
namespace {

constexpr int kFarthest = 4;

class Rearranger {
 public:
  Rearranger(const Outline& code, const Sites& sites) : code_(code), sites_(sites) {}

  std::vector<Edit> run() {
    for (const auto& [index, site] : sites_.of_statement) {
      remove(index);
      if (!is_portable(code_, code_.statements[index])) continue;
      move(index);
      if (code_.statements[index].kind == Kind::kIf) reorder_branches(index);
    }
    remove_prints();
    return std::move(all_);
  }

 private:
  int line_of(int index) const { return code_[code_.statements[index].span.begin].line; }

  /// The `if` or loop that would be left empty without the statement goes with it.
  int with_its_guard(int index) const {
    const Body& holder = code_.bodies[code_.statements[index].holder];
    if (holder.statements.size() > 1 || !sites_.of_statement.contains(holder.owner)) return index;
    const Statement& owner = code_.statements[holder.owner];
    const bool goes = owner.kind == Kind::kIf ||
                      (owner.kind == Kind::kLoop && prints(code_, code_.statements[index]));
    return goes && owner.bodies.size() == 1 ? with_its_guard(holder.owner) : index;
  }

  void remove(int index) {
    const Statement& statement = code_.statements[index];
    const bool is_print = prints(code_, statement);
    if (with_its_guard(index) != index && !is_print) return;
    const double cost = is_print ? 0.3 : statement.kind <= Kind::kJump ? 1.8 : 2.1;
    all_.push_back({.patches = {removal(code_, code_.statements[with_its_guard(index)])},
                    .cost = cost,
                    .line = line_of(index),
                    .what = Message(is_print ? "edit.remove-print" : "edit.remove"),
                    .skipped = {sites_.of_statement.at(index)}});
  }

  /// Debug output often comes from several places, and only removing them all shows any gain.
  void remove_prints() {
    std::vector<int> all;
    std::vector<int> wordy;
    std::vector<int> passing;
    for (const auto& [index, site] : sites_.of_statement) {
      const Statement& statement = code_.statements[index];
      if (!prints(code_, statement)) continue;
      all.push_back(index);
      if (statement.span.size() > 9 || statement.span.size() <= 3) wordy.push_back(index);
      const bool is_last =
          code_[statement.span.end].is_one_of("return break exit sys System process quit") ||
          code_[statement.span.end].kind == TokenKind::kEnd;
      if (!is_last && code_.is_within(statement.holder, Kind::kLoop)) passing.push_back(index);
    }
    remove_together(wordy);
    remove_together(passing);
    for (std::size_t kept = 0; kept < all.size(); ++kept) {
      std::vector<int> others = all;
      others.erase(others.begin() + static_cast<long>(kept));
      remove_together(others);
    }
  }

  void remove_together(const std::vector<int>& printing) {
    if (printing.size() < 2) return;
    Edit edit{.patches = {},
              .cost = 0.9,
              .line = line_of(printing[0]),
              .what = Message("edit.remove-print")};
    for (const int index : printing) {
      edit.patches.push_back(removal(code_, code_.statements[with_its_guard(index)]));
      edit.skipped.push_back(sites_.of_statement.at(index));
      if (index != printing[0]) edit.more_lines.push_back(line_of(index));
    }
    all_.push_back(std::move(edit));
  }

  /// The gap before the statement at `position` of a body, or -1.
  int gap_at(int body, long position) const {
    const std::vector<int>& statements = code_.bodies[body].statements;
    if (position < 0 || position > std::ssize(statements)) return -1;
    const auto& gaps = position == 0 ? sites_.at_start_of : sites_.after_statement;
    const auto gap = gaps.find(position == 0 ? body : statements[position - 1]);
    return gap == gaps.end() ? -1 : gap->second;
  }

  long position_of(int index) const {
    const std::vector<int>& siblings = code_.bodies[code_.statements[index].holder].statements;
    return std::ranges::find(siblings, index) - siblings.begin();
  }

  void move(int index) {
    const int holder = code_.statements[index].holder;
    const Body& body = code_.bodies[holder];
    const long position = position_of(index);
    for (int distance = 1; distance <= kFarthest; ++distance) {
      const double cost = 1.1 + 0.4 * distance;
      move_to(index, gap_at(holder, position - distance), cost);
      move_to(index, gap_at(holder, position + 1 + distance), cost + 0.05);
    }
    const bool is_first = position == 0;
    const bool is_last = position + 1 == std::ssize(body.statements);
    if (holder != 0 && !body.is_function) {
      const int outside = code_.statements[body.owner].holder;
      move_to(index, gap_at(outside, position_of(body.owner)), is_first ? 2.1 : 2.8);
      move_to(index, gap_at(outside, position_of(body.owner) + 1), is_last ? 2 : 2.8);
    }
    if (!is_first) move_into(index, body.statements[position - 1], true);
    if (!is_last) move_into(index, body.statements[position + 1], false);
  }

  void move_into(int index, int neighbour, bool at_end) {
    for (const int body : code_.statements[neighbour].bodies) {
      if (code_.bodies[body].is_function) continue;
      const long size = std::ssize(code_.bodies[body].statements);
      move_to(index, gap_at(body, at_end ? size : 0), 2.1);
      move_to(index, gap_at(body, at_end ? 0 : size), 2.9);
    }
  }

  struct Branch {
    Span test;
    const Body* body;
  };

  /// Those of an `if` that have a test, and the first of an `else if` after it.
  std::vector<Branch> branches_of(const Statement& statement) const {
    std::vector<Branch> branches;
    for (std::size_t index = 0; index < statement.conditions.size(); ++index)
      branches.push_back({statement.conditions[index], &code_.bodies[statement.bodies.at(index)]});
    const Body& last = code_.bodies[statement.bodies.back()];
    if (code_.syntax == Syntax::kPython || branches.size() != 1 || statement.bodies.size() != 2 ||
        last.is_braced || last.statements.size() != 1)
      return branches;
    const Statement& next = code_.statements[last.statements[0]];
    if (next.kind == Kind::kIf && !next.conditions.empty())
      branches.push_back({next.conditions[0], &code_.bodies[next.bodies[0]]});
    return branches;
  }

  void reorder_branches(int index) {
    const Statement& statement = code_.statements[index];
    const auto gap = sites_.after_statement.find(index);
    if (gap == sites_.after_statement.end() || statement.bodies.empty()) return;
    const std::vector<Branch> branches = branches_of(statement);
    const auto layout_of = [&](const Body& body) {
      return std::pair(body.is_braced, code_.indent_of(body.span.begin));
    };
    for (std::size_t second = 1; second < branches.size(); ++second) {
      const auto& [one, other] = std::tie(branches[second - 1], branches[second]);
      if (one.body->span.empty() || other.body->span.empty() ||
          layout_of(*one.body) != layout_of(*other.body))
        continue;
      const std::vector<Patch> patches{
          replacing(code_, one.test, code_.text_of(other.test)),
          replacing(code_, other.test, code_.text_of(one.test)),
          replacing(code_, one.body->span, code_.text_of(other.body->span)),
          replacing(code_, other.body->span, code_.text_of(one.body->span))};
      all_.push_back({patches,
                      1.6,
                      code_[other.test.begin].line,
                      Message("edit.test-earlier", {{"line", code_[one.test.begin].line}}),
                      gap->second,
                      code_of(code_, statement.span, patches),
                      {sites_.of_statement.at(index)}});
    }
  }

  bool leaves_a_loop(const Statement& statement) const {
    for (int at = statement.span.begin; at < statement.span.end; ++at) {
      if (code_[at].is_one_of("break continue")) return true;
    }
    return false;
  }

  void move_to(int index, int gap, double cost) {
    if (gap < 0) return;
    const Statement& statement = code_.statements[index];
    const Site& site = sites_.all[gap];
    if (leaves_a_loop(statement) && !code_.is_within(site.body, Kind::kLoop)) return;
    if (site.statement >= 0 && code_.statements[site.statement].kind == Kind::kJump) return;
    const std::string text = code_of(code_, statement.span);
    std::vector<Patch> patches = insertion(code_, site, text, remark_on(code_, statement));
    if (patches.empty()) return;
    patches.push_back(removal(code_, statement));
    const bool follows = site.statement >= 0;
    const int anchor = follows ? site.statement : code_.bodies[site.body].statements[0];
    const char* id = site.body != statement.holder
                         ? (follows ? "edit.move-beside" : "edit.move-into")
                         : (follows ? "edit.move-after" : "edit.move-before");
    all_.push_back({std::move(patches),
                    cost + 0.002 * statement.span.size(),
                    line_of(index),
                    Message(id, {{"line", line_of(anchor)}}),
                    gap,
                    text,
                    {sites_.of_statement.at(index)}});
  }

  const Outline& code_;
  const Sites& sites_;
  std::vector<Edit> all_;
};

}  // namespace

std::vector<Edit> rearrangements_of(const Outline& code, const Sites& sites) {
  return Rearranger(code, sites).run();
}

}  // namespace tiltjudge::debugger
