// The harness's side of the protocol, against replies that no honest worker would store.

#include <cstring>

#include "harness/run/warm/exchange.h"
#include "harness/run/warm/protocol.h"
#include "harness/run/warm/test_support.h"

namespace tiltjudge::run {
namespace {

using testing::ElementsAre;
using testing::Field;
using testing::IsEmpty;

class WarmReplies : public testing::Test {
 protected:
  WarmReplies() { exchange_.post(Inputs{"a", "b", "c"}); }

  void store(ReplyHeader header, std::string_view output = "") {
    char* place = exchange_.reply_file().bytes().data() + used_;
    std::memcpy(place, &header, sizeof header);
    used_ += sizeof header + output.copy(place + sizeof header, output.size());
  }

  Exchange exchange_{Limits{}};
  std::size_t used_ = 0;
};

TEST_F(WarmReplies, EndAtTheFirstThatIsMissing) {
  store({1, kReplyFinished, 2}, "ok");
  store({3, kReplyFinished, 0});
  EXPECT_THAT(exchange_.replies(), ElementsAre(Field(&Outcome::output, "ok")));
}

TEST_F(WarmReplies, EndAtTheFirstFailure) {
  store({1, kReplyCrashed, 0});
  store({2, kReplyFinished, 0});
  EXPECT_THAT(exchange_.replies(), ElementsAre(Field(&Outcome::ending, Ending::kCrashed)));
}

TEST_F(WarmReplies, NeverOutnumberTheInputs) {
  for (std::uint32_t serial = 1; serial < 9; ++serial) store({serial, kReplyFinished, 0});
  EXPECT_EQ(exchange_.replies().size(), 3);
}

TEST_F(WarmReplies, FromTheLastBatchDoNotCount) {
  store({1, kReplyFinished, 0});
  exchange_.post(Inputs{"d"});
  EXPECT_THAT(exchange_.replies(), IsEmpty());
}

TEST_F(WarmReplies, AreLostIfTheSizeIsImpossible) {
  store({1, kReplyFinished, 0xFFFFFFFF});
  EXPECT_THAT(exchange_.replies(), ElementsAre(Field(&Outcome::ending, Ending::kWorkerLost)));
}

TEST_F(WarmReplies, AreLostIfTheStatusIsUnknown) {
  store({1, 99, 0});
  EXPECT_THAT(exchange_.replies(), ElementsAre(Field(&Outcome::ending, Ending::kWorkerLost)));
}

// A solution shares its process with the worker, and so can reach the worker's descriptors.
constexpr const char* kMeddler = R"(
import os, time
word = input()
if word == "die": os.kill(os.getpid(), 9)
if word == "close": os.close(4)
if word == "shrink": os.ftruncate(4, 0)
if word == "half-word": os.write(6, b"x"); time.sleep(60)
if word == "slow": time.sleep(0.05)
print(word)
)";

TEST_F(WarmTest, BrokenWorkerIsRestarted) {
  PREPARE({"python", "fresh-globals", "meddler.py", kMeddler});
  for (const char* antic : {"die", "close", "half-word"}) {
    expect_pinned(antic, {Ending::kWorkerLost});
  }
  expect_pinned("shrink", {Ending::kCrashed});
}

TEST_F(WarmTest, SlowProgramAnswersAPrefix) {
  PREPARE({"python", "fresh-globals", "meddler.py", kMeddler});
  EXPECT_THAT(warm_->run(Inputs(1024, "slow")), ElementsAre(Field(&Outcome::output, "slow\n")));
}

TEST_F(WarmTest, InputTooLargeForABatchIsLeftToAColdRun) {
  PREPARE({"python", "fresh-globals", "meddler.py", kMeddler});
  expect_pinned(std::string(2 << 20, 'x'), {Ending::kWorkerLost});
}

}  // namespace
}  // namespace tiltjudge::run
