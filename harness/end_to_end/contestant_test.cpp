// The contestant's loop: Korean, `try`, `--watch`, and code as people keep it.
#include <csignal>
#include <nlohmann/json.hpp>

#include "harness/end_to_end/test_support.h"
#include "harness/support/text.h"

namespace tiltjudge::testing {
namespace {

using ::testing::AllOf;
using ::testing::ContainsRegex;
using ::testing::HasSubstr;
using ::testing::Not;
using ::testing::StartsWith;

class Contestant : public EndToEnd {
 protected:
  static std::string right() { return accepted("bfs.c"); }
  static std::string eleven() { return accepted("bfs.c", {{"kLimit = 10", "kLimit = 11"}}); }

  /// Three English words in a row.
  static auto has_no_english() {
    return Not(ContainsRegex("(^|[ (])[A-Za-z]?[a-z]+ [a-z]+ [a-z]+[ .,:\n]"));
  }

  const std::string kBoard = "3 5\n#####\n#BRO#\n#####\n";
};

TEST_F(Contestant, SpeaksKoreanByTheEnvironmentWhetherOrNotTheLocaleIsInstalled) {
  const auto says = [&](const std::string& variables) {
    return shell(variables + " tiltjudge check missing.c").err;
  };
  EXPECT_THAT(says("LANG=ko_KR.UTF-8"), AllOf(HasSubstr("없습니다"), has_no_english()));
  EXPECT_THAT(says("LANGUAGE=fr:ko"), HasSubstr("없습니다"));
  EXPECT_THAT(says("LANG=ko_KR.UTF-8 LC_MESSAGES=en_US"), HasSubstr("cannot read"));
  EXPECT_THAT(says("LANGUAGE=ko LC_ALL=C"), HasSubstr("cannot read"));
  EXPECT_THAT(shell("LANG=ko_KR tiltjudge check missing.c --locale en").err,
              HasSubstr("cannot read"));
}

TEST_F(Contestant, TranslatesReportsForProgramsOnlyOnRequest) {
  set_environment("LANG", "ko_KR.UTF-8");
  Words words{"check",    write("a.c", eleven()), "--no-suspects", "--json", "-", "--html",
              "page.html"};
  const Ran ran = tiltjudge(words);
  EXPECT_THAT(ran.err, AllOf(HasSubstr("틀렸습니다"), HasSubstr("원인"), has_no_english()));
  EXPECT_THAT(ran.json()["results"][0]["diagnosis"][0].get<std::string>(), HasSubstr("11th tilt"));
  EXPECT_THAT(read_file(path("page.html")), AllOf(HasSubstr(R"(lang="ko")"), HasSubstr("11번째")));
  words.insert(words.end(), {"--locale", "ko"});
  const nlohmann::json result = tiltjudge(words).json()["results"][0];
  EXPECT_THAT(result["diagnosis"][0].get<std::string>(), HasSubstr("11번째"));
  EXPECT_EQ(result["mistake"], "eleventh-tilt");
}

TEST_F(Contestant, TranslatesHelpAndTheWordsOfLibraries) {
  set_environment("LANG", "ko_KR.UTF-8");
  for (const char* command : {"", "check", "try", "fix", "grade", "audit", "diff", "solve",
                              "validate", "gen", "export", "doctor"})
    EXPECT_THAT(shell(std::string("tiltjudge ") + command + " --help | grep -v tiltjudge").out,
                AllOf(HasSubstr("옵션"), has_no_english()));
  for (const char* line :
       {"check", "check a --bogus", "check a --x --y", "check a --seed", "check a --seed x",
        "diff --exhaustive 5 --time 1", "diff --list", "gen --list"})
    EXPECT_THAT(
        shell(std::string("tiltjudge ") + line + " 2>&1 | sed 's/`[^`]*`//; s/ faulty .*//'").out,
        AllOf(HasSubstr("다"), has_no_english(), Not(HasSubstr("required")),
              Not(HasSubstr("excludes"))));
  for (const std::string& board : Words{
           "", "what\nnow\n", "3 5\n#####\n", kBoard + "#####\n", "3 6\n#####\n#BRO#\n#####\n",
           "2 2\n", "3 5\n#####\n#BRO##\n#####\n", "3 5\n#####\n#BRR#\n#####\n",
           "3 5\n#####\n#BBO#\n#####\n", "3 5\n#####\n#OOR#\n#####\n", "3 5\n#####\n#BR0#\n#####\n",
           "3 5\n#####\n#BR?#\n#####\n", "3 5\n#####\n#BRO.\n#####\n", "3 5\n#####\n#BR.#\n#####\n",
           "3 5\n#####\n#B.O#\n#####\n", "3 5\n#####\n#.RO#\n#####\n", std::string(5000, '#')})
    EXPECT_THAT(tiltjudge({"validate", "-"}, board).out, AllOf(HasSubstr("니다"), has_no_english()))
        << board;
}

TEST_F(Contestant, TriesBoardsAndShowsDebugOutput) {
  write("a.c",
        "#include <stdio.h>\nint main(void) { fputs(\"a\\tb\\nc\", stderr); puts(\"-1\"); }\n");
  const Ran right = tiltjudge({"try", "a.c"}, kBoard);
  EXPECT_EQ(right.status, 0);
  EXPECT_THAT(right.out,
              AllOf(StartsWith("AC "), HasSubstr("actual    -1"), HasSubstr("| a    b\n")));
  const Ran wrong =
      tiltjudge({"try", "a.c", write("two.txt", kBoard + "3 5\n#####\n#ROB#\n#####\n")});
  EXPECT_EQ(wrong.status, 1);
  EXPECT_THAT(wrong.out, AllOf(HasSubstr("WA board 2"), HasSubstr("expected  1")));
  EXPECT_EQ(tiltjudge({"try", "a.c"}, "3 5\n").status, 2);
  EXPECT_EQ(tiltjudge({"try", "-", "two.txt"}, Contestant::right()).status, 0);
}

TEST_F(Contestant, ReadsASourceFromStandardInput) {
  EXPECT_THAT(tiltjudge({"check", "-", "--no-suspects"}, eleven()).out, HasSubstr("11th tilt"));
  EXPECT_EQ(tiltjudge({"check", "-"}, "what is this\n").status, 2);
}

TEST_F(Contestant, WatchesAFileAndTriesTheLastCounterexampleFirst) {
  write("a.c", eleven());
  const pid_t process =
      start({"bash", "-c",
             "exec tiltjudge check a.c --watch --boards 0 --no-suspects --details >log 2>&1"});
  const auto shows = [&](const char* words) {
    return eventually([&] {
      return fs::exists(path("log")) && read_file(path("log")).find(words) != std::string::npos;
    });
  };
  EXPECT_TRUE(shows("Waiting for a.c"));
  write("a.c", eleven() + "// Not yet.\n");
  EXPECT_TRUE(shows("wrong answer on board 1 "));
  write("a.c", right());
  EXPECT_TRUE(shows("passes now"));
  kill(process, SIGINT);
  EXPECT_EQ(finish(process).status, 130);
}

TEST_F(Contestant, JudgesEachProgramOfAPostUnderThePostsLineNumbers) {
  write("posts/a.md", "# 풀이\n```c\n" + right() +
                          "```\n처음 코드\n```\n#include <stdio.h>\nint main() { oops; }\n```\n");
  const nlohmann::json results =
      tiltjudge({"check", "posts/a.md", "--boards", "0", "--json", "-"}).json()["results"];
  ASSERT_EQ(results.size(), 2);
  EXPECT_EQ(results[0]["verdict"], "AC");
  const std::string place = "a.md:" + std::to_string(std::ranges::count(right(), '\n') + 7) + ':';
  EXPECT_THAT(results[1]["message"].get<std::string>(), HasSubstr(place));
  write("posts/b.c", right());
  const Ran folder =
      tiltjudge({"check", "posts", "--boards", "0", "--json", "-", "--junit", "r.xml"});
  EXPECT_EQ(folder.status, 0);
  EXPECT_EQ(folder.json()["skipped"][0]["name"], "posts/a.md");
  EXPECT_THAT(folder.err, HasSubstr("skipped posts/a.md"));
  EXPECT_THAT(read_file(path("r.xml")), HasSubstr("skipped posts/a.md"));
}

TEST_F(Contestant, JudgesAPageAndANotebookAsTheyAreShown) {
  const std::string escaped = replaced(replaced(right(), "&", "&amp;"), "<", "&lt;");
  write("a.html", "<title>Lab 3 (BFS): Kim</title><h1>Lab 3 (BFS): Kim</h1><p>" +
                      replaced(replaced(escaped, "+", "&plus;"), "\n", "<br>") + "</p>");
  const nlohmann::json cell{{"cell_type", "code"}, {"source", "%%writefile a.c\n" + right()}};
  write("a.ipynb", nlohmann::json{{"cells", nlohmann::json::array({cell})}}.dump(1));
  for (const char* file : {"a.html", "a.ipynb"}) EXPECT_EQ(check(file).verdict, "AC") << file;
}

TEST_F(Contestant, RefusesAPostThatIsNestedTooDeep) {
  const std::string brackets(200'000, '[');
  for (const std::string& file : {write("a.ipynb", "{\"cells\":" + brackets),
                                  write("a.html", replaced(brackets, "[", "<div>")),
                                  write("a.md", replaced(brackets, "[", "> "))}) {
    const Ran ran = tiltjudge({"check", file});
    EXPECT_EQ(ran.status, 2) << file;
    EXPECT_THAT(ran.out + ran.err, HasSubstr("nested over 500 levels deep"));
  }
}

TEST_F(Contestant, MendsAPostAndKeepsItsProse) {
  const auto post = [](const char* limit) {
    return "글\n```cpp\n" + accepted("bfs.cpp", {{"blue)) continue", limit}}) + "```\n끝\n";
  };
  const Ran ran =
      tiltjudge({"fix", write("a.md", post("blue)) break")), "--out", "b.md", "--seed", "1"});
  ASSERT_EQ(ran.status, 0) << ran.err;
  EXPECT_EQ(read_file(path("b.md")), post("blue)) continue"));
}

TEST_F(Contestant, CleansAPasteOnlyIfItMust) {
  const Judged pasted =
      check(write("a.c", accepted("bfs.c", {{"int main", "int\u00A0\u200Bmain"}})));
  EXPECT_EQ(pasted.verdict, "AC") << pasted.text;
  EXPECT_EQ(pasted.warning_kinds, Words{"pasted"});
  EXPECT_EQ(check(write("b.c", right() + "// \u00A0\n")).warning_kinds, Words{});
}

TEST_F(Contestant, BuildsFilesThatBelongTogetherAndReadsNoOthers) {
  write("lib/limit.h", "int limit();\n");
  write("lib/limit.cpp", "int limit() { return 10; }\n");
  write("other.h", "");
  const std::string main = "#include \"limit.h\"\n" + accepted("bfs.cpp", {{"< 10", "< limit()"}});
  const Judged alone = check(write("a.cpp", main));
  EXPECT_EQ(alone.verdict, "CE");
  EXPECT_THAT(alone.message, HasSubstr("limit.h is a file of yours"));
  const Judged judged = check("a.cpp", {"--also", "lib"});
  EXPECT_EQ(judged.verdict, "AC") << judged.text;
  EXPECT_EQ(judged.mode, "snapshot");
  EXPECT_EQ(check(write("b.cpp", "#include \"" + path("other.h").string() + "\"\n" + main),
                  {"--also", "lib"})
                .verdict,
            "CE");
}

TEST_F(Contestant, LoadsAModuleAnewForEachBoard) {
  if (!is_installed("python3") || !is_installed("node")) GTEST_SKIP() << "needs python3 and node";
  const Judged python =
      check(write("main.py", "import solve\n"), {"--also", write("solve.py", accepted("bfs.py"))});
  EXPECT_THAT(tiltjudge({"try", "main.py"}, kBoard).out, HasSubstr("--also"));
  EXPECT_EQ(python.verdict + python.mode, "ACfresh-globals") << python.text;
  const Judged node = check(write("main.js", "require('./solve');\n"),
                            {"--also", write("solve.js", accepted("bfs.js"))});
  EXPECT_EQ(node.verdict + node.mode, "ACfresh-scope") << node.text;
}

TEST_F(Contestant, TakesTheVariantFromThePath) {
  const std::string folder = "백준/Gold/13459.\u2005구슬\u2005탈출/";
  write(folder + "it's \x1b.c", right());
  write("백준/Gold/13460.\u2005구슬/a.c", right());
  write("백준/Gold/14502.\u2005연구소/a.c", right());
  const Ran ran = tiltjudge(
      {"check", "백준", "--variant", "auto", "--boards", "0", "--no-suspects", "--json", "-"});
  const nlohmann::json report = ran.json();
  EXPECT_EQ(report["results"][0]["variant"], "possible");
  EXPECT_EQ(report["results"][1]["verdict"], "AC");
  EXPECT_EQ(report["skipped"][0]["reason"], "it is for problem 14502");
  EXPECT_THAT(ran.err, HasSubstr("WA " + folder));
  EXPECT_THAT(
      run({"sh", "-c", report["results"][0]["reproduce"].get<std::string>() + " --no-suspects"})
          .out,
      HasSubstr("WA " + folder));
}

TEST_F(Contestant, JudgesCSharpAndSkipsItInAFolderWithoutItsToolchain) {
  if (!is_installed("dotnet")) GTEST_SKIP() << "needs dotnet";
  write("class/a.cs",
        "namespace _13460 { class P { static void Main() {\n  Console.WriteLine(new "
        "List<int>()[Console.ReadLine().Length]);\n} } }\n");
  find_suspects();
  const Judged judged = check("class/a.cs", {"--budget", "3"});
  EXPECT_EQ(judged.verdict, "RE") << judged.text;
  EXPECT_THAT(judged.text, AllOf(HasSubstr("ArgumentOutOfRangeException"), HasSubstr("P.Main()"),
                                 Not(HasSubstr("Line "))));
  EXPECT_EQ(tiltjudge({"try", write("b.cs", "System.Console.WriteLine(-1);\n")}, kBoard).status, 0);
  write("class/b.c", right());
  const Ran ran = shell("PATH=/usr/bin:/bin; mkdir bin; ln -s /usr/bin/gcc bin; PATH=$PWD/bin " +
                        binary() + " check class --boards 0");
  EXPECT_THAT(ran.out, HasSubstr("skipped class/a.cs: C# needs dotnet"));
}

TEST_F(Contestant, JudgesALanguageThatAFileDescribes) {
  if (!is_installed("ruby")) GTEST_SKIP() << "needs ruby";
  const std::string file = source_path("examples/languages.yaml");
  write("class/a.rb", "require 'set'\nputs(-1)\n");
  EXPECT_EQ(tiltjudge({"try", "class/a.rb", "--languages", file}, kBoard).status, 0);
  EXPECT_EQ(check(write("b.rb", "def (\n"), {"--languages", file}).verdict, "CE");
  fs::copy(file, path("class"));
  EXPECT_THAT(tiltjudge({"check", "class"}).err, HasSubstr("no solution found"));
  EXPECT_THAT(tiltjudge({"check", "class", "--languages", "class/languages.yaml"}).err,
              HasSubstr("lies among the submissions"));
  write("../config/tiltjudge/languages.yaml", read_file(file));
  EXPECT_EQ(check("class", {"--budget", "2"}).verdict, "WA");
}

TEST_F(Contestant, NamesTheFaultOfALanguageFile) {
  for (const auto& [text, fault] : std::vector<std::pair<std::string, std::string>>{
           {"x: {extensions: x, tool: x}", "x: the key 'run' is missing"},
           {"x: {extensions: py, tool: x, run: x}", "'py' belongs to Python"},
           {"x: {extensions: x, tool: x, run: '{oops}'}", "'oops' in braces"},
           {"x: [", "l.yaml"}}) {
    const Ran ran = tiltjudge({"check", "a.x", "--languages", write("l.yaml", text)});
    EXPECT_EQ(ran.status, 2);
    EXPECT_THAT(ran.err, HasSubstr(fault));
  }
}

TEST_F(Contestant, ExplainsCompileErrorsToABeginner) {
  const auto error = [&](const char* name, const std::string& text) {
    return check(write(name, text)).message;
  };
  EXPECT_THAT(error("a.cpp", "#include \"pch.h\"\nint main() {}"),
              HasSubstr("Only Visual Studio and Windows have pch.h"));
  EXPECT_THAT(error("a.c", "#include <stdio.h>\nint main() { int n; scanf_s(\"%d\", &n); }"),
              HasSubstr("Call scanf instead"));
  EXPECT_THAT(error("a.cpp", "int main() { return INT_MAX; }"),
              HasSubstr("INT_MAX needs #include <climits>"));
  EXPECT_THAT(error("a.c", "#include <iostream>\nint main() {}"), HasSubstr("This is C++"));
  const std::string deep = error(
      "a.cpp", "#include <set>\nstruct P {};\nint main() {\n  std::set<P>().insert(P());\n}\n");
  EXPECT_THAT(deep, AllOf(StartsWith("a.cpp:4:"), HasSubstr("operator<"), Not(HasSubstr("/usr/"))));
}

}  // namespace
}  // namespace tiltjudge::testing
