#include "harness/debugger/test_support.h"

namespace tiltjudge::debugger {
namespace {

using StateEdit = WithSource;

std::string in_java(const std::string& members, const std::string& body) {
  return "import java.util.*;\nclass Main {\n  " + members +
         "\n  public static void main(String[] words) {\n    " + body + "\n  }\n}\n";
}

TEST_F(StateEdit, ResetsAValueInEachRound) {
  expect_edit(add_reset, "c", "int main() {\n  int sum = 0;\n  for (;;) {\n    sum++;\n  }\n}",
              "    sum++", "    sum = 0;\n    sum++");
}

TEST_F(StateEdit, ResetsATableThatACalledFunctionMarks) {
  const std::string rest =
      "int seen[4][4];\nvoid mark() { seen[1][1] = 1; }\nint main() {\n  for (;;) {\n";
  expect_edit(add_reset, "c", rest + "    mark();\n  }\n}", rest,
              "#include <string.h>\n" + rest + "    memset(seen, 0, sizeof seen);\n");
  expect_edit(add_reset, "c++",
              "#include <vector>\nstd::vector<int> next[4];\nint main() {\n  for (;;) {\n    "
              "next[0].push_back(1);\n  }\n}",
              "    next[0]", "    for (auto&& each : next) each.clear();\n    next[0]");
  expect_edit(add_reset, "python", "seen = set()\ndef f(p):\n  seen.add(p)\n", "  seen.add",
              "  seen.clear()\n  seen.add", "  seen = set()");
  expect_edit(add_reset, "javascript", "const q = [];\nwhile (f()) {\n  q.push(1);\n}\n",
              "  q.push", "  q.length = 0;\n  q.push");
  expect_edit(
      add_reset, "java",
      in_java("static final int[][] A = new int[2][2];", "for (;;) {\n      A[0][0]++;\n    }"),
      "A[0][0]++", "for (var each : A) java.util.Arrays.fill(each, 0);\n      A[0][0]++");
}

TEST_F(StateEdit, ResetsJustBeforeTheFirstUse) {
  expect_edit(add_reset, "python",
              "g: dict = defaultdict(set)\ndef f():\n  n = read()\n  g[n].add(1)\n", "  g[n]",
              "  g.clear()\n  g[n]", "clear()\n  n");
}

TEST_F(StateEdit, ResetsAMemberOnlyWhereItsObjectExists) {
  expect_edit(add_reset, "c",
              "struct P { int n; };\nvoid start() { struct P p; p.n = 0; }\nint main() {\n"
              "  struct P q;\n  q.n = 1;\n  for (;;) {\n    q.n++;\n  }\n}",
              "    q.n++", "    q.n = 1;\n    q.n++", "    p.n = 0");
}

TEST_F(StateEdit, FinishesAClearing) {
  expect_edit(finish_clearing, "c",
              "#include <string.h>\nint a[9];\nint main() { memset(a, 0, 9); }", "0, 9",
              "0, sizeof(a)");
  expect_edit(finish_clearing, "c++",
              "#include <vector>\nstd::vector<int> a;\nint main() { a.resize(9); }", "resize(9)",
              "assign(9, {})");
}

TEST_F(StateEdit, UndoesAStepAfterTheCall) {
  expect_edit(add_undoing, "python", "def f(p):\n  seen[p] = True\n  f(p + 1)\n", "+ 1)\n",
              "+ 1)\n  seen[p] = False\n");
  expect_edit(add_undoing, "python", "g = 0\ndef f(p):\n  a = g\n  b = p\n  f(a)\n", "f(a)\n",
              "f(a)\n  p = b\n", "g = a");
  expect_edit(add_undoing, "javascript", "function f(p) {\n  path.push(p);\n  f(p + 1);\n}\n",
              "+ 1);\n", "+ 1);\n  path.pop();\n");
}

TEST_F(StateEdit, DeepensACopy) {
  expect_edit(deepen_copy, "python", "a = f()\nb = a[:]\n", "a[:]", "[row[:] for row in a]");
  expect_edit(deepen_copy, "python", "a = [[0] * m] * (n + 1)\n", "[[0] * m] * (n + 1)",
              "[[0] * m for _ in range(n + 1)]");
  expect_edit(deepen_copy, "javascript", "const a = f();\nconst b = [...a];\n", "[...a]",
              "a.map((row) => [...row])");
  expect_edit(deepen_copy, "javascript", "const a = [];\na.pop();\nall.push(a);\n", "(a)",
              "([...a])");
  expect_edit(deepen_copy, "java", in_java("", "int[][] a = {}, b = a.clone();"), "a.clone()",
              "java.util.Arrays.stream(a).map(int[]::clone).toArray(int[][]::new)");
  expect_edit(deepen_copy, "c++", "void f(int& a, int& b) { a = b; }\nint main() {}", "int& a",
              "int a", "int b");
  expect_edit(deepen_copy, "c++", "int g;\nint main() { const int& old = g; g++; return old; }",
              "int& old", "int old");
}

TEST_F(StateEdit, WidensATypeWithItsFormats) {
  expect_edit(widen_type, "c",
              "#include <stdio.h>\nint main() {\n  int n = 1;\n  int sum = 0;\n  printf(\"%d %d\", "
              "n, sum);\n}",
              "int sum = 0;\n  printf(\"%d %d", "long long sum = 0;\n  printf(\"%d %lld",
              "long main");
  expect_edit(widen_type, "java", in_java("", "int n = 9; long all = n * n;"), "n * n",
              "(long) n * n");
  expect_edit(widen_type, "c", "int main(int n) { double half = n / 2; }", "n / 2",
              "(double)n / 2");
}

TEST_F(StateEdit, Unshadows) {
  expect_edit(unshadow, "c", "int best;\nint main() { int best = 1; }", "int best = 1", "best = 1");
  expect_edit(unshadow, "python", "best = 0\ndef f(x):\n  best = x\n", "  best = x",
              "  global best\n  best = x");
  expect_edit(unshadow, "python", "for i in a:\n  for i in b:\n    f(i)\n  g(i)\n",
              "i in b:\n    f(i)", "i2 in b:\n    f(i2)");
}

TEST_F(StateEdit, KeysAVisitedSetOnTheWholeState) {
  const std::string loop = "while q:\n  r, b, d = q.pop()\n  if ";
  expect_edit(
      rekey_visited, "python",
      loop + "not seen[r]:\n    seen[r] = 1\n    q.append((r, b, d + 1))\n",
      loop + "not seen[r]:\n",
      "seen_states = set()\n" + loop + "(r, b) not in seen_states:\n    seen_states.add((r, b))\n");
}

}  // namespace
}  // namespace tiltjudge::debugger
