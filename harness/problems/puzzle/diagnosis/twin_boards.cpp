#include "harness/problems/puzzle/diagnosis/twin_boards.h"

#include <algorithm>

#include "tiltjudge/board_reader.h"

namespace tiltjudge {
namespace {

constexpr std::size_t kLeastFailingTwins = 2;

/// The interior of a board on which red drops in a tilt to the left. A `+` is floor, and is a wall
/// in the twin.
using Pattern = std::vector<std::string>;

/// So that red drops toward `direction` instead.
Pattern turned(Pattern pattern, Direction direction) {
  if (direction == Direction::kRight || direction == Direction::kDown) {
    for (std::string& row : pattern) std::ranges::reverse(row);
  }
  if (direction == Direction::kLeft || direction == Direction::kRight) return pattern;
  Pattern columns(pattern[0].size());
  for (const std::string& row : pattern) {
    for (std::size_t col = 0; col < row.size(); ++col) columns[col] += row[col];
  }
  return columns;
}

Case case_from(const Pattern& pattern, char gate) {
  const std::string border = std::string(pattern[0].size() + 2, '#') + '\n';
  std::string text = border;
  for (const std::string& row : pattern) text += '#' + row + "#\n";
  std::ranges::replace(text, '+', gate);
  return solved(parse_board(text + border));
}

struct Rule {
  TiltKind::Event event;
  std::vector<Pattern> patterns;
  bool (*is_broken_in)(const Reply&);
};

/// Nothing if the subject fails a twin as well, since the rule is then not what it stumbles on.
std::optional<Slip> slip_against(const Rule& rule, Interview& interview,
                                 const KnownMistakes& known) {
  Slip slip{.kind = {rule.event, {}}, .is_from_twins = true};
  for (const Direction direction : kDirections) {
    bool is_cleared = true;
    for (const Pattern& leftward : rule.patterns) {
      const Pattern pattern = turned(leftward, direction);
      const Case item = case_from(pattern, '.');
      const Reply* reply = is_claimed(item, known) ? nullptr : interview.ask(item);
      is_cleared = is_cleared && reply != nullptr && reply->right;
      if (reply == nullptr) continue;
      ++slip.tried;
      if (!rule.is_broken_in(*reply)) continue;
      const Reply* twin = interview.ask(case_from(pattern, '#'));
      if (twin == nullptr || !twin->has_answer()) continue;
      if (!twin->right) return std::nullopt;
      slip.boards.insert(item.board);
    }
    const TiltKind kind{rule.event, {direction}};
    const auto breaks = [&](const Reply& reply) {
      return reply.is_wrong() && rule.is_broken_in(reply) &&
             kind.covers(reply.item.board, direction);
    };
    if (!is_cleared || std::ranges::any_of(interview.replies(), breaks))
      slip.kind.directions.push_back(direction);
  }
  return slip.boards.size() < kLeastFailingTwins ? std::nullopt : std::optional(slip);
}

}  // namespace

std::vector<Slip> slips_by_twins(Interview& interview, const KnownMistakes& known) {
  const std::array<Rule, 2> rules{{
      {TiltKind::Event::kBothDrop,
       {{"O+RB"}, {"O+R.B"}, {"OR+B"}, {"O+.R..B"}},
       [](const Reply& reply) { return reply.number == 1; }},
      {TiltKind::Event::kWinBesideLoss,
       {{"B.+O.R"}, {"O.R", "+##", ".##", "B##"}, {"B##", ".##", "+##", "O.R"}},
       [](const Reply& reply) { return reply.has_answer() && reply.number <= 0; }},
  }};
  std::vector<Slip> slips;
  for (const Rule& rule : rules) {
    if (const auto slip = slip_against(rule, interview, known)) slips.push_back(*slip);
  }
  return slips;
}

}  // namespace tiltjudge
