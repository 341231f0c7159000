#include "harness/problems/programs/shrink/text_shrinker.h"

#include <rapidcheck/seq/Create.h>
#include <rapidcheck/seq/Transform.h>

#include <algorithm>
#include <unordered_set>

#include "harness/problems/programs/shrink/text_edits.h"

namespace tiltjudge::programs {
namespace {

/// What follows the first failure of a batch was checked in vain, so batches start small.
constexpr std::size_t kFirstBatch = 4;
constexpr std::size_t kLargestBatch = 64;
constexpr std::size_t kBatchBytes = 256 << 10;

using EditsOf = std::function<rc::Seq<TextEdit>(const std::string&)>;

class TextShrinker {
 public:
  TextShrinker(std::string& text, const FirstFailing& first_failing,
               const std::function<bool()>& should_stop)
      : text_(text), first_failing_(first_failing), should_stop_(should_stop) {}

  bool run(const OwnEdits& own_edits) {
    std::vector<EditsOf> kinds(kTextEdits.begin(), kTextEdits.end());
    if (own_edits) {
      kinds.insert(kinds.begin(), [&](const std::string& text) {
        return rc::seq::fromContainer(own_edits(text));
      });
    }
    for (bool gained = true; gained && !should_stop_();) {
      gained = false;
      for (const EditsOf& edits_of : kinds) {
        // After a gain it goes on from the same place, since what came before has just failed.
        for (std::size_t place = 0; advance(edits_of, place);) gained = true;
      }
    }
    return !should_stop_();
  }

 private:
  /// Takes the first edit from `place` on that fails, and moves `place` to it.
  bool advance(const EditsOf& edits_of, std::size_t& place) {
    rc::Seq<TextEdit> edits = rc::seq::drop(place, edits_of(text_));
    for (std::size_t most = kFirstBatch; !should_stop_();
         most = std::min(2 * most, kLargestBatch)) {
      std::vector<std::string> batch;
      std::vector<std::pair<std::size_t, std::size_t>> offered;  // Hashes and places.
      for (std::size_t bytes = 0; batch.size() < most && bytes < kBatchBytes && !should_stop_();) {
        const auto edit = edits.next();
        if (!edit) break;
        ++place;
        std::string text = (*edit)();
        const std::size_t hash = std::hash<std::string>()(text);
        if (!is_simpler_text(text, text_) || !tried_.insert(hash).second) continue;
        offered.emplace_back(hash, place - 1);
        bytes += batch.emplace_back(std::move(text)).size();
      }
      if (batch.empty()) break;
      std::optional<std::string> failing = first_failing_(std::move(batch));
      if (!failing) continue;
      const std::size_t hash = std::hash<std::string>()(*failing);
      for (; offered.back().first != hash; offered.pop_back()) tried_.erase(offered.back().first);
      place = offered.back().second;
      text_ = std::move(*failing);
      return true;
    }
    return false;
  }

  std::string& text_;
  const FirstFailing& first_failing_;
  const std::function<bool()>& should_stop_;
  std::unordered_set<std::size_t> tried_;  ///< Hashes.
};

}  // namespace

bool is_simpler_text(const std::string& one, const std::string& other) {
  return one.size() != other.size() ? one.size() < other.size() : one < other;
}

bool shrink_text(std::string& text, const FirstFailing& first_failing,
                 const std::function<bool()>& should_stop, const OwnEdits& own_edits) {
  return TextShrinker(text, first_failing, should_stop).run(own_edits);
}

}  // namespace tiltjudge::programs
