#include "harness/problems/shapes/smaller.h"

#include <algorithm>
#include <memory>
#include <set>

#include "harness/problems/shapes/reader.h"

namespace tiltjudge::shapes {
namespace {

/// A large input gets only coarse cuts, until it has become smaller.
constexpr std::size_t kMostCutsOfASize = 32;
constexpr std::size_t kMostCounted = 64;

/// What must shrink together: a number, the runs that it counts, and the indexes below it.
struct Counted {
  const Cell* counter = nullptr;
  std::vector<const Run*> runs = {};
  std::vector<const Cell*> indexes = {};

  std::size_t size() const { return runs.empty() ? counter->value : runs[0]->edges.size() - 1; }
};

/// Elements from `first` up to `end` go, or all but those do.
struct Cut {
  std::size_t first;
  std::size_t end;
  bool keeps = false;
  std::optional<Number> index_gone = {};
};

class Cutter {
 public:
  Cutter(const Shape& shape, std::string input) : shape_(shape), input_(std::move(input)) {
    if (read_input(shape, input_, &reading_)) return;
    std::map<std::size_t, Counted> by_counter;
    for (const Run& run : reading_.runs) {
      if (run.counter) by_counter[*run.counter].runs.push_back(&run);
    }
    add_indexes(by_counter);
    for (auto& [cell, counted] : by_counter) {
      counted.counter = &reading_.cells[cell];
      all_.push_back(std::move(counted));
    }
    // The outermost run is the last to end.
    for (auto run = reading_.runs.rbegin(); run != reading_.runs.rend(); ++run) {
      if (!run->counter) all_.push_back({nullptr, {&*run}});
    }
    all_.resize(std::min(all_.size(), kMostCounted));
  }

  const std::vector<Counted>& all() const { return all_; }

  std::vector<Cut> cuts_of(const Counted& counted) const {
    const std::size_t size = counted.size();
    std::vector<Cut> cuts;
    for (std::size_t kept = 0; size > 1 && kept < std::min(size, kMostCutsOfASize); ++kept)
      cuts.push_back({kept, kept + 1, true});
    for (std::size_t length = (size + 1) / 2; length > 0 && size <= length * kMostCutsOfASize;
         length /= 2) {
      for (std::size_t first = 0; first + length <= size; first += length) {
        cuts.push_back({first, first + length});
        if (length > 1) continue;
        // A leaf goes with its edge, and a value of a permutation with its place.
        for (const Number index : indexes_in(counted, first))
          cuts.push_back({first, first + 1, false, index});
      }
    }
    return cuts;
  }

  std::string apply(const Counted& counted, const Cut& cut) const {
    const std::size_t length = cut.end - cut.first;
    const Number gone = cut.keeps ? counted.size() - length : length;
    std::map<std::size_t, std::pair<std::size_t, std::string>> changes;
    for (const Cell* index : counted.indexes) {
      const Number from = cut.index_gone.value_or(cut.keeps ? length + 1 : cut.first + 1);
      if (index->value > from)
        changes[index->begin] = {index->end, spelled(std::max(from, index->value - gone))};
    }
    if (const Cell* counter = counted.counter)
      changes[counter->begin] = {counter->end, spelled(counter->value - gone)};
    for (const Run* run : counted.runs) {
      const auto remove = [&](std::size_t first, std::size_t end) {
        end = std::min(end, run->edges.size() - 1);
        if (first < end) changes[run->edges[first]] = {run->edges[end], ""};
      };
      remove(cut.keeps ? 0 : cut.first, cut.keeps ? cut.first : cut.end);
      if (cut.keeps) remove(cut.end, SIZE_MAX);
    }
    return changed(changes);
  }

 private:
  void add_indexes(std::map<std::size_t, Counted>& by_counter) const {
    std::map<Name, std::size_t> latest;
    for (std::size_t index = 0; index < reading_.cells.size(); ++index) {
      const Cell& cell = reading_.cells[index];
      const Field& field = shape_.fields[cell.name];
      if (field.is_size && field.kind == Field::Kind::kNumber) latest[cell.name] = index;
      if (field.is_size || field.kind != Field::Kind::kNumber) continue;
      for (const auto& [size, counter] : latest) {
        const auto is_below = [&, size = size](const Limit& each) { return each.right.is(size); };
        if (std::ranges::any_of(field.limits, is_below) ||
            std::ranges::any_of(field.hints, is_below))
          by_counter[counter].indexes.push_back(&cell);
      }
    }
  }

  static std::set<Number> indexes_in(const Counted& counted, std::size_t element) {
    std::set<Number> values;
    for (const Cell* index : counted.indexes) {
      for (const Run* run : counted.runs) {
        if (element + 1 < run->edges.size() && index->begin >= run->edges[element] &&
            index->begin < run->edges[element + 1])
          values.insert(index->value);
      }
    }
    return values;
  }

  /// A change inside a part that has gone is moot.
  std::string changed(
      const std::map<std::size_t, std::pair<std::size_t, std::string>>& changes) const {
    std::string text;
    std::size_t done = 0;
    for (const auto& [begin, change] : changes) {
      if (begin >= done) text += input_.substr(done, begin - done) + change.second;
      done = std::max(done, change.first);
      const bool starts_line = text.empty() || text.ends_with('\n');
      if (starts_line && done < input_.size() && input_[done] == ' ') ++done;
    }
    return text + input_.substr(done);
  }

  const Shape& shape_;
  const std::string input_;
  Reading reading_;
  std::vector<Counted> all_;
};

}  // namespace

std::vector<std::function<std::string()>> cuts_of(const Shape& shape, const std::string& input) {
  const auto cutter = std::make_shared<const Cutter>(shape, input);
  std::vector<std::function<std::string()>> edits;
  for (const Counted& counted : cutter->all()) {
    for (const Cut& cut : cutter->cuts_of(counted))
      edits.emplace_back([cutter, &counted, cut] { return cutter->apply(counted, cut); });
  }
  return edits;
}

}  // namespace tiltjudge::shapes
