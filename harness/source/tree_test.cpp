#include "harness/source/tree.h"

#include <gmock/gmock.h>
#include <gtest/gtest.h>

namespace tiltjudge::source {
namespace {

TEST(Tree, FindsOperatorsBetweenOperandsAndPastComments) {
  const auto tree = Tree::read("a /* - */ += b;", Syntax::kC,
                               "0\tblock\n1\tsimple\tnone\t0\t15\n2\tbinary\tnone\t0\t14\n"
                               "3\tname\tnone\t13\t14\n3\tname\tnone\t0\t1\n");
  const Node& sum = tree->root()[0][0];
  EXPECT_EQ(sum.kind, Kind::kAssign);
  EXPECT_THAT(sum.operators, ::testing::ElementsAre("+="));
  EXPECT_TRUE(sum[0].is_target());
  EXPECT_EQ(sum[1].word, "b");
}

TEST(Tree, LeavesOutWhatDoesNotFit) {
  const auto tree =
      Tree::read("a+b", Syntax::kC,
                 "0\tblock\n1\tsimple\tnone\t0\t3\n2\tbinary\tnone\t0\t3\n"
                 "3\tname\tnone\t0\t2\n3\tname\tnone\t1\t3\n3\tname\tnone\t2\t99\n9\tname\n");
  EXPECT_EQ(tree->nodes().size(), 4U);
  EXPECT_EQ(tree->root()[0][0].kind, Kind::kOther);
  EXPECT_EQ(Tree::read("a", Syntax::kC, "no tree"), nullptr);
}

}  // namespace
}  // namespace tiltjudge::source
