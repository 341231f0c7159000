// Counterexamples from the samples alone, and from a written shape.
#include <nlohmann/json.hpp>

#include "harness/end_to_end/test_support.h"
#include "harness/support/text.h"

namespace tiltjudge::testing {
namespace {

using ::testing::AllOf;
using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::IsEmpty;

/// Each of several cases asks for the largest of some numbers.
class FromSamples : public EndToEnd {
 protected:
  void SetUp() override {
    if (!is_installed("python3")) GTEST_SKIP() << "needs python3";
    write("right.py", program("a[0]"));
    write("wrong.py", program("0"));
    write("samples/1.in", "2\n3\n4 -2 4\n4\n-7 1 9 -7\n");
    write("samples/1.out", "4\n9\n");
  }

  static std::string program(const std::string& start, const std::string& more = "") {
    return "for _ in range(int(input())):\n    n = int(input())\n"
           "    a = list(map(int, input().split()))\n" +
           more + "    best = " + start +
           "\n    for x in a:\n        if x > best:\n            best = x\n"
           "    print(best)\n";
  }

  std::string write_shape(const std::string& most = "50") const {
    return write("shape.txt", "t\nrepeat t times:\n  n\n  a[n]\nt = 1\n1 <= n <= " + most +
                                  "\n-99 <= a <= 99\n");
  }

  Ran command(Words words, const Words& inputs = {"--samples", "samples"}) {
    words.insert(words.begin() + 1, {"--reference", "right.py", "--seed", "1"});
    words.insert(words.end(), inputs.begin(), inputs.end());
    return tiltjudge(words);
  }

  nlohmann::json result_of(const std::string& file,
                           const Words& inputs = {"--samples", "samples"}) {
    return command({"check", file, "--boards", "300", "--no-suspects", "--json", "-"}, inputs)
        .json()["results"][0];
  }

  void write_folder() const {
    write("p/correct.py", program("a[0]"));
    write("p/1.in", read_file(path("samples/1.in")));
  }
};

TEST_F(FromSamples, AFailureShrinksToOneCaseAndIsMarkedAsInferred) {
  const Ran ran =
      command({"check", "wrong.py", "--boards", "1000", "--no-suspects", "--json", "-"});
  const nlohmann::json result = ran.json()["results"][0];
  EXPECT_EQ(ran.status, 1);
  EXPECT_EQ(result["counterexample"]["input"], "1\n2\n-1 -1\n");
  EXPECT_EQ(result["counterexample"]["inferred"], true);
  EXPECT_EQ(result["basis"], "inferred-inputs");
  EXPECT_THAT(ran.err, AllOf(HasSubstr("repeat t times:"), HasSubstr("check that the statement")));
  const std::string again = result["reproduce"];
  EXPECT_THAT(shell(again + " --no-suspects").out, HasSubstr("\n1\n2\n-1 -1\n"));
}

TEST_F(FromSamples, APassSaysThatItsInputsWereInferred) {
  const nlohmann::json result = result_of(write("mine.py", program("-99")));
  EXPECT_EQ(result["verdict"], "AC");
  EXPECT_EQ(result["basis"], "inferred-inputs");
  EXPECT_THAT(result["summary"], HasSubstr("inferred"));
  EXPECT_GT(result["distinct_inputs"], 250);
}

TEST_F(FromSamples, AFailureOnASampleIsNoGuess) {
  const nlohmann::json example = result_of(write("mine.py", program("5")))["counterexample"];
  EXPECT_EQ(example["inferred"], false);
  EXPECT_EQ(example["origin"], "samples/1.in");
}

TEST_F(FromSamples, NobodyIsAccusedOnAnInputThatTheReferenceCannotTake) {
  write("mine.py", program("a[0]", "    if n == 5:\n        raise KeyError\n"));
  // The second leaves the rest of the input unread.
  for (const std::string deed : {"raise ValueError", "print(0)\n        break"}) {
    write("right.py", program("a[0]", "    if n == 5:\n        " + deed + "\n"));
    write("right.py",
          replaced(read_file(path("right.py")), "    a = list(map(int, input().split()))\n",
                   "    a = n == 5 or list(map(int, input().split()))\n"));
    const Judged judged =
        check("mine.py", {"--reference", "right.py", "--samples", "samples", "--boards", "30"});
    EXPECT_EQ(judged.verdict, "AC") << judged.text;
    EXPECT_THAT(judged.text, HasSubstr("not counted"));
  }
}

TEST_F(FromSamples, NorOnOneThatTripsItsSanitizers) {
  const auto looks_up = [](const std::string& index) {
    return "#include <stdio.h>\nint seen[6] = {1, 2, 3, 4, 5, 6}, after[9] = {7};\n"
           "int main(void) { int a, b; scanf(\"%d %d\", &a, &b); printf(\"%d\\n\", a + seen[" +
           index + "]); }\n";
  };
  const Judged judged = check(write("mine.c", looks_up("b % 6")),
                              {"--reference", write("right.c", looks_up("b")), "--samples",
                               write("1.in", "3 5\n"), "--boards", "20"});
  EXPECT_EQ(judged.verdict, "AC") << judged.text;
  EXPECT_THAT(judged.text, HasSubstr("not counted"));
}

TEST_F(FromSamples, HowFarTheReferenceReadsSettlesWhichNumberCounts) {
  const std::string sample = write("1.in", "3 3\n70 10 10\n");
  for (const auto& [counter, start] : {std::pair{"n", "\nn a\nb[n]\n"}, {"k", "\na n\nb[n]\n"}}) {
    write("right.c", std::string("#include <stdio.h>\nint main(void) { int n, k, x = 0, sum = 0; "
                                 "scanf(\"%d %d\", &n, &k); while (") +
                         counter + "--) scanf(\"%d\", &x), sum += x; printf(\"%d\\n\", sum); }\n");
    EXPECT_THAT(
        tiltjudge({"gen", "--samples", sample, "--reference", "right.c", "--print-shape"}).out,
        HasSubstr(start));
  }
}

TEST_F(FromSamples, ThePrintedShapeMakesAndValidatesInputs) {
  write("shape.txt", command({"gen", "--print-shape"}).out);
  EXPECT_EQ(tiltjudge({"gen", "--shape", "shape.txt", "--count", "20", "--out", "made"}).status, 0);
  EXPECT_EQ(files_below(path("made")).size(), 20U);
  EXPECT_EQ(tiltjudge({"validate", "--shape", "shape.txt", "made", "samples"}).status, 0);
  const Ran ran = tiltjudge({"validate", "--shape", "shape.txt", write("bad.in", "1\n3\n1 2\n")});
  EXPECT_EQ(ran.status, 1);
  EXPECT_THAT(ran.out, HasSubstr("line 3 does not keep shape.txt:5, `a[n]`"));
}

TEST_F(FromSamples, AWrittenShapeIsNoGuess) {
  const nlohmann::json result = result_of("wrong.py", {"--shape", write_shape()});
  EXPECT_EQ(result["counterexample"]["input"], "1\n1\n-1\n");
  EXPECT_EQ(result["counterexample"]["inferred"], false);
  EXPECT_EQ(result["basis"], "fuzzing");
}

TEST_F(FromSamples, TheLargestInputsNeedNoAnswer) {
  write("right.py", program("a[0]", "    while n > 350:\n        pass\n"));
  const Words inputs{"--shape", write_shape("400")};
  const nlohmann::json crashed =
      result_of(write("mine.py", program("a[0]", "    assert n < 390\n")), inputs);
  EXPECT_EQ(crashed["verdict"], "RE");
  EXPECT_EQ(crashed["counterexample"]["answered"], false);
  EXPECT_EQ(result_of(write("mine.py", program("a[0]")), inputs)["verdict"], "AC");
}

TEST_F(FromSamples, FixAuditAndGradeTakeTheSameInputs) {
  const Ran fixed = command({"fix", write("mine.py", program("a[0]", "    a = a[:n - 1]\n"))});
  EXPECT_EQ(fixed.status, 0) << fixed.err;
  EXPECT_THAT(command({"check", "mine.py"}).out, HasSubstr("mine.py:4:"));
  EXPECT_THAT(fixed.err, AllOf(HasSubstr("Mended"), HasSubstr("inferred")));

  EXPECT_EQ(command({"audit", "samples", "--against", "wrong.py", "--save", "more"}).status, 1);
  const fs::path saved = files_below(path("more")).back();
  EXPECT_THAT(saved.native(), ::testing::EndsWith(".inferred.in"));
  EXPECT_EQ(result_of("wrong.py",
                      {"--samples", "samples", "--cases", "more"})["counterexample"]["inferred"],
            true);

  write("class/kim.py", program("-99"));
  write("class/lee.py", program("0"));
  const nlohmann::json rows =
      command({"grade", "class", "--boards", "600", "--no-suspects", "--json", "-"})
          .json()["results"];
  EXPECT_EQ(rows[0]["score"], 100);
  EXPECT_EQ(rows[1]["verdict"], "WA");
}

TEST_F(FromSamples, AFolderWithNoGeneratorOnlyWarns) {
  write_folder();
  const Judged judged = check("wrong.py", {"--problem", "p", "--boards", "1000"});
  EXPECT_EQ(judged.status, 0);
  EXPECT_EQ(judged.boards, 1);
  EXPECT_THAT(judged.warning_kinds, ElementsAre("inferred-failure"));
  EXPECT_THAT(judged.text,
              AllOf(HasSubstr("passes the one given test"), HasSubstr("only inferred")));
  EXPECT_THAT(check("right.py", {"--problem", "p"}).warning_kinds, IsEmpty());
  write("class/lee.py", program("0"));
  const Ran graded = tiltjudge({"grade", "class", "--problem", "p", "--strict", "--json", "-"});
  EXPECT_EQ(graded.json()["results"][0]["score"], 100);
}

TEST_F(FromSamples, APasteIsReadFromStandardInput) {
  const Ran ran = tiltjudge({"check", "wrong.py", "--reference", "right.py", "--samples", "-",
                             "--seed", "1", "--boards", "1000", "--no-suspects"},
                            "예제 입력 1\r\n2\r\n3\r\n4 -2 4\r\n4\r\n-7 1 9 -7\r\n예제 출력 "
                            "1\r\n4\r\n9\r\n둘 중 큰 수.\r\n");
  EXPECT_EQ(ran.status, 1) << ran.out;
}

TEST_F(FromSamples, WhatCannotWorkIsRefusedWithItsCause) {
  const auto expect_refusal = [](const Ran& ran, const std::string& words) {
    EXPECT_EQ(ran.status, 2) << words;
    EXPECT_THAT(ran.out + ran.err, HasSubstr(words));
  };
  expect_refusal(tiltjudge({"check", "wrong.py", "--samples", "samples"}), "--reference");
  expect_refusal(command({"check", "wrong.py"}, {"--samples", "nowhere"}), "nowhere");
  expect_refusal(command({"check", "wrong.py"}, {"--shape", write_shape("m")}), "shape.txt:6:11");
  expect_refusal(command({"check", "wrong.py"}, {"--shape", write_shape("0")}), "shape.txt:6:");
  expect_refusal(command({"check", "wrong.py"}, {"--shape", write("one.txt", "n\n1 <= n <= 9\n")}),
                 "EOFError");
  write("samples/1.out", "4\n8\n");
  expect_refusal(command({"check", "wrong.py"}), "samples/1.in");
  write("right.py",
        "import sys\ntext = sys.stdin.read()\nassert text == '5\\n17 230 41 9 120\\n'\nprint(1)\n");
  expect_refusal(command({"gen"}, {"--samples", write("odd.in", "5\n17 230 41 9 120\n")}),
                 "\n  |   repeat m times:");
}

}  // namespace
}  // namespace tiltjudge::testing
