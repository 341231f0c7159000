#include "harness/problems/puzzle/diagnosis/known_mistake.h"

#include <algorithm>
#include <set>

#include "harness/problems/puzzle/answers.h"
#include "harness/problems/puzzle/diagnosis/telling_boards.h"
#include "harness/support/interrupt.h"

namespace tiltjudge {
namespace {

constexpr std::size_t kMostMistakes = 4;
constexpr int kMostQuestions = 60;
constexpr int kMostRejected = 3;
constexpr int kMostProbes = 12;
constexpr int kMostProbesEach = 4;
constexpr std::size_t kMostRivals = 10;
/// A question is the best of so many cheap boards that would be of use.
constexpr int kBoardsWeighed = 12;

/// What a match must show. The less it explains, the more easily chance could have made it.
struct Standard {
  int same;         ///< The least boards with the same wrong answer.
  int controls;     ///< Look-alikes of those boards that the hypothesis passes,
  int most_failed;  ///< and how many of them the subject may fail.
};

constexpr Standard kForTwin{7, 3, 0};
constexpr Standard kForNear{12, 6, 1};
constexpr Standard kForPart{14, 14, 2};

/// Whether the two fail on much the same boards. The more their answers there differ, the more
/// alike the boards must be.
bool is_near(const Match& match) {
  const double shared = match.shared();
  if (match.other > 0.15 * shared) return match.contradicted + match.unexplained <= 0.04 * shared;
  return match.contradicted <= 0.06 * shared && match.unexplained <= 0.18 * shared;
}

/// Whether the subject errs as the hypothesis does nearly wherever that errs, whatever else it
/// does.
bool is_part(const Match& match) { return match.differing() <= 0.05 * match.same; }

/// Lower is better. Another bug can leave failures unexplained, but seldom fixes one.
int penalty(const Match& match) {
  return 6 * match.contradicted + 3 * match.unexplained + match.other;
}

bool is_rival(const Match& other, const Match& leader) {
  return penalty(other) <= penalty(leader) + (leader.errors() == 0 ? 0 : 3 + leader.same / 4);
}

/// How unlike two answers are. No win is far from any number of tilts.
int answer_gap(const Case& one, const Case& other) {
  constexpr int kFar = 100;
  if ((one.fewest == kImpossible) != (other.fewest == kImpossible)) return kFar;
  return std::abs(one.fewest - other.fewest);
}

class Inquiry {
 public:
  Inquiry(Interview& interview, std::span<const Hypothesis> hypotheses)
      : interview_(interview),
        hypotheses_(hypotheses),
        pool_(question_boards().begin(), question_boards().end()) {
    std::ranges::copy(edits_of(interview.counterexample().item.board), std::back_inserter(pool_));
  }

  KnownMistakes run() {
    for (int rejected = 0; found_.size() < kMostMistakes && rejected < kMostRejected;) {
      const std::vector<Match> matches = narrowed(first_matches());
      if (matches.empty()) break;
      closed_.insert(matches[0].hypothesis->solver().family);
      if (const auto mistake = proven(matches)) {
        found_.push_back(*mistake);
      } else {
        ++rejected;
        dismissed_.push_back(matches[0]);
      }
    }
    if (const auto mistake = some_eleventh_tilts()) found_.push_back(*mistake);
    return found_;
  }

 private:
  /// What an inexact match leaves over may still be the same mistake, so it is held to the
  /// strictest.
  const Standard& standard_for(const Match& match) const {
    const auto is_inexact = [](const KnownMistake& one) { return one.match.differing() > 0; };
    if (!is_near(match) || std::ranges::any_of(found_, is_inexact)) return kForPart;
    return match.errors() == 0 ? kForTwin : kForNear;
  }

  std::vector<const Reply*> open_replies() const {
    std::vector<const Reply*> open;
    for (const Reply& reply : interview_.replies()) {
      if (reply.has_answer() && !is_claimed(reply.item, found_)) open.push_back(&reply);
    }
    return open;
  }

  std::vector<Match> first_matches() const {
    std::vector<const Reply*> wrong = open_replies();
    std::erase_if(wrong, [](const Reply* reply) { return reply->right; });
    std::vector<Match> matches;
    for (const Hypothesis& hypothesis : hypotheses_) {
      throw_if_interrupted();
      if (!closed_.contains(hypothesis.solver().family) && match_of(hypothesis, wrong))
        matches.push_back({&hypothesis});
    }
    return matches;
  }

  /// The best first. Of equals, one that explains the counterexample, and then the commoner.
  std::vector<Match> rematched(const std::vector<Match>& old) const {
    const std::vector<const Reply*> replies = open_replies();
    std::vector<Match> matches;
    for (const Match& each : old) {
      if (const auto match = match_of(*each.hypothesis, replies)) matches.push_back(*match);
    }
    std::ranges::sort(matches, {}, [&](const Match& match) {
      return std::tuple(penalty(match), !match.hypothesis->explains(interview_.counterexample()),
                        match.hypothesis);
    });
    return matches;
  }

  /// Asks until the leader has no rival and enough boards, or nothing more can be learnt.
  std::vector<Match> narrowed(std::vector<Match> matches) {
    for (matches = rematched(matches); !matches.empty() && questions_ < kMostQuestions;
         matches = rematched(matches)) {
      const Case* question = best_question(matches);
      if (question == nullptr || interview_.ask(*question) == nullptr) break;
      ++questions_;
    }
    return matches;
  }

  static std::vector<const Hypothesis*> rivals_in(const std::vector<Match>& matches) {
    std::vector<const Hypothesis*> rivals;
    for (const Match& match : matches) {
      if (!is_rival(match, matches[0]) || rivals.size() == kMostRivals) break;
      const auto is_same = [&](const Hypothesis* one) {
        return one->is_told_like(*match.hypothesis);
      };
      if (!is_same(matches[0].hypothesis) && std::ranges::none_of(rivals, is_same))
        rivals.push_back(match.hypothesis);
    }
    return rivals;
  }

  const Case* best_question(const std::vector<Match>& matches) const {
    const Match& leader = matches[0];
    const bool lacks_boards = leader.same < standard_for(leader).same;
    const std::vector<const Hypothesis*> rivals = rivals_in(matches);
    if (!lacks_boards && rivals.empty()) return nullptr;
    const Case* best = nullptr;
    std::ptrdiff_t best_worth = 0;
    int weighed = 0;
    for (const Case& item : pool_) {
      if (interview_.has_asked(item.board) || is_claimed(item, found_)) continue;
      const Hypothesis::Outcome own = leader.hypothesis->outcome(item);
      std::ptrdiff_t worth = std::ranges::count_if(rivals, [&](const Hypothesis* rival) {
        const auto [number, right] = rival->outcome(item);
        return number != own.number || right != own.right;
      });
      // Nearly any mistake can miss a win, but few give the same wrong count.
      if (lacks_boards && !own.right) worth += own.number > 0 ? 4 : 2;
      if (worth > best_worth) std::tie(best, best_worth) = std::pair(&item, worth);
      if (worth > 0 && ++weighed == kBoardsWeighed) break;
    }
    return best;
  }

  /// A board one edit from `item`, with an answer as like its own as can be, that `hypothesis`
  /// passes.
  std::optional<Case> control_for(const Case& item, const Hypothesis& hypothesis) const {
    std::vector<Case> edits = edits_of(item.board);
    std::ranges::stable_sort(edits, {}, [&](const Case& edit) { return answer_gap(edit, item); });
    const auto control = std::ranges::find_if(edits, [&](const Case& edit) {
      return !hypothesis.fails(edit) && !is_claimed(edit, found_);
    });
    return control == edits.end() ? std::nullopt : std::optional(*control);
  }

  /// A wider mistake than the hypothesis's would fail on its boards too, but also on those beside
  /// them.
  bool passes_controls(const Hypothesis& hypothesis, const Standard& standard) {
    int asked = 0;
    int failed = 0;
    for (const Reply* reply : open_replies()) {
      if (asked == standard.controls || failed > standard.most_failed) break;
      const auto control =
          hypothesis.explains(*reply) ? control_for(reply->item, hypothesis) : std::nullopt;
      if (!control) continue;
      const Reply* result = interview_.ask(*control);
      if (result == nullptr) return false;
      ++asked;
      failed += result->is_wrong() ? 1 : 0;
    }
    return failed <= standard.most_failed;
  }

  std::optional<KnownMistake> proven(const std::vector<Match>& matches) {
    const Match& leader = matches[0];
    const Standard& standard = standard_for(leader);
    if (leader.same < standard.same ||
        !(is_part(leader) || (is_near(leader) && &standard != &kForPart)))
      return std::nullopt;
    // A hypothesis that fitted better and was dismissed may still be nearer to the truth.
    const auto outdoes = [&](const Match& other) { return other.same > leader.same; };
    if (std::ranges::any_of(rematched(dismissed_), outdoes)) return std::nullopt;
    KnownMistake mistake{leader};
    for (const Hypothesis* rival : rivals_in(matches)) {
      const std::string_view family = rival->solver().family;
      if (family == leader.hypothesis->solver().family) continue;
      if (mistake.alike != nullptr && family != mistake.alike->solver().family) return std::nullopt;
      if (mistake.alike == nullptr) mistake.alike = rival;
    }
    if (!passes_controls(*leader.hypothesis, standard)) return std::nullopt;
    return mistake;
  }

  /// A win in 11 tilts speaks for itself, however few of them the subject's search lets through.
  std::optional<KnownMistake> some_eleventh_tilts() const {
    const auto hypothesis = std::ranges::find(
        hypotheses_, "eleventh-tilt", [](const Hypothesis& one) { return one.solver().name; });
    if (hypothesis == hypotheses_.end()) return std::nullopt;
    const bool counts = interview_.variant() != Variant::kPossible;
    Match match{&*hypothesis};
    int others = 0;
    int others_alike = 0;
    for (const Reply& reply : interview_.replies()) {
      const auto explains = [&](const KnownMistake& one) {
        return one.hypothesis().explains(reply);
      };
      if (hypothesis->explains(reply) && std::ranges::any_of(found_, explains)) return std::nullopt;
    }
    for (const Reply* reply : open_replies()) {
      if (reply->item.fewest == kTiltLimit + 1) {
        ++(hypothesis->explains(*reply) ? match.same : match.contradicted);
      } else if (reply->item.fewest == kImpossible || reply->item.fewest > kTiltLimit) {
        ++others;
        others_alike += reply->number > (counts ? kTiltLimit : 0) ? 1 : 0;
      }
    }
    constexpr int kTimesRarer = 4;
    const bool stands_out =
        kTimesRarer * others_alike * (match.same + match.differing()) < match.same * others;
    if (match.same < (counts ? 1 : 3) + others_alike || !stands_out) return std::nullopt;
    return {{match, nullptr, match.differing() > 0}};
  }

  Interview& interview_;
  std::span<const Hypothesis> hypotheses_;
  std::vector<Case> pool_;
  KnownMistakes found_;
  std::vector<Match> dismissed_;
  std::set<std::string_view> closed_;  ///< The families that have been found or dismissed.
  int questions_ = 0;
};

/// The cheap board that exposes the most of `untested`, and none of `known`.
const Case* best_probe(const std::vector<const Hypothesis*>& untested, const Interview& interview,
                       const KnownMistakes& known) {
  const Case* best = nullptr;
  std::ptrdiff_t most = 0;
  int weighed = 0;
  for (const Case& item : question_boards()) {
    if (!untested[0]->fails(item) || interview.has_asked(item.board) || is_claimed(item, known))
      continue;
    const auto exposed =
        std::ranges::count_if(untested, [&](const Hypothesis* one) { return one->fails(item); });
    if (exposed > most) std::tie(best, most) = std::pair(&item, exposed);
    if (most == std::ssize(untested) || ++weighed == kBoardsWeighed) break;
  }
  return best;
}

Message explanation_of(const Hypothesis& hypothesis) {
  const Solver& solver = hypothesis.solver();
  const TiltOrder order = hypothesis.order();
  const std::size_t singled_out = solver.order_matters == OrderMatters::kFirstTilt   ? 1
                                  : solver.order_matters == OrderMatters::kFirstAxis ? 2
                                                                                     : 0;
  const Message where = concerning(std::span(order).first(singled_out));
  return paragraph({Message("mistake." + std::string(solver.name)), where,
                    Message("look-for." + std::string(solver.family))});
}

}  // namespace

std::vector<std::string> KnownMistake::names() const {
  std::vector<std::string> names{std::string(hypothesis().solver().name)};
  if (alike != nullptr) names.emplace_back(alike->solver().name);
  return names;
}

Message KnownMistake::explanation() const {
  if (is_partial) return Message("diagnosis.some-eleventh-tilts");
  Message what = explanation_of(hypothesis());
  if (alike != nullptr)
    return Message("diagnosis.either", {{"one", what}, {"other", explanation_of(*alike)}});
  return match.differing() > 0 ? Message("diagnosis.closest", {{"mistake", what}}) : what;
}

KnownMistakes find_known_mistakes(Interview& interview, std::span<const Hypothesis> hypotheses) {
  return Inquiry(interview, hypotheses).run();
}

void probe_untested(Interview& interview, std::span<const Hypothesis> hypotheses,
                    const KnownMistakes& known) {
  const auto is_tested = [&](const Hypothesis* hypothesis) {
    return std::ranges::any_of(interview.replies(), [&](const Reply& reply) {
      return reply.has_answer() && !is_claimed(reply.item, known) && hypothesis->fails(reply.item);
    });
  };
  int probes = 0;
  for (auto next = hypotheses.begin(); next != hypotheses.end() && probes < kMostProbes;) {
    std::vector<const Hypothesis*> untested{&*next};
    while (++next != hypotheses.end() && &next->solver() == &untested[0]->solver())
      untested.push_back(&*next);
    for (int turn = 0; turn < kMostProbesEach && probes < kMostProbes; ++turn, ++probes) {
      std::erase_if(untested, is_tested);
      const Case* probe = untested.empty() ? nullptr : best_probe(untested, interview, known);
      if (probe == nullptr) break;
      interview.ask(*probe);
    }
  }
}

Message concerning(std::span<const Direction> directions) {
  if (directions.size() == 1)
    return Message("diagnosis.direction", {{"direction", name_of(directions[0])}});
  const auto is_vertical = [](Direction one) {
    return one == Direction::kUp || one == Direction::kDown;
  };
  if (directions.size() != 2 || is_vertical(directions[0]) != is_vertical(directions[1])) return {};
  return Message(is_vertical(directions[0]) ? "diagnosis.vertical" : "diagnosis.horizontal");
}

bool is_claimed(const Case& item, const KnownMistakes& mistakes) {
  return std::ranges::any_of(mistakes, [&](const KnownMistake& one) {
    return one.hypothesis().fails(item) || one.hypothesis().hides_late_win(item);
  });
}

}  // namespace tiltjudge
