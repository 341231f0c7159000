#include "harness/debugger/suspects.h"

#include <utility>

#include "harness/debugger/inspector.h"
#include "harness/debugger/line_changes.h"
#include "harness/debugger/marks.h"
#include "harness/debugger/memory_check.h"
#include "harness/debugger/search/choice.h"
#include "harness/debugger/trace/places.h"
#include "harness/debugger/trace/watching.h"
#include "harness/support/text.h"

namespace tiltjudge::debugger {
namespace {

constexpr std::size_t kMostSuspects = 3;
/// Of searching, once the source is instrumented; and of looking for places with no edit.
constexpr Steps kSearchSteps = steps_in(7);
constexpr Steps kPlacingSteps = steps_in(1);
/// For a program whose steps take far longer than usual.
constexpr double kMostSearchSeconds = 40;
/// For the places, even if the edits have used up the time.
constexpr double kLeastPlacingSeconds = 1.5;
/// What a step of the search, which is not stopped once begun, may take.
constexpr double kOverrunSeconds = 1.5;
/// A dearer fix than the best by this much is an accident, and would only distract.
constexpr double kMostExtraCost = 0.75;
constexpr int kLeastUnseenToSettle = 8;
constexpr int kLinesAround = 2;
constexpr std::size_t kLongestLine = 400;

Message stopped_runs(int runs) {
  return runs == 0 ? Message() : Message("suspect.stopped", {{"runs", runs}});
}

/// Too few inputs for an edit that passes them to end the search for other places.
bool is_thin(const Proof& proof) { return proof.unseen < kLeastUnseenToSettle; }

/// The sentences of a suspect's reason.
struct Advice {
  Message cause;
  Message edit = {};
  Message proof = {};
  Message company = {};  ///< That other edits go with it.
};

class Suspects {
 public:
  explicit Suspects(const std::string& text) : text_(text), lines_(split_lines(text)) {}

  /// `edited` is the source with the edit of `advice`, if that is known.
  void add(int line, const char* certainty, const Advice& advice, std::string_view edited = {}) {
    if (line < 1 || line > std::ssize(lines_) || all_.size() == kMostSuspects ||
        std::ranges::count(all_, line, &Suspect::line) > 0)
      return;
    const auto& [cause, edit, proof, company] = advice;
    Suspect suspect{line,
                    certainty,
                    paragraph({cause, edit, company, proof}),
                    std::max(1, line - kLinesAround),
                    {},
                    cause,
                    edit,
                    proof,
                    !company.empty()};
    for (int at = suspect.first_line; at <= std::min<long>(line + kLinesAround, std::ssize(lines_));
         ++at)
      suspect.code.push_back(excerpt(lines_[at - 1], 1, kLongestLine));
    mark_slip(suspect, text_, edited);
    all_.push_back(std::move(suspect));
  }

  void add_fix(const Attempt& fix, bool is_safe) {
    const auto [right, unseen, unfinished] = fix.proof;
    const bool is_alone = fix.steps.size() == 1 && fix.steps[0].lines.size() == 1;
    const bool is_shown = std::cmp_greater_equal(unseen, kConvincingInputs);
    const char* claim = unseen == 0 ? "suspect.fits" : is_shown ? "suspect.fixes" : "suspect.holds";
    const Message proof = paragraph({Message(claim, {{"boards", right}, {"unseen", unseen}}),
                                     stopped_runs(unfinished),
                                     is_safe ? Message() : Message("suspect.still-unsafe")});
    const auto add_line = [&](const Step& step, int line) {
      add(line, is_shown && is_safe ? "likely" : "possible",
          {step.cause, step.edit, proof, is_alone ? Message() : Message("suspect.together")},
          fix.text);
    };
    for (const Step& step : fix.steps) add_line(step, step.lines[0]);
    for (const Step& step : fix.steps) {
      for (const int line : step.lines) add_line(step, line);
    }
  }

  void add_partial_fix(const Attempt& attempt) {
    for (const Step& step : attempt.steps) {
      const Score& score = step.score;
      const Message proof(score.passing == 0 ? "suspect.helps-all-failing"
                          : score.broken > 0 ? "suspect.helps-mostly"
                                             : "suspect.helps",
                          {{"fixed", score.fixed.size()},
                           {"failing", score.failing},
                           {"passing", score.passing},
                           {"broken", score.broken}});
      const Message stopped = score.stopped == 0
                                  ? Message()
                                  : Message("suspect.stopped-failing", {{"runs", score.stopped}});
      for (const int line : step.lines)
        add(line, "possible", {step.cause, step.edit, paragraph({proof, stopped})}, attempt.text);
    }
  }

  void add_facts(const Result& result) {
    for (const Warning& warning : result.warnings)
      add(warning.line, "certain",
          {Message(warning.kind == kUninitialised ? "suspect.unset" : "suspect.undefined")});
    add(result.counterexample.value().failure.line, "certain", {Message("suspect.crash")});
  }

  void add_wrong_step(const WatchedStep& watched) {
    for (const int line : watched.lines)
      add(line, "possible",
          {paragraph({watched.step.brief,
                      Message(line == watched.lines[0] ? "step.wrote" : "step.led")})});
  }

  std::size_t size() const { return all_.size(); }
  std::vector<Suspect> take() { return std::move(all_); }

 private:
  std::string_view text_;
  std::vector<std::string_view> lines_;
  std::vector<Suspect> all_;
};

/// A wider change that includes the best one proves nothing about its other lines.
std::vector<Attempt> rivals_among(std::vector<Attempt> fixes) {
  if (fixes.empty()) return fixes;
  const Attempt best = fixes[0];
  const bool is_shown = std::cmp_greater_equal(best.proof.unseen, kConvincingInputs);
  std::erase_if(fixes, [&](const Attempt& each) {
    return std::ranges::count(each.steps[0].lines, best.steps[0].lines[0]) > 0 ||
           (is_shown && doubt_of(each) > doubt_of(best) + kMostExtraCost);
  });
  return fixes;
}

/// After the edits of `partial`, if there are any, for the failures that they leave.
void add_places(const Inspection& inspection, Search& search, const Attempt* partial,
                const Deadline& deadline, Suspects& suspects) {
  if (suspects.size() == kMostSuspects || deadline.has_passed()) return;
  const std::string text = inspection.program.text();
  const Round* round = search.round_on(partial != nullptr ? *partial : Attempt{text});
  if (round == nullptr) return;
  const std::vector<Hunk> hunks = hunks_between(text, round->tree().text);
  for (const Place& place :
       places_in(*round, inspection.plan.jobs, search, search.allow(kPlacingSteps, deadline))) {
    const Message left = partial != nullptr ? Message("place.left") : Message();
    suspects.add(line_before(hunks, place.line), "hint",
                 {paragraph({left, place.reason}), place.edit ? place.edit->what : Message()},
                 place.edit ? patched(round->tree().text, place.edit->patches) : "");
  }
}

/// An edit that only moves memory about can make the answers right, and leave the bug.
bool clears_memory_warnings(const Inspection& inspection, const Result& result, const Attempt& fix,
                            const Deadline& deadline) {
  std::vector<std::string> inputs;
  for (const Warning& warning : result.warnings) {
    if (is_about_memory(warning) && warning.input) inputs.push_back(*warning.input);
  }
  if (inputs.empty()) return true;
  const run::Build built =
      inspection.gate.shared([&] { return inspection.program.rebuilt(fix.text, {}); });
  const auto* program = std::get_if<std::unique_ptr<run::Program>>(&built);
  if (program == nullptr) return false;
  const Inspection fixed{inspection.source, **program, inspection.problem, inspection.plan,
                         inspection.gate};
  return make_inspector(fixed)->check_accepted(inputs, deadline).empty() && !deadline.has_passed();
}

}  // namespace

bool can_search(const Counterexample& example, const Deadline& deadline) {
  return !example.failure.reads_a_file && !example.failure.writes_a_file &&
         example.failure.input.size() <= kLargestSmallInput &&
         deadline.seconds_left() >= kOverrunSeconds;
}

void find_suspects(const Inspection& inspection, Search* begun, Result& result,
                   const Deadline& deadline, double seconds) {
  const std::string text = inspection.program.text();
  Suspects suspects(text);
  if (begun == nullptr) {
    suspects.add_facts(result);
    result.suspects = suspects.take();
    return;
  }
  const auto within = [&](double most) {
    return Deadline(inspection.gate, std::min(most, deadline.seconds_left() - kOverrunSeconds));
  };
  const Deadline end = within(std::min(seconds, kMostSearchSeconds));
  Search& search = *begun;
  search.aim(result);
  Round* round = search.first_round();
  const auto [endless, kind] = round != nullptr ? round->endless_part() : std::pair(0, Kind::kLoop);
  const std::optional<WatchedStep> watched = watch_for_wrong_step(inspection, search);
  if (watched) {
    round->mark(watched->lines);
    result.diagnosis.parting = watched->step.replay;
  }
  const Deadline end_of_edits =
      within(std::min(inspection.plan.search_effort * kMostSearchSeconds, end.seconds_left()));
  const std::vector<Attempt> fixes =
      best_fixes(search, search.allow(kSearchSteps, end_of_edits), Rivals::kQuickOnes);
  bool was_stopped = end_of_edits.has_passed();
  const bool is_safe =
      fixes.empty() || clears_memory_warnings(inspection, result, fixes[0], deadline);
  if (!fixes.empty() && is_safe) suspects.add_fix(fixes[0], is_safe);
  suspects.add_facts(result);
  if (is_runaway(result.verdict))
    suspects.add(endless, "certain",
                 {Message(kind == Kind::kLoop ? "suspect.loop" : "suspect.recursion")});
  if (!fixes.empty()) suspects.add_fix(fixes[0], is_safe);
  if (std::ranges::none_of(result.warnings, is_about_memory)) {
    for (const Attempt& fix : rivals_among(fixes)) suspects.add_fix(fix, is_safe);
  }
  const bool is_settled = !fixes.empty() && !is_thin(fixes[0].proof);
  if (round != nullptr && !is_settled) {
    const std::vector<Attempt> partial =
        fixes.empty() ? search.partial_fixes() : std::vector<Attempt>();
    if (!partial.empty()) suspects.add_partial_fix(partial[0]);
    if (watched) suspects.add_wrong_step(*watched);
    const Deadline last = within(std::max(end.seconds_left(), kLeastPlacingSeconds));
    add_places(inspection, search, partial.empty() ? nullptr : partial.data(), last, suspects);
    was_stopped = was_stopped || last.has_passed();
  }
  if (was_stopped && !deadline.is_set()) result.runs.notes.emplace_back("note.search-stopped");
  result.suspects = suspects.take();
}

}  // namespace tiltjudge::debugger
