#include "harness/problems/puzzle/diagnosis/slip.h"

#include <algorithm>
#include <cmath>

#include "harness/problems/puzzle/answers.h"
#include "harness/problems/puzzle/generate/simpler_boards.h"

namespace tiltjudge {
namespace {

/// Of false wins, and again of missed wins.
constexpr std::size_t kMostTraced = 16;
constexpr std::size_t kMostFollowed = 24;
constexpr std::size_t kLeastTraced = 6;
constexpr double kLeastShare = 0.7;
/// The natural logarithm of the odds against chance from which a kind is named.
constexpr double kLeastSurprise = 10;

struct Trace {
  Board board;
  Breach breach;
};

/// From the simplest boards, which meet one bug at a time. No two end in the same position.
std::vector<Trace> traces_of(Interview& interview, const KnownMistakes& known, bool missed) {
  std::vector<const Reply*> failures;
  for (const Reply& reply : interview.replies()) {
    if (reply.sampled && reply.is_wrong() && misses_win(reply, interview.variant()) == missed &&
        !is_claimed(reply.item, known))
      failures.push_back(&reply);
  }
  if (failures.size() < kLeastTraced) return {};
  std::ranges::stable_sort(failures, is_simpler, &Reply::item);
  failures.resize(std::min(failures.size(), kMostFollowed));
  std::vector<Trace> traces;
  std::set<Board> seen;
  for (const Reply* failure : failures) {
    const auto breach = find_breach(*failure, interview);
    if (breach && seen.insert(breach->position).second)
      traces.push_back({failure->item.board, *breach});
    if (traces.size() == kMostTraced) break;
  }
  return traces;
}

/// Breaches that have nothing to do with the subject: the start of each sampled board that is no
/// larger than those of `traces`.
std::vector<Breach> chance_breaches(const Interview& interview, const std::vector<Trace>& traces,
                                    bool missed) {
  int largest = 0;
  for (const Trace& trace : traces) largest = std::max(largest, trace.board.interior_area());
  std::vector<Breach> breaches;
  for (const Reply& reply : interview.replies()) {
    const Board& board = reply.item.board;
    if (!reply.sampled || board.interior_area() > largest) continue;
    if (!missed) {
      breaches.push_back({"", board});
    } else if (const auto win = shortest_sequence(board)) {
      breaches.push_back({"", board, win->front()});
    }
  }
  return breaches;
}

double share_covered(const TiltKind& kind, const std::vector<Breach>& breaches) {
  const auto covered =
      std::ranges::count_if(breaches, [&](const Breach& breach) { return kind.covers(breach); });
  return static_cast<double>(covered + 1) / static_cast<double>(breaches.size() + 2);
}

/// Chernoff's bound on seeing so high a `share` of `count` trials that each have `chance`.
double surprise(double share, double chance, std::size_t count) {
  if (share <= chance) return 0;
  const double rest = share < 1 ? (1 - share) * std::log((1 - share) / (1 - chance)) : 0;
  return count * (share * std::log(share / chance) + rest);
}

Slip slip_of(const TiltKind& kind, const std::vector<Trace>& traces) {
  Slip slip{kind, traces.size()};
  for (const auto& [board, breach] : traces) {
    if (kind.covers(breach)) slip.boards.insert(board);
  }
  return slip;
}

/// `slip` in the only direction, or else on the only axis, that holds all of it but a board.
Slip narrowest(const Slip& slip, const std::vector<Trace>& traces) {
  using enum Direction;
  using Choices = std::vector<std::vector<Direction>>;
  for (const Choices& choices :
       {Choices{{kLeft}, {kRight}, {kUp}, {kDown}}, Choices{{kLeft, kRight}, {kUp, kDown}}}) {
    std::vector<Slip> fitting;
    for (const std::vector<Direction>& directions : choices) {
      Slip narrower = slip_of({slip.kind.event, directions}, traces);
      if (narrower.boards.size() + 1 >= slip.boards.size()) fitting.push_back(std::move(narrower));
    }
    if (fitting.size() == 1) return fitting[0];
  }
  return slip;
}

std::vector<Slip> slips_to_weigh(const std::vector<Trace>& traces) {
  using enum TiltKind::Event;
  std::vector<Slip> slips;
  for (const TiltKind::Event event : {kBothDrop, kBlueDrops, kCollision}) {
    slips.push_back(
        narrowest(slip_of({event, {kDirections.begin(), kDirections.end()}}, traces), traces));
  }
  // Only a missed win points to one direction.
  if (std::ranges::all_of(traces, [](const Trace& one) { return one.breach.missed.has_value(); })) {
    for (const Direction direction : kDirections)
      slips.push_back(slip_of({kAny, {direction}}, traces));
  }
  return slips;
}

/// The slip that chance would least explain in `traces`, and the surprise at it.
std::pair<std::optional<Slip>, double> likeliest_slip(const std::vector<Trace>& traces,
                                                      const Interview& interview) {
  std::pair<std::optional<Slip>, double> best{std::nullopt, kLeastSurprise};
  if (traces.size() < kLeastTraced) return best;
  const std::array by_chance{chance_breaches(interview, traces, false),
                             chance_breaches(interview, traces, true)};
  for (const Slip& slip : slips_to_weigh(traces)) {
    const std::array chances{share_covered(slip.kind, by_chance[0]),
                             share_covered(slip.kind, by_chance[1])};
    double chance = 0;
    for (const Trace& trace : traces)
      chance += chances[trace.breach.missed ? 1 : 0] / traces.size();
    const double share = static_cast<double>(slip.boards.size()) / traces.size();
    const double odds = share < kLeastShare ? 0 : surprise(share, chance, traces.size());
    if (odds > best.second) best = {slip, odds};
  }
  return best;
}

}  // namespace

bool TiltKind::covers(const Board& position, Direction direction) const {
  if (std::ranges::count(directions, direction) == 0) return false;
  if (event == Event::kAny) return true;
  const Tilt result = first_tilt(position, direction);
  if (event == Event::kCollision) return result.collided;
  if (event == Event::kWinBesideLoss) {
    const auto loses = [&](Direction other) { return first_tilt(position, other).loses(); };
    return result.wins() && std::ranges::any_of(kDirections, loses);
  }
  return result.blue_dropped && (event == Event::kBlueDrops || result.red_dropped);
}

bool TiltKind::covers(const Breach& breach) const {
  if (breach.missed) return covers(breach.position, *breach.missed);
  if (event == Event::kAny || event == Event::kWinBesideLoss) return false;
  return std::ranges::any_of(kDirections,
                             [&](Direction one) { return covers(breach.position, one); });
}

std::string Slip::name() const {
  constexpr std::array kNames{"both-drop-mishandled", "blue-drop-mishandled",
                              "collision-mishandled", "blue-drop-mishandled",
                              "direction-mishandled"};
  return kNames[static_cast<int>(kind.event)];
}

Message Slip::explanation() const {
  constexpr std::array kIds{"slip.both-drop", "slip.blue-drops", "slip.collision",
                            "slip.win-beside-loss", "slip.direction"};
  Message what(kIds[static_cast<int>(kind.event)]);
  // There, the directions only tell in which order the subject tries its tilts.
  if (kind.event == TiltKind::Event::kWinBesideLoss) return what;
  return paragraph({what, concerning(kind.directions)});
}

Message Slip::grounds() const {
  return {is_from_twins ? "grounds.twins" : "grounds.slip",
          {{"mistake", name()}, {"tried", tried}, {"alike", boards.size()}}};
}

std::optional<Slip> find_slip(Interview& interview, const KnownMistakes& known) {
  const std::vector<Trace> invented = traces_of(interview, known, false);
  const std::vector<Trace> missed = traces_of(interview, known, true);
  std::vector<Trace> all = invented;
  all.insert(all.end(), missed.begin(), missed.end());
  const std::array slips{likeliest_slip(all, interview), likeliest_slip(invented, interview),
                         likeliest_slip(missed, interview)};
  return std::ranges::max_element(slips, {}, [](const auto& slip) { return slip.second; })->first;
}

}  // namespace tiltjudge
