#include "harness/judge/exclusive_gate.h"

#include <gtest/gtest.h>

#include <latch>
#include <thread>

namespace tiltjudge {
namespace {

TEST(GateThreads, SharedWorkRunsSideBySide) {
  ExclusiveGate gate;
  std::latch inside(3);
  run_on_threads(3, [&](int) { gate.shared([&] { inside.arrive_and_wait(); }); });
  EXPECT_TRUE(inside.try_wait());
}

TEST(GateThreads, ExclusiveWorkRunsAloneAndIsNotStarved) {
  ExclusiveGate gate;
  std::atomic<int> inside = 0;
  std::atomic<bool> done = false;
  const auto visit = [&] {
    const int others = inside++;
    std::this_thread::yield();
    return others + --inside;
  };
  run_on_threads(4, [&](int job) {
    while (job > 0 && !done) gate.shared(visit);
    for (int round = 0; job == 0 && round < 100; ++round) EXPECT_EQ(gate.exclusive(visit), 0);
    done = true;
  });
}

TEST(Gate, ItsClockLeavesOutExclusiveWork) {
  const Stopwatch wall;
  ExclusiveGate gate;
  gate.exclusive([] { return std::this_thread::sleep_for(std::chrono::milliseconds(30)), 0; });
  const double free_seconds = gate.free_seconds();
  EXPECT_GE(wall.seconds() - free_seconds, 0.03);
  EXPECT_TRUE(Budget(gate, 0).is_spent());
  EXPECT_FALSE(Budget(gate, 1e6).is_spent());
}

}  // namespace
}  // namespace tiltjudge
