#include "harness/debugger/instrument/instrumented_build.h"
#include "harness/debugger/instrument/probes.h"
#include "harness/debugger/test_support.h"

namespace tiltjudge::debugger {
namespace {

class Instrumenting : public WithSource {
 protected:
  /// The instrumented source prints `before`, and with the edit that brings in `code`, `after`.
  void expect_switch(const std::string& language, const std::string& text,
                     const std::string& before, const std::string& code, const std::string& after) {
    if (!load(language, text)) return;
    edits = edits_of(*tree, sites.value());
    const auto edit = std::ranges::find_if(edits, [&](const Edit& each) {
      return patched(text, each.patches).find(code) != std::string::npos;
    });
    ASSERT_NE(edit, edits.end());
    Refused refused;
    build = instrumenter_for(*program)->build(*tree, sites.value(), edits, refused);
    ASSERT_TRUE(build && build->held.contains(edit - edits.begin()));
    EXPECT_EQ(observe({}).output, before);
    EXPECT_EQ(observe({.edit = static_cast<int>(edit - edits.begin())}).output, after);
  }

  Observation observe(const Experiment& experiment) const {
    const std::string input;
    return build->experimenter()->run(experiment, {&input, 1}).at(0);
  }

  std::vector<Edit> edits;
  std::unique_ptr<InstrumentedBuild> build;
};

TEST_F(Instrumenting, TakesMacrosTemplatesLambdasAndBindings) {
  expect_switch("c++", R"(#include <cstdio>
#include <functional>
#include <utility>
#define rep(i, n) for (int i = 0; i < (n); ++i)
#define elif else if
#define FAST std::puts("a"); std::puts("b")
template <class T> T twice(T x) { return x + x; }
constexpr int one() { return 1; }
int main() {
  FAST;
  static_assert(one() == 1);
  auto [sum, step] = std::pair(0, one());
  std::function<int(int)> f = [](int x) { return twice(x); };
  rep(k, 3) if (k == 0) sum += step; elif (k > 0) sum += f(k);
  std::printf("%d\n", sum);
})",
                "a\nb\n7\n", "rep(k, 4)", "a\nb\n13\n");
  if (build) {
    EXPECT_THAT(build->spared, ::testing::IsEmpty());
  }
}

TEST_F(Instrumenting, SwitchesConstantsAndGlobalTables) {
  const std::string text =
      "#include <stdio.h>\n#define N 3\nconst int d[N] = {5, 6, 7};\n"
      "int main(void) { int a[N] = {0}; printf(\"%d %d\\n\", N + a[0], d[1]); }";
  expect_switch("c", text, "3 6\n", "N 4", "4 6\n");
  expect_switch("c", text, "3 6\n", "5, 7, 7", "3 7\n");
}

TEST_F(Instrumenting, TakesComprehensionsDecoratorsAndFStrings) {
  expect_switch("python", R"(import functools
class A:
    @staticmethod
    @functools.lru_cache(None)
    def f(n): return sum(x for x in range(n) if x != 1)
if (t := A.f(4)) < 0: pass
elif t:  # 한글
    print(f"{t + 2} {t}")
)",
                "7 5\n", "{t + 1}", "6 5\n");
}

TEST_F(Instrumenting, TakesStreamsAndSwitches) {
  expect_switch("java", R"(import java.util.stream.IntStream;
public class Main { // 한글 😀
  static final int N = 4;
  static class P { final int x; P(int x) { this.x = x; } }
  static int f(int n) { switch (n) { case N: return 1; default: return 0; } }
  public static void main(String[] words) {
    int a[] = {1}, sum;
    sum = IntStream.range(0, N).filter(x -> x > 1).sum();
    outer: for (int k : a) { if (f(k) > 0) break outer; }
    System.out.println(sum);
  }
})",
                "5\n", "x >= 1", "6\n");
}

TEST_F(Instrumenting, TakesArrowsPatternsAndMissingSemicolons) {
  expect_switch("javascript", R"(const [a, {b}] = [1, {b: 2}] // 한글 😀
class C { get v() { return /['"]/.test(`${a}`) } }
const f = (x) => x * b
;[1, 2].forEach((x) => {
  if (!new C().v) console.log(f(x) + 1)
})
)",
                "3\n5\n", "x + b", "4\n5\n");
}

TEST_F(Instrumenting, AStatementThatRefusesAProbeCostsOnlyItself) {
  expect_switch("c", R"(#include <stdio.h>
#define SIZE 3
#define shown(x) (int)sizeof(struct { char cells[x]; char last : x; })
int main(void) {
  int size = shown(SIZE);
  printf("%d\n", 10 + size);
})",
                "14\n", "11 + size", "15\n");
  if (!build) return;
  ASSERT_EQ(build->spared.size(), 1U);
  EXPECT_EQ((*build->spared.begin())->line, 5);
}

TEST_F(Instrumenting, StopsALoopAndNamesIt) {
  expect_switch("python", "n = 0\nwhile n < 900:\n  n += 1\nprint(n)\n", "900\n", "n <= 900",
                "901\n");
  if (!build) return;
  const Observation seen = observe({.most_ticks = 500, .tracing = Tracing::kFirstVisits});
  EXPECT_TRUE(seen.was_stopped());
  EXPECT_THAT(seen.reached, ::testing::Not(::testing::Contains(sites.value().of(tree->root()[2]))));
  EXPECT_EQ(sites.value().blocks().at(seen.busiest_block)->line, 3);
}

TEST_F(Instrumenting, SwitchesEachOfManyEditsAtOneSite) {
  const std::string c =
      "#include <stdio.h>\nint main(void) {\n  int a = 1, b = 20, c = 300, d = 4000;\n"
      "  for (int i = 0; i < 2; ++i) { int sum = a + b + i; printf(\"%d\\n\", sum + c + d); }\n}";
  const std::string python =
      "a, b, c, d = 1, 20, 300, 4000\nfor k in [0]:\n  for i in range(2):\n    sum = a + b + i\n"
      "    print(sum + c + d)\n";
  for (const auto& [language, text] : {std::pair("c", c), std::pair("python", python)}) {
    expect_switch(language, text, "4321\n4322\n", "a - b + i", "4281\n4282\n");
    if (!build) return;
    for (const auto& [code, output] :
         {std::pair("a + c + i", "4601\n4602\n"), std::pair("a + b - i", "4321\n4320\n"),
          std::pair("d + b + i", "8320\n8321\n"), std::pair("= a + b + i + 1", "4322\n4323\n")}) {
      const auto edit = std::ranges::find_if(edits, [&, code = code](const Edit& each) {
        return patched(tree->text, each.patches).find(code) != std::string::npos;
      });
      ASSERT_NE(edit, edits.end()) << code;
      EXPECT_GT(std::ranges::count(edits, edit->site, &Edit::site), 2 * kLongestChain);
      EXPECT_EQ(observe({.edit = static_cast<int>(edit - edits.begin())}).output, output);
    }
  }
}

TEST_F(Instrumenting, CountsTheSameTicksInALoopsPlainCopy) {
  expect_switch("python",
                "def f():\n  global n\n  for i in range(300):\n    n += 1\n"
                "n = 0\nfor k in range(9000):\n  n += 1\nf()\nprint(n)\n",
                "9300\n", "range(301)", "9301\n");
  if (!build) return;
  for (const Tracing tracing : {Tracing::kNone, Tracing::kFirstVisits}) {
    EXPECT_EQ(observe({.tracing = tracing}).ticks, 8192);
    EXPECT_TRUE(observe({.most_ticks = 9301, .tracing = tracing}).ran_out_of_ticks);
    EXPECT_TRUE(observe({.most_ticks = 9302, .tracing = tracing}).finished());
  }
}

class Probing : public Instrumenting {
 protected:
  /// Each source queues (k, 7) for k from 0 to 2, and prints what its last test says of 1 > 2.
  void expect_probes(const std::string& language, const std::string& text) {
    if (!load(language, text)) return;
    edits = probes_of(*tree, sites.value());
    Refused refused;
    build = instrumenter_for(*program)->build(*tree, sites.value(), edits, refused);
    ASSERT_TRUE(build);
    const auto last = [&](Purpose purpose) {
      return static_cast<int>(edits.rend() - std::ranges::find(edits.rbegin(), edits.rend(),
                                                               purpose, &Edit::purpose)) -
             1;
    };
    const std::vector<Sighting> seen =
        observe({.edit = last(Purpose::kWatch), .argument = 2}).sightings;
    ASSERT_EQ(seen.size(), 2U);
    EXPECT_THAT(seen[1].values, ::testing::ElementsAre(1, 7));
    EXPECT_EQ(observe({.edit = last(Purpose::kForce), .argument = 3}).output, "yes\n");
    EXPECT_EQ(observe({.edit = last(Purpose::kForce), .argument = 4}).output, "");
  }
};

TEST_F(Probing, WatchesAndForcesC) {
  expect_probes("c", R"(#include <stdio.h>
struct P { int a, b; } q[9];
int main(void) {
  int tail = 0;
  for (int k = 0; k < 3; k++) { struct P p = {k, 7}; q[tail++] = p; }
  if (1 > 2) puts("yes");
})");
}

TEST_F(Probing, WatchesAndForcesJava) {
  expect_probes("java", R"(public class Main {
  static class P { int a, b; P(int a, int b) { this.a = a; this.b = b; } }
  public static void main(String[] words) {
    java.util.List<P> q = new java.util.ArrayList<>();
    for (int k = 0; k < 3; k++) { P p = new P(k, 7); q.add(p); }
    if (1 > 2) System.out.println("yes");
  }
})");
}

TEST_F(Probing, WatchesAndForcesScripts) {
  expect_probes("python",
                "q = []\nlen = 7\nfor k in range(3):\n  p = k, [len]\n  q.append(p)\nif 1 > 2:\n  "
                "print('yes')\n");
  expect_probes("javascript",
                "const q = [];\nfor (let k = 0; k < 3; k++) { const p = {k, b: 7}; q.push(p); }\n"
                "if (1 > 2) console.log('yes');\n");
}

}  // namespace
}  // namespace tiltjudge::debugger
