#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "harness/serve/fair_queue.h"
#include "harness/serve/guards.h"

namespace tiltjudge::serve {
namespace {

TEST(FairQueue, LetsOwnersTakeTurns) {
  FairQueue queue(10);
  for (const char* item : {"a1", "a2", "a3", "b1", "b2", "c1"}) queue.add(item, {item, 1});
  EXPECT_EQ(queue.place_of("c1"), 3);
  std::vector<std::string> taken;
  while (!queue.empty()) taken.push_back(queue.take());
  EXPECT_THAT(taken, ::testing::ElementsAre("a1", "b1", "c1", "a2", "b2", "a3"));
}

TEST(FairQueue, StarvesNobodyForNewcomers) {
  FairQueue queue(10);
  for (const char* item : {"a1", "a2", "a3"}) queue.add(item, "a");
  for (int turn = 0; turn < 6; ++turn) {
    queue.add(std::to_string(turn), std::to_string(turn));
    queue.take();
  }
  EXPECT_EQ(queue.place_of("a3"), 0);
}

TEST(FairQueue, WhenFullRefusesWhoeverHasMost) {
  FairQueue queue(2);
  EXPECT_EQ(queue.add("a1", "a"), std::nullopt);
  EXPECT_EQ(queue.add("a2", "a"), std::nullopt);
  EXPECT_EQ(queue.add("a3", "a"), "a3");
  EXPECT_EQ(queue.add("b1", "b"), "a2");
  EXPECT_EQ(queue.add("c1", "c"), "c1");
}

TEST(Guards, KnowTheSecretOnlyAsAWholeFirstPart) {
  for (const char* path : {"/abcd", "/abcd/", "/abcd/jobs"})
    EXPECT_TRUE(holds_secret(path, "abcd")) << path;
  for (const char* path : {"", "/", "/abc", "/abce/", "/abcde/", "/x/abcd/", "xabcd"})
    EXPECT_FALSE(holds_secret(path, "abcd")) << path;
}

TEST(Guards, TakeNumbersOnlyWhereTheNetworkIsLetIn) {
  for (const char* host :
       {"localhost", "LocalHost:80", "127.0.0.1:1", "[::1]:80", "Lab.Example:80"})
    EXPECT_TRUE(is_own_host(host, "127.0.0.1", {"lab.example"})) << host;
  for (const char* host : {"", "other.example", "localhost.example", "127.0.0.1.example",
                           "localhost:80@other.example", "[::1].example"})
    EXPECT_FALSE(is_own_host(host, "0.0.0.0", {"lab.example"})) << host;
  EXPECT_FALSE(is_own_host("192.0.2.7:80", "127.0.0.1", {}));
  EXPECT_TRUE(is_own_host("192.0.2.7:80", "0.0.0.0", {}));
}

TEST(Guards, TakeAnOriginOnlyOfTheSameHostAndPort) {
  EXPECT_TRUE(is_same_origin("http://localhost:80", "localhost:80"));
  for (const char* origin : {"null", "http://localhost:81", "http://localhost:80.example"})
    EXPECT_FALSE(is_same_origin(origin, "localhost:80")) << origin;
}

}  // namespace
}  // namespace tiltjudge::serve
