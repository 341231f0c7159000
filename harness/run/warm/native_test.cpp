// The snapshot and the fork server, against programs built to break them.

#include "harness/run/warm/test_support.h"

namespace tiltjudge::run {
namespace {

constexpr const char* kC = R"(
#include <fcntl.h>
#include <fenv.h>
#include <pthread.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <unistd.h>
#define IS(name) (strcmp(word, name) == 0)
char word[32];
int zeroed, preset = 7, table[10000000];
__thread int local = 3;
void goodbye(void) { puts("goodbye"); }
void *in_thread(void *unused) { puts("thread"); return unused; }
int dive(int depth) {
  volatile char frame[200];
  frame[0] = 1;
  if (depth == 0) { puts("deep"); exit(0); }
  return dive(depth - 1) + frame[0];
}
__attribute__((noinline)) int far_local(void) {
  volatile int unset[50000];
  return unset[100]++;
}
int main(void) {
  scanf("%31s", word);
  if (IS("globals")) printf("%d %d %d %d\n", zeroed++, preset++, local++, rand());
  if (IS("rounding")) { printf("%.0f\n", preset / 3.0); fesetround(FE_UPWARD); }
  if (IS("heap")) printf("%d\n", ((volatile int *)malloc(90000))[20000]++);
  if (IS("stack")) printf("%d\n", far_local());
  if (IS("sparse")) printf("%d\n", table[9999999]++ + table[5000000]++);
  if (IS("dense")) for (int at = 0; at < 10000000; at += 500) zeroed += table[at]++;
  if (IS("atexit")) atexit(goodbye);
  if (IS("deep")) dive(200000);
  if (IS("unflushed")) { printf("lost"); _exit(0); }
  if (IS("reread")) { rewind(stdin); printf("%c\n", getchar()); fclose(stdin); }
  if (IS("size")) { struct stat file; fstat(0, &file); printf("%ld\n", (long)file.st_size); }
  if (IS("stderr")) fputs("noise", stderr);
  if (IS("status")) return 3;
  if (IS("null")) *(volatile int *)0 = 1;
  if (IS("abort")) abort();
  if (IS("wild")) for (volatile int *at = &preset;; ++at) *at = -1;
  if (IS("bottomless")) dive(-1);
  if (IS("spin")) for (;;) ++*(volatile int *)&zeroed;
  if (IS("sleep")) sleep(60);
  if (IS("flood")) for (;;) puts("flood");
  if (IS("hog")) for (;;) { char *volatile block = malloc(1 << 20); memset(block, 1, 1 << 20); }
  if (IS("thread")) { pthread_t id; pthread_create(&id, 0, in_thread, 0); pthread_join(id, 0); }
  if (IS("pause")) printf("%d\n", system("pause") != 0);
  if (IS("fork")) { int child = fork(); if (child == 0) _exit(0); printf("%d\n", child > 0); }
  if (IS("share")) printf("%d\n", mmap(0, 9, 3, MAP_SHARED | MAP_ANONYMOUS, -1, 0) != MAP_FAILED);
  if (IS("litter")) printf("%d\n", open("note", O_CREAT | O_EXCL, 0600) >= 0);
  if (IS("file")) { freopen("input.txt", "r", stdin); printf("%c\n", getchar()); }
  if (zeroed > 1) puts("stale");
  puts(word);
})";

constexpr const char* kCpp = R"(
#include <iostream>
#include <vector>
std::string word = [] { std::string text; std::cin >> text; return text; }();
struct Last { ~Last() { std::cout << word << '\n'; } } last;
int count() { static std::vector<int> calls; calls.push_back(1); return calls.size(); }
int main() {
  if (word == "unsynced") { std::ios::sync_with_stdio(false); std::cin.tie(nullptr); }
  if (word == "hex") std::cout << std::hex;
  if (word == "caught") try { throw 5; } catch (int thrown) { std::cout << thrown; }
  if (word == "uncaught") throw 5;
  std::cout << count() + 10 << std::cin.eof();
})";

// Tries to fork at the earliest moment that a program can.
constexpr const char* kEarlyFork = R"(
#include <stdio.h>
#include <unistd.h>
int child;
void early(void) { if ((child = fork()) == 0) _exit(0); }
__attribute__((section(".preinit_array"), used)) void (*hook)(void) = early;
int main(void) { puts(child < 0 ? "refused" : "forked"); })";

constexpr const char* kGo = R"(package main
import "fmt"
var runs int
func main() {
  var word string
  fmt.Scan(&word)
  done := make(chan int)
  go func() { runs++; done <- runs }()
  if word == "panic" { panic(word) }
  fmt.Println(word, <-done)
})";

Subject c_in(const std::string& mode) { return {"c", mode, "antics.c", kC}; }

class Native : public WarmTest, public testing::WithParamInterface<const char*> {};
INSTANTIATE_TEST_SUITE_P(Warm, Native, testing::Values("snapshot", "fork-server"),
                         [](const auto& info) { return info.index == 0 ? "Snapshot" : "Fork"; });

TEST_P(Native, LeavesNoStateBehind) {
  PREPARE(c_in(GetParam()));
  expect_as_cold({"globals", "rounding", "heap", "stack", "sparse", "dense", "atexit", "deep",
                  "unflushed", "reread", "size", "stderr"});
}

TEST_P(Native, RunsConstructorsAndDestructorsEachTime) {
  PREPARE({"c++", GetParam(), "antics.cpp", kCpp});
  expect_as_cold({"unsynced", "hex", "plain\n", "caught"});
  expect_as_cold({"uncaught"}, Ending::kCrashed);
}

TEST_P(Native, ShowsCrashes) {
  PREPARE(c_in(GetParam()));
  expect_as_cold({"status", "null", "abort"}, Ending::kCrashed);
  expect_pinned("null", {Ending::kCrashed});
  expect_pinned("wild", {Ending::kCrashed, Ending::kWorkerLost});
}

TEST_P(Native, PinsEachLimitToItsInput) {
  PREPARE(c_in(GetParam()), with_limits(0.7, 32));
  expect_pinned("spin", {Ending::kCpuLimit, Ending::kWallLimit});
  expect_pinned("sleep", {Ending::kWallLimit});
  expect_pinned("flood", {Ending::kOutputLimit});
  expect_pinned("hog", {Ending::kMemoryLimit, Ending::kWorkerLost});
  expect_pinned("bottomless", {Ending::kMemoryLimit, Ending::kWorkerLost});
  expect_pinned("dense", {Ending::kMemoryLimit, Ending::kWorkerLost});
}

TEST_F(WarmTest, SnapshotStaysRightOverManyBatches) {
  PREPARE(c_in("snapshot"));
  const std::string expected = run_cold("globals").output;
  EXPECT_THAT(run_warm(Inputs(10000, "globals")),
              testing::Each(testing::Field(&Outcome::output, expected)));
}

TEST_F(WarmTest, SnapshotGivesUpOnWhatItCannotUndo) {
  PREPARE(c_in("snapshot"));
  for (const char* antic : {"thread", "pause", "share", "litter"}) {
    expect_pinned(antic, {Ending::kWorkerLost});
  }
}

TEST_F(WarmTest, ForkedChildIsConfinedLikeAColdRun) {
  PREPARE(c_in("fork-server"));
  expect_as_cold({"thread", "pause", "fork", "share"});
  EXPECT_EQ(run_warm({"fork"})[0].output, "0\nfork\n");
}

TEST_F(WarmTest, ForkServerRunsNoSolutionCodeItself) {
  PREPARE({"c", "fork-server", "early.c", kEarlyFork});
  EXPECT_EQ(run_warm({""})[0].output, "refused\n");
}

TEST_F(WarmTest, FileLeftBehindVoidsTheBatch) {
  PREPARE(c_in("fork-server"));
  EXPECT_EQ(run_warm({"litter"})[0].ending, Ending::kWorkerLost);
  EXPECT_EQ(run_warm({"after"})[0].output, "after\n");
}

TEST_F(WarmTest, InputFileGoesToTheForkServer) {
  PREPARE(c_in("snapshot"), with_input_file());
  EXPECT_EQ(warm_, nullptr);
  PREPARE(c_in("fork-server"), with_input_file());
  expect_as_cold({"file", " file"});
}

TEST_F(WarmTest, ForkServerRunsGo) {
  PREPARE({"go", "fork-server", "antics.go", kGo});
  expect_as_cold({"one", "two"});
  expect_as_cold({"panic"}, Ending::kCrashed);
}

TEST_F(WarmTest, ForkServerDeclinesADynamicExecutable) {
  Build result = build("/bin/cat", {});
  EXPECT_EQ(std::get<0>(result)->warm_runner("fork-server"), nullptr);
}

}  // namespace
}  // namespace tiltjudge::run
