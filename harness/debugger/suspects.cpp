#include "harness/debugger/suspects.h"

#include <utility>

#include "harness/debugger/inspector.h"
#include "harness/debugger/memory_check.h"
#include "harness/debugger/search/search.h"
#include "harness/support/text.h"

namespace tiltjudge::debugger {
namespace {

constexpr std::size_t kMostSuspects = 3;
/// Of searching, once the source is instrumented; and of looking for other fixes after the first.
constexpr double kSearchSeconds = 4;
constexpr double kFurtherSeconds = 0.4;
/// What a step of the search, which is not stopped once begun, may take.
constexpr double kOverrunSeconds = 1.5;
/// A dearer fix than the best by this much is an accident, and would only distract.
constexpr double kMostExtraCost = 0.75;
constexpr int kLinesAround = 2;
constexpr std::size_t kLongestLine = 160;

Message stopped_runs(int runs) {
  return runs == 0 ? Message() : Message("suspect.stopped", {{"runs", runs}});
}

class Suspects {
 public:
  explicit Suspects(const std::string& text) : lines_(split_lines(text)) {}

  void add(int line, const char* certainty, Message reason) {
    if (line < 1 || line > std::ssize(lines_) || all_.size() == kMostSuspects ||
        std::ranges::count(all_, line, &Suspect::line) > 0)
      return;
    Suspect suspect{line, certainty, std::move(reason), std::max(1, line - kLinesAround)};
    for (int at = suspect.first_line; at <= std::min<long>(line + kLinesAround, std::ssize(lines_));
         ++at)
      suspect.code.push_back(excerpt(lines_[at - 1], 1, kLongestLine));
    all_.push_back(std::move(suspect));
  }

  void add_fix(const Attempt& fix, bool is_safe) {
    const auto [right, unseen, unfinished] = fix.proof;
    const bool is_alone = fix.steps.size() == 1 && fix.steps[0].lines.size() == 1;
    const bool is_shown = std::cmp_greater_equal(unseen, kConvincingInputs);
    const char* claim = unseen == 0 ? "suspect.fits" : is_shown ? "suspect.fixes" : "suspect.holds";
    const Message proof = paragraph({is_alone ? Message() : Message("suspect.together"),
                                     Message(claim, {{"boards", right}, {"unseen", unseen}}),
                                     stopped_runs(unfinished),
                                     is_safe ? Message() : Message("suspect.still-unsafe")});
    const char* certainty = is_shown && is_safe ? "likely" : "possible";
    for (const Step& step : fix.steps) add(step.lines[0], certainty, paragraph({step.what, proof}));
    for (const Step& step : fix.steps) {
      for (const int line : step.lines) add(line, certainty, paragraph({step.what, proof}));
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
        add(line, "possible", paragraph({step.what, proof, stopped}));
    }
  }

  void add_facts(const Result& result) {
    for (const Warning& warning : result.warnings)
      add(warning.line, "certain",
          Message(warning.kind == kUninitialised ? "suspect.unset" : "suspect.undefined"));
    add(result.counterexample.value().failure.line, "certain", Message("suspect.crash"));
  }

  bool empty() const { return all_.empty(); }
  std::vector<Suspect> take() { return std::move(all_); }

 private:
  std::vector<std::string_view> lines_;
  std::vector<Suspect> all_;
};

std::vector<Attempt> cheapest_fixes(Search& search, const ExclusiveGate& gate,
                                    const Deadline& deadline) {
  const double seconds = std::min(kSearchSeconds, deadline.seconds_left() - kOverrunSeconds);
  const std::optional<Attempt> first = search.next_fix(Budget(gate, seconds));
  if (!first) return {};
  std::vector<Attempt> fixes{*first};
  const Budget further(gate, kFurtherSeconds);
  while (first->steps.size() == 1 && !further.is_spent() && fixes.size() < 2 * kMostSuspects) {
    const std::optional<Attempt> next = search.next_fix(further, 1);
    if (!next) break;
    fixes.push_back(*next);
  }
  std::ranges::stable_sort(fixes, {}, &Attempt::cost);
  std::erase_if(fixes, [least = fixes[0].cost](const Attempt& each) {
    return each.cost > least + kMostExtraCost;
  });
  // A wider change that includes the best one proves nothing about its other lines.
  const int best_line = fixes[0].steps[0].lines[0];
  const auto is_wider = [&](const Attempt& each) {
    return std::ranges::count(each.steps[0].lines, best_line) > 0;
  };
  fixes.erase(std::remove_if(fixes.begin() + 1, fixes.end(), is_wider), fixes.end());
  return fixes;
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

std::vector<Suspect> find_suspects(const Inspection& inspection, const Result& result,
                                   const Deadline& deadline) {
  const std::string text = inspection.program.text();
  const Counterexample& example = result.counterexample.value();
  Suspects suspects(text);
  if (example.failure.reads_a_file || example.failure.writes_a_file ||
      example.failure.input.size() > kLargestSmallInput ||
      deadline.seconds_left() < kOverrunSeconds) {
    suspects.add_facts(result);
    return suspects.take();
  }
  const auto instrumenter = instrumenter_for(inspection.program);
  Search search(inspection, *instrumenter, result);
  const Round* round = search.first_round();
  const auto [endless, kind] = round != nullptr ? round->endless_part() : std::pair(0, Kind::kLoop);
  const std::optional<Hint> hint = round != nullptr ? round->hint() : std::nullopt;
  const std::vector<Attempt> fixes = cheapest_fixes(search, inspection.gate, deadline);
  const bool is_safe =
      fixes.empty() || clears_memory_warnings(inspection, result, fixes[0], deadline);
  // A fix that is not shown to be one comes after what is certain.
  if (!fixes.empty() && is_safe && std::cmp_greater_equal(fixes[0].proof.unseen, kConvincingInputs))
    suspects.add_fix(fixes[0], is_safe);
  suspects.add_facts(result);
  if (is_runaway(result.verdict))
    suspects.add(endless, "certain",
                 Message(kind == Kind::kLoop ? "suspect.loop" : "suspect.recursion"));
  for (const Attempt& fix : fixes) {
    const bool is_first = &fix == fixes.data();
    if (is_first || std::ranges::none_of(result.warnings, is_about_memory))
      suspects.add_fix(fix, is_safe);
  }
  if (!fixes.empty()) return suspects.take();
  for (const Attempt& attempt : search.partial_fixes()) suspects.add_partial_fix(attempt);
  if (hint && suspects.empty()) {
    suspects.add(hint->line, "hint",
                 Message("suspect.reached", {{"failing", hint->failing},
                                             {"passing", hint->passing},
                                             {"all", hint->all_passing}}));
  }
  return suspects.take();
}

}  // namespace tiltjudge::debugger
