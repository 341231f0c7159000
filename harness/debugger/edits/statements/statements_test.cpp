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

}  // namespace
}  // namespace tiltjudge::debugger
