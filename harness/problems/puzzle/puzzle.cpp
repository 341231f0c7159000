#include "harness/problems/puzzle/puzzle.h"

#include <fmt/format.h>

#include "harness/problems/puzzle/answers.h"
#include "harness/problems/puzzle/boards.h"
#include "harness/problems/puzzle/case_files.h"
#include "harness/problems/puzzle/diagnosis/diagnosis.h"
#include "harness/problems/puzzle/diagnosis/wrong_position.h"
#include "harness/problems/puzzle/effort.h"
#include "harness/problems/puzzle/feature_coverage.h"
#include "harness/problems/puzzle/generate/simpler_boards.h"
#include "harness/problems/puzzle/generate/stored.h"
#include "harness/problems/puzzle/replay.h"
#include "harness/problems/puzzle/shrink/shrinker.h"
#include "harness/support/text.h"
#include "tiltjudge/board_reader.h"

namespace tiltjudge {
namespace {

std::vector<std::string> hardest_stored_boards() {
  std::vector<Board> boards;
  for (const StoredCase& stored : stored_cases()) boards.push_back(stored.item.board);
  std::vector<std::string> texts;
  for (const Board& board : hardest_first(boards)) texts.push_back(to_text(board));
  return texts;
}

class MarblePuzzle : public Problem {
 public:
  explicit MarblePuzzle(Variant variant) : variant_(variant) {}

  std::unique_ptr<Inputs> answered(std::span<const std::string> inputs) const override {
    std::vector<Case> cases(inputs.size());
    std::ranges::transform(inputs, cases.begin(), case_of);
    return std::make_unique<Boards>(std::move(cases), variant_);
  }

  Source generated(const Generation& request) const override {
    return fuzzed_boards(request, variant_);
  }

  std::vector<std::string> hardest() const override {
    static const std::vector<std::string> texts = hardest_stored_boards();
    return texts;
  }

  std::string expected(const std::string& input) const override {
    return expected_output(parse_board(input), variant_);
  }

  std::unique_ptr<CoverageCounter> coverage_counter() const override { return feature_counter(); }

  bool shrink(const std::string& input, const ShrinkTrial& trial) const override {
    const auto first_failure = [&](std::span<const Case> cases) {
      return trial.first_failure(Batch(Boards(cases, variant_)));
    };
    const auto on_progress = [&](const Board& smallest, std::size_t tried) {
      trial.on_progress(to_text(smallest), tried);
    };
    return shrink_board(case_of(input), first_failure,
                        {trial.should_stop, on_progress, trial.seconds_since_gain})
        .minimal;
  }

  bool is_simpler(const std::string& one, const std::string& other) const override {
    return tiltjudge::is_simpler(case_of(one), case_of(other));
  }

  std::string size_of(const std::string& input) const override {
    const Board board = parse_board(input);
    return fmt::format("{}x{}", board.rows, board.cols);
  }

  Illustration illustrate(const Failure& failure) const override {
    const Case item = case_of(failure.input);
    if (failure.verdict != Verdict::kWrongAnswer) return {.facts = {{"fewest", item.fewest}}};
    return {explaining_replay(item.board, variant_),
            own_replay(item.board, failure.output, variant_),
            {{"fewest", item.fewest}}};
  }

  std::vector<std::string> clues(const std::string& input) const override {
    const int fewest = case_of(input).fewest;
    if (fewest != 10 && fewest != 11) return {};
    return {"9", "10", "11"};
  }

  bool knows_states() const override { return true; }

  std::optional<WrongStep> first_wrong_step(std::span<const WatchedRun> runs) const override {
    return first_wrong_position(runs);
  }

  Diagnosis diagnose(const Counterexample& example, Executor& executor, std::uint64_t seed,
                     double seconds) const override {
    return diagnose_behaviour(example, executor, seed, seconds, variant_);
  }

  std::filesystem::path save(const std::filesystem::path& folder,
                             const std::string& input) const override {
    return save_case(folder, parse_board(input), variant_);
  }

 private:
  Variant variant_;
};

class MarbleBoards : public MarblePuzzle {
 public:
  using MarblePuzzle::MarblePuzzle;

  Source generated(const Generation& request) const override {
    const Source usual = MarblePuzzle::generated(request);
    const Source longer = fuzzed_boards(request, Variant::kUnbounded);
    return {usual.parts, [=](std::uint64_t part) {
              const auto one = usual.part(part);
              const auto other = longer.part(part);
              const std::array both{cases_of(Batch(*one)), cases_of(Batch(*other))};
              std::vector<Case> cases;
              // Shifting the turns keeps them from beating with those of the aims.
              for (std::size_t index = 0; index < both[0].size(); ++index)
                cases.push_back(both.at(std::popcount(index) % 2)[index]);
              return std::make_unique<Boards>(std::move(cases), Variant::kUnbounded);
            }};
  }
};

}  // namespace

std::unique_ptr<Problem> marble_boards(Variant variant) {
  return std::make_unique<MarbleBoards>(variant);
}

bool is_another_path(const std::string& input, std::string_view output, std::string_view answer) {
  const auto printed = split_tokens(output);
  const auto wanted = split_tokens(answer);
  if (printed.size() != 2 || wanted.size() != 2 || printed[0] != wanted[0] ||
      printed[1].size() != wanted[1].size())
    return false;
  const auto wins = [board = parse_board(input)](std::string_view letters) {
    const auto [tilts, last] = play(board, letters);
    return tilts == letters.size() && last.wins();
  };
  return wins(wanted[1]) && wins(printed[1]);
}

std::vector<std::array<std::string, 2>> won_and_lost_boards() {
  const auto board = [](const char* top, const char* middle, const char* bottom) {
    return fmt::format("5 5\n#####\n#{}#\n#{}#\n#{}#\n#####\n", top, middle, bottom);
  };
  return {{board("RO.", "##.", "..B"), board("R#.", "#O.", "..B")},
          {board(".#R", ".#O", "B.."), board(".#R", ".O#", "B..")},
          {board("B..", ".##", ".OR"), board("B..", ".O#", ".#R")},
          {board("..B", "O#.", "R#."), board("..B", "#O.", "R#.")}};
}

std::unique_ptr<Problem> marble_puzzle(Variant variant) {
  return std::make_unique<MarblePuzzle>(variant);
}

std::string_view group_of(const NamedInput& stored) {
  const int fewest = case_of(stored.text).fewest;
  // Whatever else they test, these turn on the limit, and one slip should cost one group.
  if (fewest == kTiltLimit || fewest == kTiltLimit + 1) return "limit";
  if (stored.name.starts_with("search/")) return "large";
  if (fewest > kTiltLimit || stored.name.starts_with("limit/")) return "limit";
  if (holds_any(stored.name, {"drop", "hole", "/win-"})) return "hole";
  return holds_any(stored.name, {"collision", "trade"}) ? "collisions" : "basics";
}

std::vector<NamedInput> stored_inputs() {
  std::vector<NamedInput> inputs;
  for (const auto& [name, item] : stored_cases()) inputs.push_back({name, to_text(item.board)});
  return inputs;
}

}  // namespace tiltjudge
