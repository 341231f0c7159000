#include "harness/debug/suspects.h"

#include "harness/debug/search/search.h"
#include "harness/support/text.h"

namespace tiltjudge::debug {
namespace {

constexpr std::size_t kMostSuspects = 3;
/// Of searching, once the first lab is built; and of looking for other cures after the first.
constexpr double kSearchSeconds = 4;
constexpr double kFurtherSeconds = 0.4;
/// What a step of the search, which is not stopped once begun, may take.
constexpr double kOverrunSeconds = 1.5;
/// A dearer cure than the best by this much is an accident, and would only distract.
constexpr double kMostExtraCost = 0.75;
/// A cure that was tried on fewer inputs comes after what is certain.
constexpr int kAmpleProof = 100;
constexpr int kLinesAround = 2;
constexpr std::size_t kLongestLine = 160;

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

  void add_cure(const Attempt& cure) {
    const bool is_alone = cure.steps.size() == 1 && cure.steps[0].lines.size() == 1;
    const Message proof(!is_alone      ? "suspect.cures-together"
                        : all_.empty() ? "suspect.cures"
                                       : "suspect.cures-too",
                        {{"boards", cure.confirmed}});
    for (const Step& step : cure.steps) add(step.lines[0], "likely", paragraph({step.what, proof}));
    for (const Step& step : cure.steps) {
      for (const int line : step.lines) add(line, "likely", paragraph({step.what, proof}));
    }
  }

  void add_partial_cure(const Attempt& attempt) {
    for (const Step& step : attempt.steps) {
      const Score& score = step.score;
      const Message proof(score.passing == 0 ? "suspect.helps-all-failing"
                          : score.broken > 0 ? "suspect.helps-mostly"
                                             : "suspect.helps",
                          {{"cured", score.cured.size()},
                           {"failing", score.failing},
                           {"passing", score.passing},
                           {"broken", score.broken}});
      for (const int line : step.lines) add(line, "possible", paragraph({step.what, proof}));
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

std::vector<Attempt> cheapest_cures(Search& search, const ExclusiveGate& gate,
                                    const Deadline& deadline) {
  const double seconds = std::min(kSearchSeconds, deadline.seconds_left() - kOverrunSeconds);
  const std::optional<Attempt> first = search.next_cure(Budget(gate, seconds));
  if (!first) return {};
  std::vector<Attempt> cures{*first};
  const Budget further(gate, kFurtherSeconds);
  while (first->steps.size() == 1 && !further.is_spent() && cures.size() < 2 * kMostSuspects) {
    const std::optional<Attempt> next = search.next_cure(further, 1);
    if (!next) break;
    cures.push_back(*next);
  }
  std::ranges::stable_sort(cures, {}, &Attempt::cost);
  std::erase_if(cures, [least = cures[0].cost](const Attempt& each) {
    return each.cost > least + kMostExtraCost;
  });
  // A wider change that includes the best one proves nothing about its other lines.
  const int best_line = cures[0].steps[0].lines[0];
  const auto is_wider = [&](const Attempt& each) {
    return std::ranges::count(each.steps[0].lines, best_line) > 0;
  };
  cures.erase(std::remove_if(cures.begin() + 1, cures.end(), is_wider), cures.end());
  return cures;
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
  Search search(inspection, result);
  const Round* round = search.first_round();
  const auto [endless, kind] = round != nullptr ? round->endless_part() : std::pair(0, Kind::kLoop);
  const std::optional<Hint> hint = round != nullptr ? round->hint() : std::nullopt;
  const std::vector<Attempt> cures = cheapest_cures(search, inspection.gate, deadline);
  if (!cures.empty() && cures[0].confirmed >= kAmpleProof) suspects.add_cure(cures[0]);
  suspects.add_facts(result);
  if (is_runaway(result.verdict))
    suspects.add(endless, "certain",
                 Message(kind == Kind::kLoop ? "suspect.loop" : "suspect.recursion"));
  for (const Attempt& cure : cures) suspects.add_cure(cure);
  if (!cures.empty()) return suspects.take();
  for (const Attempt& attempt : search.partial_cures()) suspects.add_partial_cure(attempt);
  if (hint && suspects.empty()) {
    suspects.add(hint->line, "hint",
                 Message("suspect.reached", {{"failing", hint->failing},
                                             {"passing", hint->passing},
                                             {"all", hint->all_passing}}));
  }
  return suspects.take();
}

}  // namespace tiltjudge::debug
