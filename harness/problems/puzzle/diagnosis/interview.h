// Puts boards to a subject that has failed, and keeps its replies for the diagnosis to reason from.
#pragma once

#include <deque>
#include <unordered_map>

#include "harness/judge/executor.h"
#include "harness/problems/puzzle/search/case.h"

namespace tiltjudge {

/// What the subject made of a board.
struct Reply {
  Case item;
  Verdict verdict = Verdict::kAccepted;  ///< `kError` if the run was cut off before its limit.
  std::string output = {};               ///< The reference's, if it passed.
  bool sampled = false;  ///< The board was chosen without regard to any other reply.
  /// The output less its mistakes of form. Empty if it holds no answer.
  std::string answer = {};
  int number = 0;      ///< That `answer` starts with.
  bool right = false;  ///< Whether `answer` is.

  bool has_answer() const { return !answer.empty(); }
  bool is_wrong() const { return has_answer() && !right; }
};

/// Takes the answer out of a wrong output: a number and, for `path`, letters. Or else nothing.
using Reading = std::function<std::string(const std::string& output)>;

using Rewriting = std::string (*)(const std::string& input);

/// Whether `output` has the form of an answer.
bool is_well_formed(std::string_view output, Variant variant);

/// Its callers count their boards. It cuts a slow subject short by the CPU time that it has used,
/// which other work on the machine hardly changes.
class Interview {
 public:
  /// `executor` must outlive it. The subject gets at most `cpu_seconds`, and a moment more.
  Interview(const Failure& counterexample, Executor& executor, Variant variant, double cpu_seconds);

  Variant variant() const { return variant_; }
  /// In the order of asking. A reply stays where it is.
  const std::deque<Reply>& replies() const { return replies_; }
  const Reply& counterexample() const { return replies_.front(); }
  bool has_asked(const Board& board) const { return places_.contains(board); }
  bool was_cut_short() const { return cut_short_; }

  /// Runs no board twice. Null if the time is up.
  const Reply* ask(const Case& item);
  /// `cases` count as sampled, as do those of a survey.
  void ask_each(std::span<const Case> cases);
  /// Keeps the replies to all of `cases`, or to none if the subject is too slow for so many.
  bool survey(std::span<const Case> cases);

  /// Leaves time for a few more boards, even if the earlier ones have used it up.
  void allow_last_questions();

  /// Runs the board of `reply` in a fresh process. Nothing unless it fails there in the same way.
  std::optional<Failure> confirm(const Reply& reply);
  /// The output for another text than that of `item`, if a program runs to its end. It is no reply.
  std::optional<std::string> ask_rewritten(const Case& item, Rewriting rewrite);

  /// Applies to the replies so far, and to all that follow.
  void read_by(Reading reading);

 private:
  bool is_out_of_time();
  /// The replies to a prefix of `batch`.
  std::vector<Reply> replies_to(Batch batch);
  void keep(Reply reply);
  void read(Reply& reply) const;

  Executor& executor_;
  Variant variant_;
  Budget budget_;
  double most_cpu_seconds_;
  double cpu_seconds_ = 0;
  int costly_runs_ = 0;
  bool cut_short_ = false;
  Reading reading_;
  std::deque<Reply> replies_;
  std::unordered_map<Board, std::size_t, BoardHash> places_;
};

/// The simplest of the boards that pass `test`, or null.
const Reply* simplest_reply(const Interview& interview,
                            const std::function<bool(const Reply&)>& test);

}  // namespace tiltjudge
