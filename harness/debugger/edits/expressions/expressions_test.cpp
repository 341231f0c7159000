#include "harness/debugger/test_support.h"

namespace tiltjudge::debugger {
namespace {

using ExpressionEdit = WithSource;

TEST_F(ExpressionEdit, ChangesAnOperator) {
  expect_edit(change_operator, "python", "if 0 <= x < n:\n  pass\n", "x < n", "x <= n");
  expect_edit(change_operator, "python", "y = (a + b) * c\n", ") * c", ") + c");
  expect_edit(change_operator, "c", "int main(int n) { if (n = 1) return 1; }", "n = 1", "n == 1");
  expect_edit(change_operator, "c", "int main() { double x = 1; return x / 2 > 1; }", "> 1", ">= 1",
              "%");
}

TEST_F(ExpressionEdit, ChangesANumber) {
  expect_edit(change_number, "python", "print(f'{t + 2}')\n", "t + 2", "t + 1");
  expect_edit(change_number, "javascript", "const f = (a) => a[0] - -1;\n", "-1;", "1;", "[-1]");
  expect_edit(change_number, "c",
              "#define rep(i, n) for (int i = 0; i < n; ++i)\nint main() { rep(d, 3) {} }", "d, 3",
              "d, 4");
}

TEST_F(ExpressionEdit, ChangesALiteral) {
  expect_edit(change_literal, "python", "ok = c == '0'\n", "'0'", "'O'");
  expect_edit(change_literal, "javascript", "let ok = true;\n", "true", "false");
}

TEST_F(ExpressionEdit, ChangesANameForOneOfItsType) {
  expect_edit(change_name, "c", "int main() { int x = 0, y = 0; char* s = 0; return x; }",
              "return x", "return y", "return s");
  expect_edit(change_name, "python", "ys = [x * k for x, k in ps]\n", "x * k", "k * k");
  expect_edit(change_name, "c", "struct P { int x, y; } p;\nint main() { return p.x; }", "p.x",
              "p.y");
}

TEST_F(ExpressionEdit, MakesNoGlobalOfPythonLocal) {
  expect_edit(change_name, "python", "def f(a):\n  b = 1\n  return g\ng = 0\n", "b = 1", "a = 1",
              "g = 1");
}

TEST_F(ExpressionEdit, ChangesACallOfTheLibrary) {
  expect_edit(change_call, "python", "q.pop()\n", "pop()", "pop(0)");
  expect_edit(change_call, "java",
              "class Main { public static void main(String[] a) {\n"
              "  java.util.stream.IntStream.of(1).map(x -> Math.max(x, 2)).sum(); } }",
              "Math.max", "Math.min");
}

TEST_F(ExpressionEdit, Negates) {
  expect_edit(negate, "python", "if a and not b:\n  pass\n", "not b", "b");
  expect_edit(negate, "javascript", "while (q.length) f();\n", "q.length", "!q.length");
}

TEST_F(ExpressionEdit, SwapsOperands) {
  expect_edit(swap_operands, "python", "c = g[x][y]\n", "[x][y]", "[y][x]");
  expect_edit(swap_operands, "python", "f(a, b, end=c)\n", "a, b", "b, a", "c, b");
}

TEST_F(ExpressionEdit, MirrorsNames) {
  expect_edit(mirror_names, "python", "rx, ry, dx, dy = f()\ng(rx + dx, rx + dx)\n", "rx + dx)",
              "ry + dy)");
}

TEST_F(ExpressionEdit, DropsAnOperand) {
  expect_edit(drop_operand, "python", "print(n + 1)\n", "n + 1", "n");
  expect_edit(drop_operand, "javascript", "if (a && b) f();\n", "a && b", "b");
}

TEST_F(ExpressionEdit, OffsetsAValueButNoTarget) {
  expect_edit(offset_by_one, "c++",
              "void step(int& x, int k) { x += k; }\nint main() { int a = 0, b = 0; step(a, b); }",
              "a, b)", "a, b + 1)", "a + 1");
}

TEST_F(ExpressionEdit, WrapsInACall) {
  expect_edit(wrap_in_call, "javascript", "let d = a - b;\n", "a - b", "Math.abs(a - b)");
  expect_edit(wrap_in_call, "python", "best = 9\nx = 1\nbest = x\n", "best = x",
              "best = min(best, x)");
}

TEST_F(ExpressionEdit, ExtendsACondition) {
  expect_edit(extend_condition, "python", "rx, ry, bx, by = f()\nif rx == bx:\n  g()\n",
              "bx:", "bx and ry == by:");
}

TEST_F(ExpressionEdit, UsesASavedValue) {
  expect_edit(use_saved_value, "python", "size = len(q)\nwhile i < len(q):\n  g()\n", "< len(q)",
              "< size");
}

TEST_F(ExpressionEdit, PutsANameForANumberAndTestsAnEdgeCase) {
  expect_edit(change_number, "python", "n = f()\nif g() < 5:\n  h()\n", "< 5", "< n");
  expect_edit(extend_condition, "python", "n = f()\nif n % 5 == 0:\n  h()\n", "== 0",
              "== 0 and n != 0");
}

TEST_F(ExpressionEdit, SuitsAFormatToItsArguments) {
  const std::string head = "#include <stdio.h>\nint main() { long long n; double x; int k; ";
  expect_edit(change_format, "c", head + "scanf(\"%d %f\", &n, &x); }", "%d %f", "%lld %lf");
  expect_edit(change_format, "c", head + "scanf(\"%d\", k); printf(\"%f\", x); }", ", k", ", &k",
              "%lf");
}

TEST_F(ExpressionEdit, SpellsTextAsTheAnswersDo) {
  answers = {"Area of (1.50, 0) is 2.25.\n", "Not Leap Year\n", "17\n"};
  expect_edit(match_answer, "c",
              "#include <stdio.h>\nint main() { printf(\"Area of (%f,0) is %f\\n\", 1., 2.); }",
              "(%f,0) is %f", "(%.2f, 0) is %.2f.", "17");
  expect_edit(match_answer, "python", "print('Not leap', word)\n", "leap", "Leap");
}

TEST_F(ExpressionEdit, Regroups) {
  expect_edit(regroup, "python", "k = m + 1 // 2\n", "m + 1", "(m + 1)");
  expect_edit(regroup, "python", "k = 3 // 2 * n\n", "// 2 * n", "* n // 2");
  expect_edit(regroup, "javascript", "if (a && b || c) f(a + b + c);\n", "b || c", "(b || c)",
              "(b + c)");
}

}  // namespace
}  // namespace tiltjudge::debugger
