#include "harness/problems/puzzle/diagnosis/interview.h"

#include <algorithm>
#include <cctype>
#include <unordered_set>

#include "harness/problems/puzzle/answers.h"
#include "harness/problems/puzzle/boards.h"
#include "harness/problems/puzzle/generate/simpler_boards.h"
#include "harness/support/text.h"

namespace tiltjudge {
namespace {

constexpr double kInterviewCpuSeconds = 10;
/// Of those, what the last questions get even if it has been used up.
constexpr double kLastShare = 0.2;
/// For a subject that waits, or a machine that is overloaded.
constexpr double kInterviewWallSeconds = 60;
/// Runs that are cut off, or end at the limit of memory.
constexpr int kMostCostlyRuns = 3;
/// A survey is given up once it is so far behind the pace that would end it in `kSurveyCpuSeconds`.
constexpr double kCpuSecondsBehind = 0.7;
constexpr double kSurveyCpuSeconds = 3;

class RewrittenBoard : public Boards {
 public:
  RewrittenBoard(const Case& item, Variant variant, Rewriting rewrite)
      : Boards({&item, 1}, variant), rewrite_(rewrite) {}

  std::string text(std::size_t index) const override { return rewrite_(Boards::text(index)); }
  /// Only the output of a failure comes back.
  bool is_right(std::size_t /*index*/, std::string_view /*output*/) const override { return false; }

 private:
  Rewriting rewrite_;
};

}  // namespace

bool is_well_formed(std::string_view output, Variant variant) {
  const auto number = leading_number(output);
  if (!number || take_token(output) != std::to_string(*number)) return false;
  const auto is_capital = [](unsigned char symbol) { return std::isupper(symbol) != 0; };
  if (variant == Variant::kPath && !std::ranges::all_of(take_token(output), is_capital))
    return false;
  return take_token(output).empty();
}

Interview::Interview(const Failure& counterexample, Executor& executor, Variant variant,
                     double cpu_seconds)
    : executor_(executor),
      variant_(variant),
      budget_(executor.budget(kInterviewWallSeconds)),
      most_cpu_seconds_(std::min(cpu_seconds, kInterviewCpuSeconds)) {
  keep({case_of(counterexample.input), counterexample.verdict, counterexample.output});
}

const Reply* Interview::ask(const Case& item) {
  if (!has_asked(item.board)) {
    if (is_out_of_time()) return nullptr;
    keep(replies_to(Batch(Boards({&item, 1}, variant_))).at(0));
  }
  return &replies_[places_.at(item.board)];
}

void Interview::ask_each(std::span<const Case> cases) {
  for (const Case& item : cases) {
    if (ask(item) != nullptr) replies_[places_.at(item.board)].sampled = true;
  }
}

bool Interview::survey(std::span<const Case> cases) {
  std::vector<Case> unasked;
  std::unordered_set<Board, BoardHash> listed;
  for (const Case& item : cases) {
    if (!has_asked(item.board) && listed.insert(item.board).second) unasked.push_back(item);
  }
  const Boards boards(std::move(unasked), variant_);
  const double start = cpu_seconds_;
  std::vector<Reply> replies;
  while (replies.size() < boards.size()) {
    const double due = start + kSurveyCpuSeconds * replies.size() / boards.size();
    if (is_out_of_time() || cpu_seconds_ > due + kCpuSecondsBehind) {
      cut_short_ = true;
      return false;
    }
    std::ranges::move(replies_to(Batch(boards).slice(replies.size())), std::back_inserter(replies));
  }
  for (Reply& reply : replies) keep(std::move(reply));
  for (const Board& board : listed) replies_[places_.at(board)].sampled = true;
  return true;
}

void Interview::allow_last_questions() {
  cpu_seconds_ = std::min(cpu_seconds_, (1 - kLastShare) * most_cpu_seconds_);
  costly_runs_ = std::min(costly_runs_, kMostCostlyRuns - 1);
}

std::optional<Failure> Interview::confirm(const Reply& reply) {
  auto failure = executor_.run_fresh(to_text(reply.item.board));
  if (!failure || failure->verdict != reply.verdict) return std::nullopt;
  Reply again{reply.item, failure->verdict, failure->output};
  read(again);
  return again.answer == reply.answer ? failure : std::nullopt;
}

std::optional<std::string> Interview::ask_rewritten(const Case& item, Rewriting rewrite) {
  if (is_out_of_time()) return std::nullopt;
  const Reply reply = replies_to(Batch(RewrittenBoard(item, variant_, rewrite))).at(0);
  return reply.verdict == Verdict::kWrongAnswer ? std::optional(reply.output) : std::nullopt;
}

void Interview::read_by(Reading reading) {
  reading_ = std::move(reading);
  for (Reply& reply : replies_) read(reply);
}

bool Interview::is_out_of_time() {
  const bool spent =
      costly_runs_ >= kMostCostlyRuns || cpu_seconds_ > most_cpu_seconds_ || budget_.is_spent();
  cut_short_ = cut_short_ || spent;
  return spent;
}

std::vector<Reply> Interview::replies_to(Batch batch) {
  Screening screening = executor_.screen(batch);
  cpu_seconds_ += screening.cpu_seconds;
  std::vector<Reply> replies;
  for (const Case& item : cases_of(batch).first(screening.ran)) replies.push_back({item});
  for (auto& [index, failure] : screening.misses) {
    if (is_costly(failure.verdict)) ++costly_runs_;
    cut_short_ = cut_short_ || failure.was_cut_off;
    replies[index].verdict = failure.was_cut_off ? Verdict::kError : failure.verdict;
    replies[index].output = std::move(failure.output);
  }
  return replies;
}

void Interview::keep(Reply reply) {
  if (reply.verdict == Verdict::kAccepted) {
    reply.output = variant_ == Variant::kPath
                       ? expected_output(reply.item.board, variant_)
                       : std::to_string(expected_number(reply.item.fewest, variant_));
  }
  read(reply);
  places_.emplace(reply.item.board, replies_.size());
  replies_.push_back(std::move(reply));
}

void Interview::read(Reply& reply) const {
  reply.answer.clear();
  if (reply.verdict == Verdict::kAccepted) {
    reply.answer = reply.output;
  } else if (reply.verdict == Verdict::kWrongAnswer) {
    std::string answer = reading_ ? reading_(reply.output) : reply.output;
    if (is_well_formed(answer, variant_)) reply.answer = std::move(answer);
  }
  reply.number = leading_number(reply.answer).value_or(0);
  reply.right = is_right(reply.answer, reply.item, variant_);
}

const Reply* simplest_reply(const Interview& interview,
                            const std::function<bool(const Reply&)>& test) {
  const Reply* simplest = nullptr;
  for (const Reply& reply : interview.replies()) {
    if ((simplest == nullptr || is_simpler(reply.item, simplest->item)) && test(reply))
      simplest = &reply;
  }
  return simplest;
}

}  // namespace tiltjudge
