#include "harness/debugger/test_support.h"

namespace tiltjudge::debugger {
namespace {

using AddedStatement = WithSource;

TEST_F(AddedStatement, IsAMirrorImage) {
  expect_edit(add_mirror_image, "python", "rx, ry, dx, dy = f()\nif a:\n  rx -= dx\n", "rx -= dx\n",
              "rx -= dx\n  ry -= dy\n");
}

TEST_F(AddedStatement, IsTheNeighbourOfALookAlike) {
  expect_edit(add_neighbour, "python",
              "up = down = 0\nif a:\n  f(up)\n  up += 1\nif b:\n  f(down)\n", "f(down)\n",
              "f(down)\n  down += 1\n");
}

TEST_F(AddedStatement, IsAMark) {
  expect_edit(add_mark, "python", "if p not in seen:\n  f(p)\n", "  f(p)", "  seen.add(p)\n  f(p)");
  expect_edit(add_mark, "javascript", "for (;;) {\n  if (seen[p]) continue;\n}\n", "continue;",
              "continue;\n  seen[p] = true;");
}

TEST_F(AddedStatement, IsARepeatedCall) {
  expect_edit(add_repeat, "python", "roll(red)\nroll(blue)\n", "roll(blue)\n",
              "roll(blue)\nroll(red)\n");
}

TEST_F(AddedStatement, ChangesWhatNeverChanges) {
  expect_edit(add_change, "python", "steps = 0\nk = 0\nwhile f():\n  k += 2\n", "k += 2\n",
              "k += 2\n  steps += 1\n", "k += 1");
}

TEST_F(AddedStatement, IsAnEnding) {
  expect_edit(add_ending, "python", "for x in a:\n  if x:\n    f()\n", "f()\n", "f()\n    break\n",
              "return");
  expect_edit(add_ending, "python", "if a:\n  print(n)\n", "print(n)\n", "print(n)\nprint(-1)\n");
}

TEST_F(AddedStatement, IsASpecialCase) {
  expect_edit(add_special_case, "c", "int f(int n) {\n  return n;\n}\nint main() {}", "  return n",
              "  if (n <= 1) return 0;\n  return n");
  expect_edit(add_special_case, "python", "a = 1\nb = a - 2\n", "- 2\n", "- 2\nif b < 0: b = 0\n");
}

TEST_F(AddedStatement, EndsAString) {
  expect_edit(add_terminator, "c",
              "int main() {\n  char s[9];\n  int n = 0;\n  while (n < 3) s[n++] = 'a';\n}",
              "'a';\n", "'a';\n  s[n] = '\\0';\n");
}

}  // namespace
}  // namespace tiltjudge::debugger
