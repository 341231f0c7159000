#include "harness/problems/puzzle/diagnosis/wrong_position.h"

#include <fmt/format.h>

#include <map>
#include <set>

#include "harness/problems/puzzle/answers.h"
#include "harness/problems/puzzle/replay.h"
#include "tiltjudge/board_reader.h"

namespace tiltjudge {
namespace {

/// A row and its column stand at most so far apart among the values.
constexpr int kFarthestColumn = 4;
constexpr std::size_t kMostCellReadings = 8;
/// True positions, other than the start, that a statement must show to be believed.
constexpr int kLeastTruePositions = 8;
/// By so much, the share of runs with a wrong position must be larger among those that fail.
constexpr double kLeastContrast = 0.2;

struct TruePositions {
  Board board;
  std::map<Marbles, std::string> routes;  ///< The shortest way to each.
  std::set<Cell> cells;

  explicit TruePositions(const std::string& input) : board(parse_board(input)) {
    std::vector<Marbles> queue{{board.red, board.blue}};
    routes[queue[0]];
    for (std::size_t next = 0; next < queue.size(); ++next) {
      const Marbles from = queue[next];
      cells.insert({from.red, from.blue});
      for (const Direction direction : kDirections) {
        const Tilt result = tilt(board, from, direction);
        if (!result.red_dropped && !result.blue_dropped &&
            routes.emplace(result.marbles, routes[from] + letter(direction)).second)
          queue.push_back(result.marbles);
      }
    }
  }

  /// Programs have their own ways to say that a marble has dropped.
  bool is_on_board(Cell cell) const {
    return cell.row >= 0 && cell.row < board.rows && cell.col >= 0 && cell.col < board.cols &&
           cell != board.hole && cell != Cell{0, 0};
  }
};

/// How a cell is kept: as two values, or as one that numbers the cells row by row.
struct CellReading {
  int row = 0;
  int col = 0;
  int first = 0;  ///< The number of the top row and of the left column.
  int width = 0;  ///< If it is one value; 0 for the board's own.

  Cell read(std::span<const int> values, const Board& board) const {
    if (std::max(row, col) >= std::ssize(values)) return {-1, -1};
    if (row != col) return {values[row] - first, values[col] - first};
    const int cells = width == 0 ? board.cols : width;
    return {values[row] / cells, values[row] % cells};
  }
};

struct PositionReading {
  CellReading red;
  CellReading blue;

  Marbles read(std::span<const int> values, const Board& board) const {
    return {red.read(values, board), blue.read(values, board)};
  }
};

/// The different values of one statement, each with the index of its run.
using Samples = std::set<std::pair<std::size_t, std::vector<int>>>;

std::vector<CellReading> likeliest_cells(const Samples& samples,
                                         std::span<const TruePositions> truths) {
  const int size = static_cast<int>(samples.begin()->second.size());
  std::vector<std::pair<int, CellReading>> scored;
  const auto add = [&](CellReading reading) {
    std::set<std::pair<std::size_t, Cell>> cells;
    for (const auto& [run, values] : samples)
      cells.emplace(run, reading.read(values, truths[run].board));
    int score = 0;
    for (const auto& [run, cell] : cells)
      score += truths[run].cells.contains(cell) ? 1 : truths[run].is_on_board(cell) ? -1 : 0;
    scored.emplace_back(-score, reading);
  };
  for (int row = 0; row < size; ++row) {
    for (const int width : {0, 10, 11, 12, 16}) add({row, row, 0, width});
    for (int col = std::max(0, row - kFarthestColumn);
         col < std::min(size, row + kFarthestColumn + 1); ++col) {
      for (int first = 0; first <= 1 && col != row; ++first) add({row, col, first});
    }
  }
  std::ranges::stable_sort(scored, {}, &std::pair<int, CellReading>::first);
  std::vector<CellReading> readings;
  for (std::size_t index = 0; index < std::min(kMostCellReadings, scored.size()); ++index)
    readings.push_back(scored[index].second);
  return readings;
}

/// Nothing unless most of the positions that it gives are true.
std::optional<PositionReading> reading_of(const Samples& samples,
                                          std::span<const TruePositions> truths) {
  const std::vector<CellReading> cells = likeliest_cells(samples, truths);
  std::optional<PositionReading> best;
  int best_score = 0;
  for (const CellReading& red : cells) {
    for (const CellReading& blue : cells) {
      const PositionReading reading{red, blue};
      std::set<std::pair<std::size_t, Marbles>> positions;
      for (const auto& [run, values] : samples)
        positions.emplace(run, reading.read(values, truths[run].board));
      int right = 0;
      int wrong = 0;
      for (const auto& [run, marbles] : positions) {
        const TruePositions& truth = truths[run];
        const auto route = truth.routes.find(marbles);
        if (route != truth.routes.end()) {
          right += route->second.empty() ? 0 : 1;
        } else if (truth.is_on_board(marbles.red) && truth.is_on_board(marbles.blue)) {
          ++wrong;
        }
      }
      if (right < kLeastTruePositions || right < wrong || 2 * right - wrong <= best_score) continue;
      best = reading;
      best_score = 2 * right - wrong;
    }
  }
  return best;
}

using Readings = std::map<int, PositionReading>;

Readings readings_of(std::span<const WatchedRun> runs, std::span<const TruePositions> truths) {
  std::map<int, Samples> samples;
  for (std::size_t run = 0; run < runs.size(); ++run) {
    for (const WatchedRun::State& state : runs[run].states)
      samples[state.statement].emplace(run, state.values);
  }
  Readings readings;
  for (const auto& [statement, own] : samples) {
    if (const auto reading = reading_of(own, truths)) readings[statement] = *reading;
  }
  return readings;
}

/// The positions of a run, up to the first wrong one.
struct Course {
  std::vector<Marbles> before;
  std::optional<std::size_t> wrong = {};  ///< The index of its state.
  Marbles believed = {};
};

Course course_of(const WatchedRun& run, const TruePositions& truth, const Readings& readings) {
  Course course{{{truth.board.red, truth.board.blue}}};
  for (std::size_t index = 0; index < run.states.size() && !course.wrong; ++index) {
    const auto reading = readings.find(run.states[index].statement);
    if (reading == readings.end()) continue;
    course.believed = reading->second.read(run.states[index].values, truth.board);
    if (!truth.is_on_board(course.believed.red) || !truth.is_on_board(course.believed.blue))
      continue;
    const bool is_true = truth.routes.contains(course.believed);
    // Some programs keep the marbles in the order in which they roll.
    if (!is_true && truth.routes.contains({course.believed.blue, course.believed.red})) continue;
    if (!is_true) {
      course.wrong = index;
    } else if (std::ranges::count(course.before, course.believed) == 0) {
      course.before.push_back(course.believed);
    }
  }
  return course;
}

int steps_between(Cell one, Cell other) {
  return std::abs(one.row - other.row) + std::abs(one.col - other.col);
}

/// The tilt of a position that the program has had, whose true result is most like the wrong one.
std::optional<std::pair<Marbles, Direction>> misplayed_in(const Course& course,
                                                          const Board& board) {
  std::optional<std::pair<Marbles, Direction>> best;
  std::tuple least(true, true, INT32_MAX);
  for (const Marbles& from : course.before) {
    for (const Direction direction : kDirections) {
      const Marbles result = tilt(board, from, direction).marbles;
      const Marbles& own = course.believed;
      const bool is_across = letter(direction) == 'L' || letter(direction) == 'R';
      const auto strays = [&](Cell start, Cell end) {
        return is_across ? start.row != end.row : start.col != end.col;
      };
      const bool has_strayed = strays(from.red, own.red) || strays(from.blue, own.blue);
      const bool are_both_wrong = result.red != own.red && result.blue != own.blue;
      const std::tuple unlikeness(std::ranges::count(course.before, result) > 0 && result != from,
                                  are_both_wrong,
                                  steps_between(result.red, own.red) +
                                      steps_between(result.blue, own.blue) + (has_strayed ? 1 : 0));
      if (!(has_strayed && are_both_wrong) && unlikeness < least) {
        least = unlikeness;
        best = {from, direction};
      }
    }
  }
  return best;
}

std::string written(Cell cell) { return fmt::format("({},{})", cell.row, cell.col); }

WrongStep step_of(const Course& course, const TruePositions& truth, Marbles from,
                  Direction direction, const PositionReading& reading) {
  const Tilt result = tilt(truth.board, from, direction);
  const bool is_red = result.marbles.red != course.believed.red;
  const Cell own = is_red ? course.believed.red : course.believed.blue;
  const Cell right = is_red ? result.marbles.red : result.marbles.blue;
  const std::string letters = truth.routes.at(from) + letter(direction);
  Messages tilts;
  for (const char name : letters) tilts.push_back(name_of(direction_of(name).value()));
  const Message brief(right == truth.board.hole ? "step.drops" : "step.stops",
                      {{"tilts", tilts},
                       {"marble", Message(is_red ? "step.red" : "step.blue")},
                       {"own", written(own)},
                       {"right", written(right)}});
  Replay replay = drawn(truth.board, {letters, paragraph({brief, Message("step.legend")})});
  Frame& frame = replay.frames.emplace_back(tilt_frame(
      truth.board, course.believed, direction, {course.believed}, Message("frame.believed")));
  frame.event =
      Message(course.believed.red == course.believed.blue ? "frame.one-cell" : "frame.goes-on");
  const CellReading& cell = is_red ? reading.red : reading.blue;
  std::vector<int> columns;
  if (own.row != right.row) columns.push_back(cell.row);
  if (own.col != right.col) columns.push_back(cell.col);
  return {std::move(replay), brief, course.wrong.value(), std::move(columns)};
}

}  // namespace

std::optional<WrongStep> first_wrong_position(std::span<const WatchedRun> runs) {
  std::vector<TruePositions> truths;
  for (const WatchedRun& run : runs) truths.emplace_back(run.input);
  const Readings readings = readings_of(runs, truths);
  std::array<int, 2> all{};
  std::array<int, 2> astray{};
  for (std::size_t run = 0; run < runs.size(); ++run) {
    ++all.at(runs[run].fails ? 1 : 0);
    astray.at(runs[run].fails ? 1 : 0) += course_of(runs[run], truths[run], readings).wrong ? 1 : 0;
  }
  // A program may keep a position that it puts right later, and then does so on any board.
  if (all[0] == 0 || 1.0 * astray[1] / all[1] < 1.0 * astray[0] / all[0] + kLeastContrast)
    return std::nullopt;
  const Course course = course_of(runs[0], truths[0], readings);
  const auto misplayed = course.wrong ? misplayed_in(course, truths[0].board) : std::nullopt;
  if (!misplayed) return std::nullopt;
  return step_of(course, truths[0], misplayed->first, misplayed->second,
                 readings.at(runs[0].states[course.wrong.value()].statement));
}

}  // namespace tiltjudge
