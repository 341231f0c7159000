#include "harness/debugger/test_support.h"

namespace tiltjudge::debugger {
namespace {

using StatementEdit = WithSource;

TEST_F(StatementEdit, ChangesAJump) {
  expect_edit(change_jump, "python", "for x in a:\n  break\n", "break", "continue");
  expect_edit(change_jump, "python", "def f():\n  if a:\n    return 0\n  return -1\n", "return 0",
              "return -1", "break");
}

TEST_F(StatementEdit, ChangesAKeyword) {
  expect_edit(change_keyword, "python", "if a:\n  f()\nelif b:\n  g()\n", "elif", "if");
  expect_edit(change_keyword, "javascript", "if (a) f();\nif (b) g();\n", "if (b)", "else if (b)");
}

TEST_F(StatementEdit, GrowsAnArray) {
  expect_edit(grow_array, "c", "char g[10][10];\nint main() {}", "[10][10]", "[11][11]");
}

TEST_F(StatementEdit, InitialisesALocalVariable) {
  expect_edit(initialise, "c", "int all;\nint main() { int sum, seen[4]; }", "sum,", "sum = 0,",
              "all = 0");
}

TEST_F(StatementEdit, RemovesAStatementWithItsGuardAndPrintsTogether) {
  expect_edit(remove_statement, "python", "if a:\n  x = 1  # why\ny = 2\n",
              "if a:\n  x = 1  # why\n", "");
  expect_edit(remove_statement, "python", "print(a)\nprint(b)\nprint(c)\n", "print(a)\nprint(b)\n",
              "");
  expect_edit(remove_statement, "python", "a = 1; b = 2\n", "; b = 2", "");
}

TEST_F(StatementEdit, MovesAStatementAndAddsBracesForIt) {
  expect_edit(move_statement, "javascript", "if (a)\n  f();\ng();\n", "if (a)\n  f();\ng();\n",
              "if (a) {\n  f();\n  g();\n}\n");
  expect_edit(move_statement, "c", "int main() {\n  int a = 0;\n  a++;\n  a--;\n}", "a++;\n  a--;",
              "a--;\n  a++;", "{\n  a");
}

TEST_F(StatementEdit, ReordersBranches) {
  expect_edit(reorder_branches, "python", "if red:\n  win()\nelif blue:\n  lose()\n",
              "red:\n  win()\nelif blue:\n  lose()", "blue:\n  lose()\nelif red:\n  win()");
}

TEST_F(StatementEdit, DropsAGuardAndEmptiesABranch) {
  expect_edit(drop_guard, "python", "if a:\n  f()\n  g()\nh()\n", "if a:\n  f()\n  g()",
              "f()\ng()");
  expect_edit(remove_statement, "python",
              "while a:\n  if b:\n    f()\n    break\n  else:\n    g()\n", "f()\n    break",
              "pass");
}

TEST_F(StatementEdit, ShiftsALoopOrTurnsItRound) {
  const std::string text = "for (let i = 0; i < n; i++) f(i);\n";
  expect_edit(shift_loop, "javascript", text, "0; i < n", "1; i <= n");
  expect_edit(shift_loop, "javascript", text, "0; i < n; i++", "n - 1; i >= 0; i--");
}

TEST_F(StatementEdit, MakesOneChangeInEveryCopy) {
  expect_edit(change_operator, "python", "if a > b:\n  f()\nif c > d and e:\n  g()\n",
              "a > b:\n  f()\nif c > d", "a >= b:\n  f()\nif c >= d");
}

TEST_F(StatementEdit, FindsTheCopyThatDisagrees) {
  const auto block = [](const std::string& name, const std::string& step, const std::string& last) {
    return "def " + name + "(g, y, x):\n  while g[y][" + step + "] == 0:\n    f(y, x)\n  if g[y][" +
           step + "] == 1:\n    return y\n  if g[y][" + last + "] == 2:\n    return x\n";
  };
  const std::string right = block("right", "x + 1", "x + 1");
  if (!load("python", right + block("left", "x - 1", "x + 1"))) return;
  const std::vector<Edit> edits = edits_by(match_copies);
  ASSERT_EQ(edits.size(), 1U);
  EXPECT_EQ(patched(tree->text, edits[0].patches), right + block("left", "x - 1", "x - 1"));
  EXPECT_EQ(edits[0].cause.id(), "cause.copy");
  ASSERT_TRUE(load("python", right + block("left", "x - 1", "x - 1")));
  EXPECT_THAT(edited_by(match_copies), ::testing::IsEmpty());
}

}  // namespace
}  // namespace tiltjudge::debugger
