// The Python, JVM and JavaScript workers, against programs built to break them.

#include "harness/run/warm/test_support.h"

namespace tiltjudge::run {
namespace {

constexpr const char* kPython = R"(
import atexit, builtins, io, math, os, sys, threading
word = open("/dev/stdin").read().split()[0]
def dive(depth):
    if depth == 0:
        print("deep")
        exit()
    dive(depth - 1)
if word == "globals":
    print("seen" in globals(), __name__, sys.modules["__main__"].word, len(sys.argv))
    seen = True
if word == "classes":
    import dataclasses, pickle
    @dataclasses.dataclass
    class Cell: row: "int"
    print(pickle.loads(pickle.dumps(Cell(1))))
if word == "modules":
    for module in math, sys, builtins:
        module.runs = getattr(module, "runs", 0) + 1
        print(module.runs)
    math.pi += 1
    print(math.pi)
if word == "builtins":
    real = print
    builtins.print = lambda text: real("[" + text + "]")
if word == "open0": print(open(0).read())
if word == "input": print(input(), sys.stdin.readline(), list(sys.stdin))
if word == "buffer": sys.stdout.buffer.write(sys.stdin.buffer.read())
if word == "raw": os.write(1, os.read(0, os.fstat(0).st_size))
if word == "swapped": sys.stdin = io.StringIO("text"); print(input())
if word == "detached":
    sys.stdout = io.TextIOWrapper(sys.stdout.detach(), encoding="utf-8")
    sys.stderr = io.TextIOWrapper(sys.stderr.detach(), encoding="utf-8")
if word == "atexit": atexit.register(print, "goodbye")
if word == "thread": threading.Timer(0.05, print, ["late"]).start()
if word == "deep": sys.setrecursionlimit(10**5); dive(20000)
if word == "quit": quit()
if word == "sudden": print("kept", flush=True); print("lost"); os._exit(0)
if word == "file": print(open("input.txt").read())
if word == "recursion": dive(20000)
if word == "status": sys.exit(3)
if word == "message": sys.exit("no")
if word == "throw": [][0]
if word == "daemon": threading.Thread(target=threading.Event().wait, daemon=True).start()
while word == "spin": pass
while word == "flood": print("flood" * 99)
if word == "hog": hoard = [b"x" * size for size in range(10**6, 10**7)]
print(word)
)";

constexpr const char* kJavaScript = R"(
const fs = require('fs');
const word = fs.readFileSync('/dev/stdin').toString().trim().split(/\s/)[0];
const lines = () => require('readline').createInterface({ input: process.stdin, output: process.stdout });
const dive = (depth) => (depth === 0 ? process.exit() : dive(depth - 1) + 1);
const antics = {
  globals() { console.log(typeof seen, require.main === module, process.argv.length); seen = 1; },
  shared() { for (const each of [Math, fs, process, Array.prototype]) console.log(each.n = (each.n ?? 0) + 1); },
  zero() { console.log(fs.readFileSync(0, 'utf8'), fs.readFileSync(0).length); },
  chunks() { const some = Buffer.alloc(4); while (fs.readSync(0, some, 0, 4)) fs.writeSync(1, some); },
  readline() {
    const all = [];
    lines().on('line', (line) => all.push(line)).on('close', () => { console.log(all); process.exit(); });
  },
  async awaited() { for await (const line of lines()) console.log('%s!', line); },
  question() { const asker = lines(); asker.question('? ', (line) => { console.log(line); asker.close(); }); },
  events() {
    let text = '';
    process.stdin.setEncoding('utf8').on('data', (more) => (text += more));
    process.stdin.on('end', () => process.stdout.write(text));
  },
  timer() { setTimeout(() => console.log('late'), 5); },
  interval() { setInterval(() => { console.log('once'); process.exit(0); }, 1); },
  atexit() { process.on('exit', () => console.log('goodbye')); },
  deep() { try { dive(50000); } finally { console.log('never'); } },
  file() { console.log(fs.readFileSync('input.txt', 'utf8')); },
  status() { process.exitCode = 3; },
  throw() { null.field; },
  async rejected() { throw new Error('no'); },
  spin() { for (;;); },
  flood() { for (;;) console.log('flood'.repeat(99)); },
  hog() { for (const hoard = []; ; ) hoard.push(Buffer.alloc(1 << 20, 1)); },
};
antics[word]?.();
console.log(word);
)";

constexpr const char* kJava = R"(
package antics;
import java.io.*;
import java.util.*;
class Base { static int inherited = 5; }
class Derived extends Base {}
class Lazy { static final int[] SIZED = new int[Main.word.length()]; static { System.out.println("lazy"); } }
enum Side { LEFT, RIGHT; int uses; }
public class Main {
  static final Scanner IN = new Scanner(System.in);
  static String word = IN.next();
  static final List<Integer> KEPT = new ArrayList<>();
  static long runs;
  static int dive(int depth) { if (depth == 0) System.exit(0); return dive(depth - 1) + 1; }
  public static void main(String[] arguments) throws Exception {
    KEPT.add(1);
    switch (word) {
      case "statics": System.out.println(KEPT + " " + runs++ + Derived.inherited++ + Side.LEFT.uses++); break;
      case "lazy": case "lazier": System.out.println("first"); System.out.println(Lazy.SIZED.length); break;
      case "property": System.out.println(System.setProperty("seen", "yes")); break;
      case "closed": IN.close(); System.out.println("kept"); System.out.close(); break;
      case "unflushed": new PrintWriter(System.out).print("lost"); break;
      case "deep": try { dive(200000); } finally { System.out.println("never"); } break;
      case "halt": Runtime.getRuntime().halt(0); break;
      case "thread": new Thread(null, () -> System.out.println(runs++), "big", 1 << 26).start(); return;
      case "file": System.out.println(new Scanner(new File("input.txt")).nextLine()); break;
      case "status": System.exit(3); break;
      case "throw": KEPT.get(9); break;
      case "spin": for (;;) runs++;
      case "flood": for (;;) System.out.println(new String(new char[999]));
      case "hog": for (List<long[]> hoard = new ArrayList<>();;) hoard.add(new long[1 << 17]);
      default:
    }
    System.out.println(word);
  }
})";

constexpr const char* kInterfaceState = R"(
interface Shared { int[] RUNS = {0}; }
public class Main { public static void main(String[] arguments) { System.out.println(Shared.RUNS[0]++); } })";

constexpr const char* kKotlin = R"(package antics
val word = readLine()!!
var runs = 0
object Tally { val seen = mutableListOf<String>() }
fun main() {
  Tally.seen.add(word)
  println("${runs++} ${Tally.seen}")
  if (word == "exit") kotlin.system.exitProcess(0)
  println(readLine())
})";

const Subject kPythonSubject{"python", "fresh-globals", "antics.py", kPython};
const Subject kPyPySubject{"pypy", "fresh-globals", "antics.py", kPython};
const Subject kNodeSubject{"javascript", "fresh-scope", "antics.js", kJavaScript};
const Subject kResetSubject{"java", "static-reset", "Main.java", kJava};
const Subject kLoaderSubject{"java", "class-loader", "Main.java", kJava};

class SubjectTest : public WarmTest, public testing::WithParamInterface<Subject> {};
class Python : public SubjectTest {};
class Java : public SubjectTest {};
class Managed : public SubjectTest {};
INSTANTIATE_TEST_SUITE_P(Warm, Python, testing::Values(kPythonSubject, kPyPySubject));
INSTANTIATE_TEST_SUITE_P(Warm, Java, testing::Values(kResetSubject, kLoaderSubject));
INSTANTIATE_TEST_SUITE_P(Warm, Managed,
                         testing::Values(kPythonSubject, kNodeSubject, kResetSubject));

TEST_P(Python, BehavesAsCold) {
  PREPARE(GetParam());
  expect_as_cold({"globals", "classes", "modules", "builtins", "open0", "input\nsecond\nthird\n",
                  "buffer", "raw", "swapped", "detached", "atexit", "thread", "deep", "quit",
                  "sudden"});
  expect_as_cold({"recursion", "status", "message", "throw"}, Ending::kCrashed);
  expect_pinned("daemon", {Ending::kWorkerLost});
}

TEST_F(WarmTest, JavaScriptBehavesAsCold) {
  PREPARE(kNodeSubject);
  expect_as_cold({"globals", "shared", "zero", "chunks\n\n", "readline\nsecond\n", "awaited\nlast",
                  "question\nsecond\n", "events", "timer", "interval", "atexit", "deep"});
  expect_as_cold({"status", "throw", "rejected"}, Ending::kCrashed);
}

TEST_P(Java, BehavesAsCold) {
  PREPARE(GetParam());
  expect_as_cold(
      {"statics", "lazy", "lazier", "property", "closed", "unflushed", "deep", "halt", "thread"});
  expect_as_cold({"status", "throw"}, Ending::kCrashed);
}

TEST_F(WarmTest, StateInAnInterfaceNeedsTheClassLoader) {
  PREPARE({"java", "static-reset", "Main.java", kInterfaceState});
  EXPECT_EQ(warm_, nullptr);
  PREPARE({"java", "class-loader", "Main.java", kInterfaceState});
  expect_as_cold({""});
}

TEST_F(WarmTest, KotlinBehavesAsCold) {
  PREPARE({"kotlin", "static-reset", "antics.kt", kKotlin});
  expect_as_cold({"exit\nunread\n", "one\ntwo\n"});
}

TEST_P(Managed, OffersTheInputFile) {
  PREPARE(GetParam(), with_input_file());
  expect_as_cold({"file of some length", "file"});
}

TEST_P(Managed, PinsEachLimitToItsInput) {
  PREPARE(GetParam(), with_limits(0.4, 128));
  expect_pinned("spin", {Ending::kCpuLimit, Ending::kWallLimit});
  expect_pinned("flood", {Ending::kOutputLimit});
  expect_pinned("hog", {Ending::kMemoryLimit, Ending::kWorkerLost});
}

}  // namespace
}  // namespace tiltjudge::run
