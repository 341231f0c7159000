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
  bool may_expand(const Node& node) override { return node.tilts <= limit; }
  Answer report(Answer answer) override { return nodes.back().tilts > limit ? Answer{} : answer; }
};

struct LimitAfterTilting : Textbook {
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
  bool may_expand(const Node& /*node*/) override { return ++counter <= limit; }
  Answer report(Answer answer) override {
    return answer.tilts == kImpossible ? answer : Answer{counter, answer.letters};
  }
  int counter = 0;
};

struct GlobalLimit : Textbook {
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
  Answer report(Answer answer) override {
    std::reverse(answer.letters.begin(), answer.letters.end());
    return answer;
  }
};

struct MislabelledPath : Textbook {
  Answer report(Answer answer) override {
    for (char& name : answer.letters) name = letter(order[std::string_view("LRUD").find(name) ^ 2]);
    return answer;
  }
};

}  // namespace

std::vector<Solver> limit_mistakes() {
  return {
      mistake<EleventhTilt>("eleventh-tilt", "It accepts an 11th tilt.",
                            "`count > 10` where a position that has already used 10 tilts is about "
                            "to be tilted again",
                            limited_variants()),
      mistake<WinBeforeLimit>(
          "win-before-limit",
          "It tests for a win before it tests the limit, so some 11-tilt wins slip through.",
          "a `return count` above the `count > 10` test", limited_variants()),
      mistake<LimitAfterTilting>(
          "limit-after-tilting",
          "It tests the limit only after trying a position's tilts, so some 11-tilt wins slip "
          "through.",
          "a limit test below the loop over directions, or below the test for a win",
          limited_variants()),
      mistake<NineTilts>("nine-tilts", "It gives up after 9 tilts, or uses 10 to mean not found.",
                         "`count >= 10` on a count that already includes this tilt, or a best "
                         "answer that starts at 10",
                         limited_variants()),
      mistake<NoLimit>("no-limit", "It has no limit of 10 tilts.",
                       "a search that ends only when its queue is empty", limited_variants()),
      mistake<LimitKept>("limit-kept",
                         "It keeps the limit of 10 tilts in the variant that has none.",
                         "a leftover `count >= 10`", {Variant::kUnbounded}),
      mistake<GlobalCounter>(
          "global-counter",
          "It keeps one tilt counter for the whole search instead of one for each position.",
          "a `count++` for every position taken from the queue"),
      mistake<GlobalLimit>(
          "global-limit",
          "It applies the limit of 10 to the positions it has examined, not to tilts.",
          "a limit tested on one global counter instead of on the position's own count",
          limited_variants()),
      mistake<CountsOneShort>("counts-one-short", "It leaves the winning tilt out of the count.",
                              "`return count` where `count + 1` is meant", counting_variants()),
      mistake<CountsOneOver>("counts-one-over", "It counts one tilt too many.",
                             "a count that starts at 1 and is raised again at the win",
                             counting_variants()),
      mistake<PrintsSentinel<kTiltLimit + 1>>(
          "prints-eleven", "It prints its not-found value, 11, instead of -1.",
          "a best answer that starts at 11 and is printed as it is", {Variant::kCount}),
      mistake<PrintsSentinel<0>>("prints-zero", "It prints 0 instead of -1 when there is no win.",
                                 "an answer that starts at 0 and is never set to -1",
                                 {Variant::kCount, Variant::kUnbounded}),
      mistake<ReversedPath>("reversed-path", "It prints the sequence backward.",
                            "letters collected from the win back to the start and never reversed",
                            {Variant::kPath}),
      mistake<MislabelledPath>("mislabelled-path", "It gives the tilts the wrong letters.",
                               "a string of letters in another order than the table of directions",
                               {Variant::kPath}),
  };
}

}  // namespace tiltjudge::faulty
