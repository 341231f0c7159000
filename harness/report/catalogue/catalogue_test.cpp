// .ci/check_catalogue.py matches the ids that stand in the source; these are the composed ones.
#include "harness/report/catalogue/catalogue.h"

#include <gmock/gmock.h>

#include <set>

#include "candidates/solver.h"
#include "harness/problems/puzzle/features/features.h"
#include "harness/problems/puzzle/generate/stored.h"
#include "harness/report/catalogue/locale.h"
#include "harness/support/errors.h"

namespace tiltjudge {
namespace {

using testing::EndsWith;

TEST(Catalogue, FillsInEachKindOfArgument) {
  EXPECT_EQ(say("summary.accepted", {{"boards", 1}}), "accepted on 1 board");
  EXPECT_EQ(say("summary.accepted", {{"boards", 13460}}), "accepted on 13,460 boards");
  EXPECT_EQ(say("limit.wall", {{"seconds", 6.0}, {"cpu", 0.5}}),
            "over 6 s of wall time, with only 0.50 s of CPU time");
  EXPECT_EQ(words_for(paragraph({verbatim("{a}."), {}, both({}, verbatim("B."))})), "{a}. B.");
}

TEST(Catalogue, RefusesWhatItCannotSayWhole) {
  EXPECT_THROW(words_for(Message(std::string("no-such-id"))), HarnessError);
  EXPECT_THROW(words_for(Message(std::string("limit.cpu"))), HarnessError);
}

TEST(Catalogue, RecognisesOutsideEnglishByItsClosestForm) {
  const std::string more = "a.in:3: the header says 5 rows, but more follow";
  EXPECT_EQ(words_for(outside(more)), more);
  const InLocale korean(Locale::kKorean);
  EXPECT_EQ(words_for(outside(more)),
            say("outside.board-more-rows", {{"place", "a.in:3"}, {"rows", 5}}));
  EXPECT_EQ(words_for(outside("Is a directory")), "폴더입니다");
  EXPECT_EQ(words_for(outside("news {to} us")), "news {to} us");
}

TEST(Catalogue, SaysTheMessageOfAnyException) {
  const InputError cause = cannot_read("a.c", std::make_error_code(std::errc::is_a_directory));
  const HarnessError fault(Message("error.cannot-cache", {{"cause", message_of(cause)}}));
  EXPECT_EQ(words_for(message_of(fault)),
            "cannot write to the build cache: cannot read a.c: Is a directory");
  EXPECT_EQ(words_for(message_of(std::runtime_error("other"))), "other");
}

TEST(Catalogue, DescribesEveryFeatureDifferently) {
  std::set<std::string> clauses;
  for (const Feature& feature : all_features()) {
    EXPECT_TRUE(clauses.insert(words_for(feature.clause)).second) << feature.name;
    EXPECT_NE(words_for(feature.group), "");
  }
}

TEST(Catalogue, TitlesEveryStoredCaseButNoFile) {
  for (const StoredCase& stored : stored_cases())
    EXPECT_NE(title_of("case", stored.name), stored.name);
  EXPECT_EQ(title_of("case", "rules/mine.in"), "rules/mine.in");
}

TEST(Catalogue, DescribesEveryMistake) {
  for (const Solver& solver : faulty_solvers()) {
    EXPECT_THAT(say("mistake." + std::string(solver.name)), EndsWith("."));
    EXPECT_THAT(say("look-for." + std::string(solver.family)), EndsWith("."));
    EXPECT_NE(title_of("mistake", solver.name), solver.name);
  }
}

}  // namespace
}  // namespace tiltjudge
