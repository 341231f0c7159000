#include "harness/problems/puzzle/diagnosis/diagnosis.h"

#include <algorithm>
#include <map>

#include "harness/problems/puzzle/diagnosis/input_form.h"
#include "harness/problems/puzzle/diagnosis/other_mistakes.h"
#include "harness/problems/puzzle/diagnosis/parting.h"
#include "harness/problems/puzzle/diagnosis/telling_boards.h"
#include "harness/problems/puzzle/diagnosis/traits.h"
#include "harness/problems/puzzle/diagnosis/twin_boards.h"
#include "harness/problems/puzzle/generate/portfolio.h"
#include "harness/problems/puzzle/search/search.h"

namespace tiltjudge {
namespace {

/// The first survey takes one in so many of the telling boards.
constexpr std::size_t kFirstSurveyStride = 4;
constexpr std::size_t kFuzzedPerSurvey = 512;
constexpr std::size_t kEnoughFailing = 36;

Diagnosis without_replay(Diagnosis diagnosis) {
  diagnosis.parting.emplace();
  return diagnosis;
}

/// From the counterexample and one probe, as each further failure would take seconds.
Diagnosis diagnose_limit(const Failure& failure, Interview& interview) {
  constexpr int kLeastArea = 3;
  constexpr int kTinyArea = 4;
  constexpr int kFewSequences = 500;
  const Board& board = interview.counterexample().item.board;
  const bool is_tiny =
      board.interior_area() <= kTinyArea || Search(board).sequences_tried() <= kFewSequences;
  // A program that misreads the input fails on any board, so on the very smallest.
  if (board.interior_area() == kLeastArea) {
    if (auto diagnosis = diagnose_case_count(interview)) return *diagnosis;
  }
  return {{},
          {Message(is_tiny ? "diagnosis.endless" : "diagnosis.wasteful",
                   {{"cause", failure.cause}, {"rows", board.rows}, {"columns", board.cols}})}};
}

Message grounds_for(const KnownMistake& mistake, const KnownMistakes& earlier,
                    const Interview& interview) {
  Match match;
  for (const Reply& reply : interview.replies()) {
    if (reply.has_answer() && !is_claimed(reply.item, earlier))
      match.add(mistake.hypothesis().agreement(reply));
  }
  if (mistake.is_partial)
    return Message("grounds.some-eleven", {{"same", match.same}, {"differing", match.differing()}});
  return paragraph(
      {Message("grounds.same",
               {{"mistake", mistake.hypothesis().solver().name}, {"same", match.same}}),
       match.other > 0 ? Message("grounds.other", {{"other", match.other}}) : Message(),
       match.contradicted > 0
           ? Message("grounds.contradicted", {{"contradicted", match.contradicted}})
           : Message()});
}

/// Counted once no more is asked, so that all are of the same boards.
Messages counts_of(const Recognised& recognised, const Interview& interview) {
  const auto& replies = interview.replies();
  const auto passed = std::ranges::count(replies, Verdict::kAccepted, &Reply::verdict);
  const auto ended = replies.size() - std::ranges::count(replies, Verdict::kError, &Reply::verdict);
  Messages counts{Message("grounds.total", {{"failed", ended - passed}, {"boards", ended}})};
  std::map<std::string, std::ptrdiff_t> by_form;
  for (const FormMistake& form : recognised.forms)
    by_form[form.id] += std::ranges::count_if(replies, form.shows);
  for (const auto& [name, boards] : by_form) {
    counts.push_back(Message("grounds.form", {{"mistake", name}, {"boards", boards}}));
  }
  KnownMistakes earlier;
  for (const KnownMistake& mistake : recognised.known) {
    counts.push_back(grounds_for(mistake, earlier, interview));
    earlier.push_back(mistake);
  }
  for (const Slip& slip : recognised.slips) counts.push_back(slip.grounds());
  const auto unexplained = std::ranges::count_if(
      replies, [&](const Reply& reply) { return recognised.leaves_unexplained(reply); });
  if (unexplained > 0 && !recognised.known.empty() && recognised.slips.empty())
    counts.push_back(Message("grounds.unexplained", {{"boards", unexplained}}));
  return counts;
}

class Examination {
 public:
  Examination(Interview& interview, std::span<const Solver> known, std::uint64_t seed)
      : interview_(interview),
        example_(interview.counterexample()),
        hypotheses_(hypotheses_among(known, interview.variant())),
        seed_(seed) {}

  Diagnosis run(const Failure& failure) {
    interview_.ask_each(opening_boards());
    recognised_.forms = read_past_form(interview_);
    if (auto diagnosis = misread_input(failure)) return without_replay(*diagnosis);
    if (diagnose_stranger(interview_)) interview_.ask_each(panel_boards());
    if (auto diagnosis = diagnose_stranger(interview_)) return without_replay(*diagnosis);
    if (count(&Reply::has_answer) > 0) gather();
    look_for_slips();
    Diagnosis diagnosis = about_counterexample();
    diagnosis.others = other_mistakes(interview_, recognised_, diagnosis);
    const Messages totals = counts_of(recognised_, interview_);
    diagnosis.evidence.insert(diagnosis.evidence.begin(), totals.begin(), totals.end());
    return diagnosis;
  }

 private:
  template <typename Test>
  std::ptrdiff_t count(Test test) const {
    return std::ranges::count_if(interview_.replies(), test);
  }

  std::ptrdiff_t count_unexplained() const {
    return count([&](const Reply& reply) { return recognised_.leaves_unexplained(reply); });
  }

  bool fails_always_alike() const {
    return count([&](const Reply& reply) { return reply.verdict != example_.verdict; }) == 0;
  }

  /// Otherwise no one tilt is to blame for a wrong answer.
  bool mostly_works() const {
    constexpr int kFewTilts = 3;
    const auto is_easy = [](const Reply& reply) {
      return reply.has_answer() && reply.sampled && reply.item.fewest != kImpossible &&
             reply.item.fewest <= kFewTilts;
    };
    return 3 * count([&](const Reply& reply) { return is_easy(reply) && reply.right; }) >
           count(is_easy);
  }

  std::optional<Diagnosis> misread_input(const Failure& failure) {
    if (auto diagnosis = diagnose_input_form(interview_)) return diagnosis;
    const bool always_crashes = failure.verdict == Verdict::kRuntimeError && fails_always_alike();
    return always_crashes ? diagnose_unread_board(failure) : std::nullopt;
  }

  /// Whether there are more known mistakes than before.
  bool recognise() {
    const std::size_t before = recognised_.known.size();
    recognised_.forms = read_past_form(interview_);
    recognised_.known = find_known_mistakes(interview_, hypotheses_);
    return recognised_.known.size() > before;
  }

  /// Each mistake that is found spoils the boards that it fails as tests of the others.
  void probe() {
    do {
      probe_untested(interview_, hypotheses_, recognised_.known);
    } while (recognise());
  }

  /// Whether what is recognised accounts for every reply, to the letter.
  bool is_settled() const {
    const auto is_exact = [](const KnownMistake& one) { return one.match.differing() == 0; };
    return example_.verdict == Verdict::kWrongAnswer && count_unexplained() == 0 &&
           std::ranges::all_of(recognised_.known, is_exact);
  }

  /// Asks in stages, each larger than the last, until all is settled.
  void gather() {
    recognise();
    interview_.ask_each(panel_boards());
    probe();
    for (const std::size_t stride : {kFirstSurveyStride, std::size_t{1}}) {
      std::vector<Case> boards;
      for (std::size_t index = 0; index < telling_boards().size(); index += stride)
        boards.push_back(telling_boards()[index]);
      if (is_settled() || sample().failing.size() >= kEnoughFailing || !interview_.survey(boards))
        return;
      if (recognise()) probe();
    }
    if (form_shown() == nullptr && known_shown() == nullptr) fuzz();
  }

  /// For the traits. Another stream than the run's, whose start the subject is known to pass.
  void fuzz() {
    const std::vector<Case> block = aimed_block(~seed_, interview_.variant(), 0);
    for (std::size_t first = 0; first < block.size(); first += kFuzzedPerSurvey) {
      if (sample().failing.size() >= kEnoughFailing) break;
      if (!interview_.survey(std::span(block).subspan(first, kFuzzedPerSurvey))) break;
    }
  }

  /// Of two slips with one name, that which was traced is kept, as it rests on more boards.
  void look_for_slips() {
    const auto traced = mostly_works() ? find_slip(interview_, recognised_.known) : std::nullopt;
    if (traced) recognised_.slips.push_back(*traced);
    interview_.allow_last_questions();
    if (count_unexplained() == 0) return;
    for (const Slip& slip : slips_by_twins(interview_, recognised_.known)) {
      if (!traced || traced->name() != slip.name()) recognised_.slips.push_back(slip);
    }
  }

  const FormMistake* form_shown() const {
    const auto shown = std::ranges::find_if(
        recognised_.forms, [&](const FormMistake& form) { return form.shows(example_); });
    return shown == recognised_.forms.end() ? nullptr : &*shown;
  }

  /// One with the same wrong answer on the counterexample, or else an only mistake that fails
  /// there.
  const KnownMistake* known_shown() const {
    const KnownMistakes& known = recognised_.known;
    const auto shown = std::ranges::find_if(known, [&](const KnownMistake& mistake) {
      return mistake.hypothesis().explains(example_);
    });
    if (shown != known.end()) return &*shown;
    const bool errs_otherwise = known.size() == 1 && known[0].match.other > 0 &&
                                example_.is_wrong() && known[0].hypothesis().fails(example_.item);
    return errs_otherwise ? known.data() : nullptr;
  }

  /// The boards that fail as the counterexample does and those that pass, less those of any known
  /// mistake.
  Sample sample() const {
    Sample sample;
    for (const Reply& reply : interview_.replies()) {
      if (!reply.sampled || is_claimed(reply.item, recognised_.known)) continue;
      if (reply.right) sample.passing.push_back(reply.item);
      if (example_.has_answer() ? reply.is_wrong() : reply.verdict == example_.verdict)
        sample.failing.push_back(reply.item);
    }
    return sample;
  }

  Diagnosis about_counterexample() {
    if (const FormMistake* form = form_shown()) return without_replay({{form->id}, {form->what}});
    if (const KnownMistake* known = known_shown()) {
      auto parting = parting_of(known->hypothesis(), example_, interview_.variant());
      if (parting && known->alike != nullptr)
        parting->caption = paragraph({Message("parting.first-of-two"), parting->caption});
      return {.mistake = known->names(), .findings = {known->explanation()}, .parting = parting};
    }
    const auto breach = mostly_works() || !recognised_.slips.empty()
                            ? find_breach(example_, interview_)
                            : std::nullopt;
    if (!breach) return by_traits();
    const auto slip = std::ranges::find_if(
        recognised_.slips, [&](const Slip& one) { return one.kind.covers(*breach); });
    if (slip != recognised_.slips.end()) {
      return {.mistake = {slip->name()},
              .findings = {slip->explanation()},
              .parting = parting_at(*breach, example_.item.board, slip->kind)};
    }
    Diagnosis diagnosis = by_traits();
    diagnosis.parting = parting_at(*breach, example_.item.board, std::nullopt);
    return diagnosis;
  }

  Diagnosis by_traits() const {
    Diagnosis diagnosis;
    for (const auto& [what, grounds] : shared_traits(sample(), example_.item)) {
      diagnosis.findings.push_back(what);
      diagnosis.evidence.push_back(grounds);
    }
    diagnosis.findings.push_back(symptom());
    return diagnosis;
  }

  /// What can be said of a failure without a name.
  Message symptom() const {
    if (example_.verdict == Verdict::kOutputLimit) return Message("symptom.flood");
    if (example_.verdict == Verdict::kRuntimeError)
      return Message(fails_always_alike() ? "symptom.always-crashes" : "symptom.crashes");
    const int expected = expected_number(example_.item.fewest, interview_.variant());
    const int printed = example_.number;
    const char* id = printed == expected                          ? "symptom.letters"
                     : printed <= 0 && expected <= 0              ? "symptom.wrong-loss"
                     : printed <= 0                               ? "symptom.misses-win"
                     : expected <= 0                              ? "symptom.claims-win"
                     : interview_.variant() == Variant::kPossible ? "symptom.not-one"
                     : printed > expected                         ? "symptom.too-long"
                                                                  : "symptom.too-short";
    return paragraph(
        {Message(id), Message(mostly_works() ? "diagnosis.unknown" : "symptom.mostly-wrong")});
  }

  Interview& interview_;
  const Reply& example_;
  const std::vector<Hypothesis> hypotheses_;
  std::uint64_t seed_;
  Recognised recognised_;
};

}  // namespace

Diagnosis diagnose_behaviour(const Counterexample& example, Executor& executor, std::uint64_t seed,
                             double seconds, Variant variant, std::span<const Solver> known) {
  if (auto diagnosis = diagnose_files(example)) return without_replay(*diagnosis);
  Interview interview(example.failure, executor, variant, seconds);
  if (is_costly(example.failure.verdict)) return diagnose_limit(example.failure, interview);
  Diagnosis diagnosis = Examination(interview, known, seed).run(example.failure);
  if (interview.was_cut_short()) diagnosis.evidence.emplace_back("grounds.cut-short");
  return diagnosis;
}

}  // namespace tiltjudge
