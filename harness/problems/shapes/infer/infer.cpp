#include "harness/problems/shapes/infer/infer.h"

#include <algorithm>
#include <array>

#include "harness/problems/shapes/infer/kinds.h"
#include "harness/problems/shapes/infer/limits.h"
#include "harness/problems/shapes/language/language.h"
#include "harness/problems/shapes/make/maker.h"
#include "harness/support/errors.h"
#include "harness/support/text.h"

namespace tiltjudge::shapes {
namespace {

/// The smallest sample is looked at, and further ones while there is room.
constexpr std::size_t kMostSamples = 12;
constexpr std::size_t kMostBytes = 24 << 10;
constexpr std::size_t kBytesInAll = 6 << 10;
constexpr std::uint64_t kInferringSeed = 0x5AA9E;
/// Where the samples leave few inputs, the limits are widened step by step.
constexpr std::array kWidenings{Caution{true, true, 0},    Caution{true, true, 10},
                                Caution{true, false, 10},  Caution{true, false, 15},
                                Caution{true, false, 25},  Caution{true, false, 50},
                                Caution{true, false, 100}, Caution{true, false, 250},
                                Caution{true, false, 500}, Caution{true, false, 1000}};
constexpr int kVarietyDraws = 2000;
constexpr std::size_t kEnoughInputs = 220;
constexpr int kMostNotMade = 8;
constexpr int kProbes = 12;
constexpr int kDrawsPerProbe = 3;
constexpr std::size_t kMostDraftsProbed = 24;
/// In probes that the reference takes, what a unit of cost is worth.
constexpr double kProbesPerCost = 0.8;

InputError no_shape(const Message& why) { return InputError("samples.no-shape", {{"why", why}}); }

std::vector<Sample> smallest_of(std::span<const Sample> all) {
  std::vector<const Sample*> order;
  for (const Sample& sample : all) order.push_back(&sample);
  std::ranges::stable_sort(order, {}, [](const Sample* each) { return each->input.size(); });
  std::vector<Sample> samples;
  std::size_t bytes = 0;
  for (const Sample* sample : order) {
    if ((bytes += sample->input.size()) > (samples.empty() ? kMostBytes : kBytesInAll) ||
        samples.size() == kMostSamples)
      break;
    samples.push_back(*sample);
  }
  if (!samples.empty()) return samples;
  throw no_shape(
      {"samples.too-large", {{"file", order[0]->name}, {"kilobytes", kMostBytes >> 10}}});
}

/// As statements name them.
void give_names(Shape& shape, const Survey& survey, const std::vector<Graph>& graphs) {
  std::set<std::string> taken;
  for (const Facts& facts : survey.all()) {
    const auto is_end = [&](const Graph& each) {
      return each.start == &facts || each.end == &facts;
    };
    const bool is_word = shape.fields[facts.name].kind == Field::Kind::kWord;
    const std::string_view letters = facts.counts_cases                    ? "t"
                                     : facts.is_size                       ? "nmkq"
                                     : is_word                             ? "swr"
                                     : facts.piece->count                  ? "abcd"
                                     : std::ranges::any_of(graphs, is_end) ? "uv"
                                     : facts.list != nullptr               ? "xyz"
                                                                           : "abcdef";
    std::string& name = shape.fields[facts.name].name;
    for (std::size_t index = 0; name.empty() || !taken.insert(name).second; ++index) {
      const std::size_t round = index / letters.size();
      name = letters[index % letters.size()] + (round == 0 ? "" : std::to_string(round + 1));
    }
  }
}

std::optional<std::string> input_at(const Shape& shape, std::uint64_t position,
                                    const Scale& reach) {
  RandomSource random(kInferringSeed, position);
  Made made = make_input(shape, scale_at(position, reach, random), random);
  auto* input = std::get_if<std::string>(&made);
  return input == nullptr ? std::nullopt : std::optional(std::move(*input));
}

class Candidate {
 public:
  Candidate(Draft draft, std::span<const Sample> samples)
      : draft_(std::move(draft)), survey_(draft_.shape, samples) {
    if (!survey_.fits()) return;
    graphs_ = graphs_in(survey_);
    for (const Graph& graph : graphs_) survey_.of(graph.vertices->name).is_size = true;
    for (const Facts& facts : survey_.all()) {
      if (const Facts* length = survey_.length_of(facts)) survey_.of(length->name).is_size = true;
    }
    give_names(draft_.shape, survey_, graphs_);
  }

  double cost() const { return draft_.cost; }

  std::string text(const Caution& caution) const {
    return written_layout(draft_.shape) + '\n' + written_limits(survey_, graphs_, caution);
  }

  /// How many of `kProbes` inputs are made and taken. It gives up once it cannot pass `to_beat`.
  int probe(const IsTaken& is_taken, double to_beat) const {
    if (!survey_.fits()) return 0;
    // Every number must vary, or one that counts something could go unnoticed.
    const std::array shapes{parse_shape(text({false, false, 4}), ""),
                            parse_shape(text({false, true, 4}), "")};
    int most = kProbes;
    for (int probe = 0; probe < kProbes && most > to_beat; ++probe) {
      const std::optional<std::string> input = new_input(shapes.at(probe % 2), probe);
      if (!input || (is_taken && !is_taken(*input))) --most;
    }
    return most;
  }

  Inferred with_enough_inputs() const {
    const auto* core = std::ranges::find_if(
        kWidenings, [&](const Caution& each) { return variety(each) >= kEnoughInputs; });
    const Number at_least = core == kWidenings.end() ? 0 : core->at_least;
    Caution best{false, false, at_least};
    std::size_t most = variety(best);
    for (const Caution& each : kWidenings) {
      if (most >= kEnoughInputs || each.at_least <= best.at_least) continue;
      if (const std::size_t found = variety({false, false, each.at_least}); found > most)
        std::tie(best.at_least, most) = std::pair(each.at_least, found);
    }
    return {text(best), core == kWidenings.end() ? "" : text(*core)};
  }

 private:
  /// That the reference takes a sample says nothing of the layout, so one is drawn again.
  std::optional<std::string> new_input(const Shape& shape, int probe) const {
    for (int draw = 0; draw < kDrawsPerProbe; ++draw) {
      std::optional<std::string> input = input_at(shape, 100 + probe + draw * kProbes, {8, 100});
      if (!input || std::ranges::count(survey_.samples(), *input, &Sample::input) == 0)
        return input;
    }
    return std::nullopt;
  }

  /// How many different inputs are found. Rules that are hard to keep make it stop early.
  std::size_t variety(const Caution& caution) const {
    const Shape shape = parse_shape(text(caution), "");
    std::set<std::string> inputs;
    int not_made = 0;
    for (int draw = 0; draw < kVarietyDraws && inputs.size() < kEnoughInputs &&
                       not_made < kMostNotMade + draw / 10;
         ++draw) {
      std::optional<std::string> input = input_at(shape, draw, {});
      if (!input) ++not_made;
      if (input) inputs.insert(std::move(*input));
      if (draw == kVarietyDraws / 10 && inputs.size() < kEnoughInputs / 5) break;
    }
    return inputs.size();
  }

  Draft draft_;
  Survey survey_;
  std::vector<Graph> graphs_;
};

std::vector<Draft> drafts_of(std::span<const Sample> samples) {
  std::vector<std::string_view> inputs;
  for (const Sample& sample : samples) inputs.emplace_back(sample.input);
  std::vector<Draft> drafts;
  for (const Layout& layout : layouts_of(inputs)) {
    if (auto draft = draft_of(layout, samples)) drafts.push_back(std::move(*draft));
  }
  std::ranges::stable_sort(drafts, {}, &Draft::cost);
  if (drafts.size() > kMostDraftsProbed)
    drafts.erase(drafts.begin() + kMostDraftsProbed, drafts.end());
  return drafts;
}

}  // namespace

Inferred infer_shape(std::span<const Sample> all, const IsTaken& is_taken) {
  const std::vector<Sample> samples = smallest_of(all);
  std::vector<Draft> drafts = drafts_of(samples);
  if (drafts.empty()) throw no_shape({"samples.no-layout", {{"samples", samples.size()}}});
  const double least_cost = drafts[0].cost;
  std::unique_ptr<Candidate> best;
  double best_score = 0;
  for (Draft& draft : drafts) {
    const double handicap = kProbesPerCost * (draft.cost - least_cost);
    if (kProbes - handicap <= best_score) break;
    auto candidate = std::make_unique<Candidate>(std::move(draft), samples);
    const double to_beat = best_score + handicap;
    if (const int taken = candidate->probe(is_taken, to_beat); taken > to_beat)
      std::tie(best, best_score) = std::pair(std::move(candidate), taken - handicap);
  }
  if (!best)
    throw no_shape(
        {is_taken ? "samples.not-taken" : "samples.no-layout", {{"samples", samples.size()}}});
  return best->with_enough_inputs();
}

}  // namespace tiltjudge::shapes
