// Mistakes about the limit of ten tilts, and about counting and reporting tilts.
#include <algorithm>
#include <utility>

#include "candidates/faulty/mistakes.h"

namespace tiltjudge::faulty {
namespace {

struct EleventhTilt : Textbook {
  bool may_expand(const Node& node) override { return node.tilts <= limit; }
};

/// Only the first position past the limit gets as far as the test for a win.
struct WinBeforeLimit : Textbook {
  static constexpr OrderMatters kOrder = OrderMatters::kWhole;
  bool may_expand(const Node& node) override { return node.tilts <= limit; }
  Answer report(Answer answer) override { return nodes.back().tilts > limit ? Answer{} : answer; }
};

struct LimitAfterTilting : Textbook {
  static constexpr OrderMatters kOrder = OrderMatters::kWhole;
  bool may_expand(const Node& node) override { return !std::exchange(done, node.tilts >= limit); }
  bool done = false;
};

struct NineTilts : Textbook {
  bool may_expand(const Node& node) override { return node.tilts < limit - 1; }
};

struct NoLimit : Textbook {
  bool may_expand(const Node& /*node*/) override { return true; }
};

struct LimitKept : Textbook {
  bool may_expand(const Node& node) override { return node.tilts < kTiltLimit; }
};

struct GlobalCounter : Textbook {
  static constexpr OrderMatters kOrder = OrderMatters::kWhole;
  bool may_expand(const Node& /*node*/) override { return ++counter <= limit; }
  Answer report(Answer answer) override {
    return answer.tilts == kImpossible ? answer : Answer{counter, answer.letters};
  }
  int counter = 0;
};

struct GlobalLimit : Textbook {
  static constexpr OrderMatters kOrder = OrderMatters::kWhole;
  bool may_expand(const Node& /*node*/) override { return ++counter <= limit; }
  int counter = 0;
};

struct CountsOneShort : Textbook {
  Answer report(Answer answer) override {
    if (answer.tilts != kImpossible) --answer.tilts;
    return answer;
  }
};

struct CountsOneOver : NineTilts {
  Answer report(Answer answer) override {
    if (answer.tilts != kImpossible) ++answer.tilts;
    return answer;
  }
};

template <int kSentinel>
struct PrintsSentinel : Textbook {
  Answer report(Answer answer) override {
    return answer.tilts == kImpossible ? Answer{kSentinel} : answer;
  }
};

struct ReversedPath : Textbook {
  static constexpr OrderMatters kOrder = OrderMatters::kWhole;
  Answer report(Answer answer) override {
    std::reverse(answer.letters.begin(), answer.letters.end());
    return answer;
  }
};

struct MislabelledPath : Textbook {
  static constexpr OrderMatters kOrder = OrderMatters::kWhole;
  Answer report(Answer answer) override {
    for (char& name : answer.letters) name = letter(order[std::string_view("LRUD").find(name) ^ 2]);
    return answer;
  }
};

}  // namespace

std::vector<Solver> limit_mistakes() {
  return {
      mistake<EleventhTilt>("eleventh-tilt", limited_variants()),
      mistake<WinBeforeLimit>("win-before-limit", limited_variants()),
      mistake<LimitAfterTilting>("limit-after-tilting", limited_variants()),
      mistake<NineTilts>("nine-tilts", limited_variants()),
      mistake<NoLimit>("no-limit", limited_variants()),
      mistake<LimitKept>("limit-kept", {Variant::kUnbounded}),
      mistake<GlobalCounter>("global-counter"),
      mistake<GlobalLimit>("global-limit", limited_variants()),
      mistake<CountsOneShort>("counts-one-short", counting_variants()),
      mistake<CountsOneOver>("counts-one-over", counting_variants()),
      mistake<PrintsSentinel<kTiltLimit + 1>>("prints-eleven", {Variant::kCount}),
      mistake<PrintsSentinel<0>>("prints-zero", {Variant::kCount, Variant::kUnbounded}),
      mistake<ReversedPath>("reversed-path", {Variant::kPath}),
      mistake<MislabelledPath>("mislabelled-path", {Variant::kPath}),
  };
}

}  // namespace tiltjudge::faulty
