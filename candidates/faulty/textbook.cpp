#include "candidates/faulty/textbook.h"

#include <algorithm>
#include <utility>

namespace tiltjudge::faulty {

Cell stepped(Cell cell, Direction direction, int cells) {
  const bool backward = direction == Direction::kLeft || direction == Direction::kUp;
  (is_vertical(direction) ? cell.row : cell.col) += backward ? -cells : cells;
  return cell;
}

bool is_vertical(Direction direction) {
  return direction == Direction::kUp || direction == Direction::kDown;
}

Answer Textbook::solve(const Board& given, int tilt_limit, TiltOrder tilt_order) {
  read(given);
  limit = tilt_limit;
  order = tilt_order;
  nodes.reserve(64);
  nodes.push_back({{board.red, board.blue}});
  is_new(nodes[0]);
  return report(search());
}

std::optional<Tilt> Textbook::believed_tilt(const Board& given, Marbles from, Direction direction,
                                            TiltOrder tilt_order) {
  read(given);
  if (board != given) return std::nullopt;
  order = tilt_order;
  const Move move = tilt(from, direction);
  const bool lost = loses(move);
  return Tilt{move.marbles(), !lost && wins(move), lost};
}

std::size_t Textbook::follows(const Board& given, int tilt_limit, TiltOrder tilt_order,
                              std::span<const Marbles> route) {
  solve(given, tilt_limit, tilt_order);
  std::size_t reached = 0;
  const auto is_next = [&](const Node& node) {
    return node.at == route[reached] && std::cmp_less_equal(node.tilts, reached);
  };
  while (reached < route.size() && std::ranges::any_of(nodes, is_next)) ++reached;
  return reached;
}

Roll Textbook::roll(Cell from, Direction direction) {
  Roll result{from};
  const Cell step = stepped({}, direction);
  for (Cell next = stepped(from, direction); !result.dropped && !blocks(next);
       next = {next.row + step.row, next.col + step.col}) {
    result = {next, result.distance + 1, next == board.hole};
  }
  return result;
}

Roll Textbook::roll_up_to(Cell obstacle, Cell from, Direction direction) {
  const Roll free = roll(from, direction);
  for (int distance = 0; distance < free.distance; ++distance) {
    if (stepped(from, direction, distance + 1) == obstacle) {
      return {stepped(from, direction, distance), distance};
    }
  }
  return free;
}

void Textbook::separate(Move& move, Direction direction) {
  Roll& behind = red_is_behind(move, direction) ? move.red : move.blue;
  behind = {stepped(behind.cell, direction, -1), behind.distance - 1};
}

Move Textbook::tilt(Marbles from, Direction direction) {
  Move move{roll(from.red, direction), roll(from.blue, direction)};
  if (move.red.cell == move.blue.cell && !move.red.dropped) separate(move, direction);
  return move;
}

Answer Textbook::search() {
  for (int index = 0; index < std::ssize(nodes) && may_expand(nodes[index]); ++index) {
    if (auto answer = expand(index)) return *answer;
  }
  return {};
}

std::optional<Answer> Textbook::expand(int index) {
  for (const Direction direction : order) {
    if (auto answer = try_tilt(index, direction)) return answer;
  }
  return std::nullopt;
}

std::optional<Answer> Textbook::try_tilt(int index, Direction direction) {
  const Node from = nodes[index];
  if (!may_tilt(from, direction)) return std::nullopt;
  const Move move = tilt(from.at, direction);
  if (loses(move)) return std::nullopt;
  const Node next{move.marbles(), from.tilts + 1, index, direction};
  if (wins(move)) return answer_ending_with(next);
  if (is_worth_keeping(from.at, next.at) && is_new(next)) nodes.push_back(next);
  return std::nullopt;
}

Answer Textbook::answer_ending_with(const Node& last) const {
  Answer answer{last.tilts};
  for (Node node = last; node.parent >= 0; node = nodes[node.parent]) {
    answer.letters.insert(0, 1, letter(node.by));
  }
  return answer;
}

bool Textbook::mark(int visited_key) {
  const bool was_unmarked = !visited_.test(visited_key);
  visited_.set(visited_key);
  return was_unmarked;
}

}  // namespace tiltjudge::faulty
