#include "harness/problems/puzzle/diagnosis/other_mistakes.h"

#include <algorithm>

#include "harness/problems/puzzle/answers.h"
#include "harness/problems/puzzle/boards.h"
#include "harness/problems/puzzle/generate/simpler_boards.h"

namespace tiltjudge {
namespace {

constexpr int kMostShrinksAsked = 24;

/// What the boards of one mistake have in common.
struct Group {
  std::function<bool(const Reply&)> shows;
  /// Spares the subject the boards that cannot be of the group.
  std::function<bool(const Case&)> may_show = [](const Case&) { return true; };
};

const Reply* simpler_member(const Reply& member, const Group& group, Interview& interview,
                            int& questions) {
  rc::Seq<rc::Shrinkable<Case>> shrinks = shrinkable(member.item).shrinks();
  while (const auto next = shrinks.next()) {
    const Case item = next->value();
    if (!group.may_show(item)) continue;
    const Reply* reply = questions-- > 0 ? interview.ask(item) : nullptr;
    if (reply == nullptr || group.shows(*reply)) return reply;
  }
  return nullptr;
}

/// How the subject fails on a small board of `group`.
std::optional<Failure> small_failure(const Group& group, Interview& interview) {
  const Reply* smallest = simplest_reply(interview, group.shows);
  if (smallest == nullptr) return std::nullopt;
  int questions = kMostShrinksAsked;
  while (const Reply* simpler = simpler_member(*smallest, group, interview, questions)) {
    smallest = simpler;
  }
  return interview.confirm(*smallest);
}

Group group_of(const KnownMistake& mistake, KnownMistakes earlier) {
  const auto may_show = [&mistake, earlier = std::move(earlier)](const Case& item) {
    return mistake.hypothesis().fails(item) && !is_claimed(item, earlier);
  };
  return {[&mistake, may_show](const Reply& reply) {
            return mistake.hypothesis().explains(reply) && may_show(reply.item);
          },
          may_show};
}

/// A few stray failures may only mean that a faulty solver is not quite like the subject.
bool has_unnamed_mistake(const Interview& interview, const Recognised& recognised) {
  const auto unexplained = std::ranges::count_if(
      interview.replies(), [&](const Reply& one) { return recognised.leaves_unexplained(one); });
  if (recognised.known.empty()) return unexplained > 0;
  return unexplained >= 3 && 4 * unexplained > recognised.known.back().match.same;
}

}  // namespace

std::vector<OtherMistake> other_mistakes(Interview& interview, const Recognised& recognised,
                                         const Diagnosis& diagnosis) {
  std::vector<OtherMistake> others;
  const auto add = [&](const std::string& id, const Message& what, const Group& group) {
    const bool is_told = std::ranges::count(diagnosis.mistake, id) > 0 ||
                         (!id.empty() && std::ranges::count(others, id, &OtherMistake::id) > 0);
    const auto failure = is_told ? std::nullopt : small_failure(group, interview);
    if (!failure) return;
    others.push_back({id, what.empty() ? Message("other.crash", {{"cause", failure->cause}}) : what,
                      failure->input,
                      expected_output(case_of(failure->input).board, interview.variant()),
                      failure->output});
  };
  for (const FormMistake& form : recognised.forms) add(form.id, form.what, {form.shows});
  KnownMistakes earlier;
  for (const KnownMistake& mistake : recognised.known) {
    add(mistake.names()[0], mistake.explanation(), group_of(mistake, earlier));
    earlier.push_back(mistake);
  }
  const Reply& example = interview.counterexample();
  const bool shows_unnamed = example.is_wrong() &&
                             is_well_formed(example.output, interview.variant()) &&
                             !is_claimed(example.item, recognised.known);
  for (const Slip& slip : recognised.slips) {
    add(slip.name(), slip.explanation(),
        {[&](const Reply& reply) { return slip.boards.contains(reply.item.board); },
         [](const Case&) { return false; }});
  }
  if (recognised.slips.empty() && !shows_unnamed && has_unnamed_mistake(interview, recognised)) {
    add("", Message("other.unnamed"),
        {[&](const Reply& reply) { return recognised.leaves_unexplained(reply); },
         [&](const Case& item) { return !is_claimed(item, recognised.known); }});
  }
  if (example.verdict != Verdict::kRuntimeError) {
    add("", {}, {[](const Reply& reply) { return reply.verdict == Verdict::kRuntimeError; }});
  }
  return others;
}

}  // namespace tiltjudge
