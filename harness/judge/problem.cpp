#include "harness/judge/problem.h"

#include <unordered_set>

#include "harness/judge/subject.h"
#include "harness/support/parallel.h"

namespace tiltjudge {
namespace {

constexpr std::size_t kMostGeneratedBytes = 4 << 20;

class NoCounter : public CoverageCounter {
 public:
  void count(Batch /*batch*/, bool /*in_detail*/) override {}
  void merge(const CoverageCounter& /*other*/) override {}
  Coverage total() const override { return {}; }
};

}  // namespace

std::unique_ptr<CoverageCounter> Problem::coverage_counter() const {
  return std::make_unique<NoCounter>();
}

std::unique_ptr<Subject> Problem::yardstick() const { return nullptr; }

std::vector<std::string> first_generated(const Problem& problem, std::uint64_t seed,
                                         std::size_t count, Shard shard, double seconds) {
  const Source source = problem.generated({.seed = seed, .shard = shard});
  if (source.parts == 0) return {};
  const auto inputs = source.part(0);
  const Stopwatch watch;
  std::vector<std::string> texts;
  std::unordered_set<std::size_t> seen;
  std::size_t bytes = 0;
  for (Batch rest = Batch(*inputs).slice(0, count); rest.size() > 0;) {
    const Batch ready = rest.ready();
    for (std::size_t index = 0; index < ready.size(); ++index) {
      std::string text = ready.text(index);
      if (text.size() > kLargestSmallInput || !ready.counts(index) ||
          !seen.insert(std::hash<std::string>()(text)).second)
        continue;
      bytes += text.size();
      texts.push_back(std::move(text));
    }
    if (watch.seconds() > seconds || bytes > kMostGeneratedBytes) break;
    rest = rest.slice(ready.size());
  }
  return texts;
}

}  // namespace tiltjudge
