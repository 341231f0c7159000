// Rewrites the stored cases: tiltjudge_choose_cases [FOLDER], by default the checkout's cases/.
// With --order it keeps the cases, and rewrites only their order.
// The named cases come first, then boards until every faulty candidate is caught twice in each
// variant it serves, then boards for the features that are still missing.
#include <fmt/format.h>

#include "harness/problems/puzzle/effort.h"
#include "harness/problems/puzzle/features/features.h"
#include "harness/problems/puzzle/generate/portfolio.h"
#include "harness/problems/puzzle/tools/exposes.h"
#include "harness/problems/puzzle/tools/named_cases.h"
#include "harness/problems/puzzle/tools/run_tool.h"
#include "harness/support/errors.h"
#include "harness/support/files.h"
#include "harness/support/text.h"

namespace tiltjudge {
namespace {

constexpr std::size_t kMostCases = 150;
constexpr int kCatchesWanted = 2;
constexpr int kPoolBlocks = 2;

/// A faulty candidate in one variant.
struct Target {
  const Solver* solver;
  Variant variant;
  double likelihood;
  int catches = 0;
};

struct Entry {
  StoredCase stored;
  FeatureSet features;
  std::vector<std::size_t> caught;  ///< Indexes of targets.
  double cost = 1;
};

class Chooser {
 public:
  Chooser() {
    for (int rank = 0; const Solver& solver : faulty_solvers()) {
      ++rank;
      for (const Variant variant : solver.variants)
        targets_.push_back({&solver, variant, 1.0 / rank});
    }
    for (int block = 0; block < kPoolBlocks; ++block) {
      for (const Case& item : aimed_block(0, Variant::kCount, block))
        pool_.push_back(examined({"", item}));
    }
    // Among equals the smaller board wins, as it is easier to read.
    std::ranges::stable_sort(
        pool_, {}, [](const Entry& entry) { return entry.stored.item.board.interior_area(); });
  }

  std::vector<StoredCase> choose() {
    for (const StoredCase& named : named_cases()) take(examined(named));
    catch_every_target();
    cover_features();
    fmt::print("{} cases catch {} faulty candidates and have {} of {} features\n", chosen_.size(),
               faulty_solvers().size(), covered_.count(), all_features().size());
    return likeliest_first();
  }

  std::vector<StoredCase> reorder() {
    for (const StoredCase& stored : stored_cases()) take(examined(stored));
    std::ranges::sort(chosen_, {}, [](const Entry& entry) { return entry.stored.name; });
    return likeliest_first();
  }

 private:
  Entry examined(const StoredCase& stored) const {
    Entry entry{
        stored, features_of(stored.item.board), {}, cost_to_a_slow_search(stored.item.board)};
    for (std::size_t index = 0; index < targets_.size(); ++index) {
      const Target& target = targets_[index];
      if (exposes(stored.item, *target.solver, target.variant)) entry.caught.push_back(index);
    }
    return entry;
  }

  void take(const Entry& entry) {
    chosen_.push_back(entry);
    covered_ |= entry.features;
    for (const std::size_t index : entry.caught) ++targets_[index].catches;
    const Board board = entry.stored.item.board;
    std::erase_if(pool_, [&](const Entry& other) { return other.stored.item.board == board; });
  }

  void take_as(Entry entry, const std::string& name) {
    const auto is_taken = [&](const Entry& other) {
      return other.stored.name == entry.stored.name;
    };
    entry.stored.name = name;
    for (int number = 2; std::ranges::any_of(chosen_, is_taken); ++number) {
      entry.stored.name = fmt::format("{}-{}", name, number);
    }
    take(entry);
  }

  void catch_every_target() {
    for (std::size_t index = 0; index < targets_.size(); ++index) {
      const auto worth = [&](const Entry& entry) {
        return std::ranges::count(entry.caught, index) *
               std::ranges::count_if(entry.caught, [&](std::size_t caught) {
                 return targets_[caught].catches < kCatchesWanted;
               });
      };
      const std::string name(targets_[index].solver->name);
      while (targets_[index].catches < kCatchesWanted) {
        const Entry& best = *std::ranges::max_element(pool_, {}, worth);
        if (worth(best) == 0) throw HarnessError("too few aimed boards catch " + name);
        take_as(best, "mistakes/" + name);
      }
    }
    if (chosen_.size() > kMostCases) throw HarnessError("the mistakes need too many cases");
  }

  void cover_features() {
    const auto missing = [&](const Entry& entry) { return entry.features & ~covered_; };
    while (chosen_.size() < kMostCases && covered_.count() < all_features().size()) {
      const Entry& best = *std::ranges::max_element(
          pool_, {}, [&](const Entry& entry) { return missing(entry).count(); });
      const bool in_pool = missing(best).any();
      const FeatureSet wanted = in_pool ? missing(best) : ~covered_;
      std::size_t feature = 0;
      while (!wanted[feature]) ++feature;
      const std::string& name = all_features()[feature].name;
      take_as(in_pool ? best : examined({"", smallest_with({name})}), "features/" + name);
    }
  }

  /// Each next case is the one that catches the most of what the earlier ones miss, for the time
  /// that it takes. A target that is caught keeps a little of its weight, since real faults only
  /// resemble it.
  std::vector<StoredCase> likeliest_first() {
    const auto worth = [&](const Entry& entry) {
      double total = 0;
      for (const std::size_t index : entry.caught) total += targets_[index].likelihood;
      return total / entry.cost;
    };
    std::vector<StoredCase> ordered;
    while (!chosen_.empty()) {
      const auto best = std::ranges::max_element(chosen_, {}, worth);
      for (const std::size_t index : best->caught) targets_[index].likelihood /= 64;
      ordered.push_back(best->stored);
      chosen_.erase(best);
    }
    return ordered;
  }

  std::vector<Target> targets_;
  std::vector<Entry> pool_;
  std::vector<Entry> chosen_;
  FeatureSet covered_;
};

/// Removes only what an earlier run wrote.
void remove_old_cases(const fs::path& folder) {
  if (!fs::exists(folder / "order.txt")) return;
  const std::string names = read_file(folder / "order.txt");
  for (const std::string_view name : split_tokens(names)) {
    for (const char* extension : {".in", ".ans"})
      fs::remove(folder / (std::string(name) + extension));
  }
}

void rewrite(const fs::path& folder, bool only_order) {
  require_folder(folder);
  const std::vector<StoredCase> cases = only_order ? Chooser().reorder() : Chooser().choose();
  remove_old_cases(folder);
  std::string order;
  for (const auto& [name, item] : cases) {
    require_folder((folder / name).parent_path());
    write_file(folder / (name + ".in"), to_text(item.board));
    write_file(folder / (name + ".ans"),
               fmt::format("{}\n", expected_number(fewest_tilts(item.board), Variant::kCount)));
    order += name + '\n';
  }
  write_file(folder / "order.txt", order);
}

}  // namespace
}  // namespace tiltjudge

int main(int argc, char** argv) {
  return tiltjudge::run_tool([&] {
    const bool only_order = argc == 2 && std::string_view(argv[1]) == "--order";
    if (argc > 2 || (argc == 2 && argv[1][0] == '-' && !only_order)) {
      throw tiltjudge::InputError(
          tiltjudge::verbatim("usage: tiltjudge_choose_cases [FOLDER | --order]"));
    }
    tiltjudge::rewrite(argc == 2 && !only_order ? argv[1] : TILTJUDGE_SOURCE_DIR "/cases",
                       only_order);
  });
}
