// Speed never changes a verdict: programs that break a warm mode still get their cold one.

#include "harness/end_to_end/test_support.h"

namespace tiltjudge::testing {
namespace {

class Warm : public EndToEnd {
 protected:
  /// Expects `verdict` both ways, and returns the mode in which the warm run ended.
  std::string mode_for(const std::string& name, const std::string& text,
                       const std::string& verdict) {
    const Judged cold = check(write(name, text), {"--cold", "--boards", "20"});
    EXPECT_EQ(cold.verdict, verdict) << cold.text;
    const Judged warm = check(name);
    EXPECT_EQ(warm.verdict, verdict) << warm.text;
    return warm.mode;
  }
};

/// A tool, a program and its fastest mode.
class WarmLanguage : public EndToEnd, public ::testing::WithParamInterface<Words> {};

TEST_P(WarmLanguage, AnOrdinarySolutionKeepsTheFastestMode) {
  const Words& each = GetParam();
  if (!is_installed(each[0])) GTEST_SKIP() << "no " << each[0];
  const Judged judged = check(write(each[1], accepted(each[1])));
  EXPECT_EQ(judged.verdict, "AC") << judged.text;
  EXPECT_EQ(judged.mode, each[2]);
}

INSTANTIATE_TEST_SUITE_P(, WarmLanguage,
                         ::testing::Values(Words{"gcc", "bfs.c", "snapshot"},
                                           Words{"g++", "bfs.cpp", "snapshot"},
                                           Words{"rustc", "bfs.rs", "snapshot"},
                                           Words{"python3", "bfs.py", "fresh-globals"},
                                           Words{"node", "bfs.js", "fresh-scope"},
                                           Words{"javac", "Bfs.java", "static-reset"}));

TEST_F(Warm, ThreadsFallBackToTheForkServer) {
  const std::string threaded = accepted("bfs.c") + R"(
#include <pthread.h>
static void *idle(void *unused) { return unused; }
__attribute__((constructor)) static void start(void) {
  pthread_t id;
  pthread_create(&id, 0, idle, 0);
  pthread_join(id, 0);
})";
  EXPECT_EQ(mode_for("threaded.c", threaded, "AC"), "fork-server");
}

TEST_F(Warm, InputBeforeTheSnapshotFallsBackToTheForkServer) {
  const std::string early = accepted("bfs.c") + R"(
__attribute__((constructor(101))) static void peek(void) { ungetc(getchar(), stdin); })";
  EXPECT_EQ(mode_for("early.c", early, "AC"), "fork-server");
}

TEST_F(Warm, FileLeftByTheLastBoardIsNotHeldAgainstTheSolution) {
  const std::string littering = accepted("bfs.c") + R"(
__attribute__((constructor)) static void mark(void) { if (!fopen("mark", "wx")) puts("again"); })";
  EXPECT_EQ(mode_for("litter.c", littering, "AC"), "cold");
}

TEST_F(Warm, WriteThatWrecksTheWorkerIsARuntimeError) {
  const std::string wrecking = accepted("bfs.c") + R"(
static int anchor;
__attribute__((destructor)) static void wreck(void) { for (volatile int *at = &anchor;; --at) *at = -1; })";
  mode_for("wreck.c", wrecking, "RE");
}

TEST_F(Warm, StateThatAWorkerCannotResetDoesNotCount) {
  if (!is_installed("python3")) GTEST_SKIP() << "python3 is not installed";
  const std::string leaking = accepted("bfs.py") + R"(
import collections
print(getattr(collections.Counter, "seen", ""))
collections.Counter.seen = "again"
)";
  const Judged judged = check(write("leaking.py", leaking), {"--boards", "0"});
  EXPECT_EQ(judged.verdict, "AC") << judged.text;
  EXPECT_EQ(judged.mode, "cold");
}

TEST_F(Warm, FailureThatAWorkerHidesIsFound) {
  if (!is_installed("python3")) GTEST_SKIP() << "python3 is not installed";
  const std::string two_faced = accepted("bfs.py") + R"(
if "worker.py" not in open("/proc/self/cmdline").read():
    print("only when cold")
)";
  mode_for("two_faced.py", two_faced, "WA");
}

}  // namespace
}  // namespace tiltjudge::testing
