// What scripts and programs may rely on. The files in released/ were written by commit 7785d37,
// and those in released/57c9a5d/ by that commit. They never change.
#include <nlohmann/json.hpp>
#include <set>

#include "harness/end_to_end/test_support.h"
#include "harness/support/text.h"

namespace tiltjudge::testing {
namespace {

using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::IsEmpty;
using ::testing::IsSupersetOf;
using ::testing::StartsWith;
using Released = EndToEnd;

std::string released(const std::string& name) {
  return source_path("harness/end_to_end/released/" + name);
}

Words words_of(const std::string& text) {
  const auto tokens = split_tokens(text);
  return {tokens.begin(), tokens.end()};
}

/// Such as "/results/0/counterexample/board: string", for every value but later items of a list.
void add_keys(const nlohmann::json& value, const std::string& path, std::set<std::string>& keys) {
  keys.insert(path + ": " + value.type_name());
  if (!value.is_structured()) return;
  for (const auto& [key, item] : value.items()) {
    add_keys(item, (path + '/').append(key), keys);
    if (value.is_array() && path != "/results") break;
  }
}

std::set<std::string> keys_of(const nlohmann::json& report) {
  std::set<std::string> keys;
  add_keys(report, "", keys);
  return keys;
}

/// A change of the generators changes these on purpose. Nothing else may.
TEST_F(Released, ASeedGivesTheBoardsOfItsSignature) {
  const auto signature = [&](const std::string& variant) {
    return shell("tiltjudge gen --seed 1 --count 20000 --variant " + variant + " | sha256sum")
        .out.substr(0, 16);
  };
  EXPECT_EQ(signature("count"), "7d2699629a5fbd42");
  EXPECT_EQ(signature("unbounded"), "58f256957bd661ce");
}

TEST_F(Released, EveryCommandKeepsItsFlags) {
  const std::string judging =
      "--variant --seed --time --boards --jobs --shard --cases --save --strict --json --junit "
      "--html ";
  const std::vector<std::pair<std::string, std::string>> commands{
      {"check", judging + "--lang --input-file --time-limit --memory-limit --cold --no-sandbox"},
      {"diff", judging + "--list --exhaustive"},
      {"solve", "--variant --solver --replay"},
      {"validate", "--strict"},
      {"gen", "--count --answer --size --with --list --out --variant --seed --shard"},
      {"export", "--format --variant"},
      {"doctor", "--no-sandbox"}};
  for (const auto& [command, flags] : commands) {
    EXPECT_THAT(words_of(tiltjudge({command, "--help"}).out), IsSupersetOf(words_of(flags)));
  }
}

TEST_F(Released, SolversAndFeaturesKeepTheirNames) {
  for (const auto& [command, file] : {std::pair{"diff", "solvers.txt"}, {"gen", "features.txt"}}) {
    const Words listed = words_of(tiltjudge({command, "--list"}).out);
    const std::set<std::string> known(listed.begin(), listed.end());
    for (const std::string& name : words_of(read_file(released(file)))) {
      EXPECT_TRUE(known.contains(name)) << name;
    }
  }
}

TEST_F(Released, ExitStatusesKeepTheirMeaning) {
  EXPECT_EQ(tiltjudge({"diff", "dfs", "--boards", "10"}).status, 0);
  EXPECT_EQ(tiltjudge({"diff", "nine-tilts"}).status, 1);
  EXPECT_EQ(tiltjudge({"validate", write("bad.in", "3 5\n")}).status, 1);
  EXPECT_EQ(tiltjudge({"check", "absent.c"}).status, 2);
  EXPECT_EQ(
      run({"env", "TMPDIR=/nowhere", binary(), "check", write("a.c", "int main() {}")}).status, 3);
  EXPECT_EQ(shell("timeout --preserve-status -s INT 1 tiltjudge diff --time 600").status, 130);
}

TEST_F(Released, TheReportOfCheckKeepsItsKeysAndVerdicts) {
  const auto program = [](const std::string& name) {
    return read_file(source_path("candidates/programs/" + name));
  };
  write("class/a_wrong.c", program("wrong_answer/ten_means_not_found.c"));
  write("class/b_right.c", program("accepted/bfs.c"));
  write("class/c_warned.c", program("undefined_behaviour/row_overflow.c"));
  write("class/d_broken.c", "int main( {\n");
  write("mine/a.in", "3 5\n#####\n#ROB#\n#####\n");
  write("mine/a.ans", "7\n");
  const nlohmann::json now =
      shell("tiltjudge check class --cases mine --save saved --seed 1 --boards 50 --json -").json();
  const auto then = nlohmann::json::parse(read_file(released("check.json")));
  EXPECT_THAT(keys_of(now), IsSupersetOf(keys_of(then)));
  for (const char* key :
       {"/format", "/command", "/variant", "/seed", "/results/0/verdict", "/results/0/mistake",
        "/results/0/language", "/results/0/counterexample/expected", "/results/1/verdict",
        "/results/2/warnings/0/kind", "/results/3/verdict"}) {
    EXPECT_EQ(now.at(nlohmann::json::json_pointer(key)), then.at(nlohmann::json::json_pointer(key)))
        << key;
  }
}

TEST_F(Released, TheReportOfDiffKeepsItsKeys) {
  const Ran ran = shell("tiltjudge diff reversed-path --variant path --save saved --json -");
  EXPECT_THAT(keys_of(ran.json()),
              IsSupersetOf(keys_of(nlohmann::json::parse(read_file(released("diff.json"))))));
}

TEST_F(Released, ASavedCaseIsRunFirstAndKeepsItsName) {
  fs::copy(released("saved"), path("saved"));
  const nlohmann::json report = shell("tiltjudge diff nine-tilts --save saved --json -").json();
  const nlohmann::json& example = report["results"][0]["counterexample"];
  EXPECT_THAT(report["bad_cases"], IsEmpty());
  EXPECT_EQ(report["results"][0]["boards"], 2);
  EXPECT_EQ(example["origin"], "saved/6x5-10e664760e3e.count.in");
  EXPECT_EQ(example["saved_as"], example["origin"]);
}

TEST_F(Released, ThePublicHeadersServeTheSameClient) {
  const Ran ran = run({fs::path(binary()).parent_path() / "tiltjudge_released_client"});
  EXPECT_EQ(ran.status, 0) << ran.err;
  EXPECT_THAT(words_of(ran.out), ElementsAre("2", "LD", "1", "collided", "refused", "-1", "11"));
}

class SecondRelease : public EndToEnd {
 protected:
  SecondRelease() {
    for (const char* name : {"class/kim/main.c", "class/lee/main.c"})
      write(name, accepted("bfs.c", {{"kLimit = 10", "kLimit = 11"}}));
    write("class/kim/notes.md", "hello\n");
    write("class/park/main.c", accepted("bfs.c"));
    fs::copy(source_path("examples/best-stretch"), path("stretch"));
  }

  static std::string fixture(const std::string& name) { return released("57c9a5d/" + name); }

  nlohmann::json report_of(const std::string& command) {
    return shell("tiltjudge " + command + " --seed 1 --json -").json();
  }

  /// The report has every key of the one in `file`, and the same values at `places`.
  void expect_as_released(const std::string& command, const std::string& file,
                          const Words& places) {
    const nlohmann::json now = report_of(command);
    const auto then = nlohmann::json::parse(read_file(fixture(file)));
    const std::set<std::string> keys = keys_of(now);
    for (const std::string& key : keys_of(then)) EXPECT_TRUE(keys.contains(key)) << key;
    for (const std::string& place : places) {
      const nlohmann::json::json_pointer pointer(place);
      EXPECT_EQ(now.at(pointer), then.at(pointer)) << place;
    }
  }

  const std::string kOnAProblem = "check stretch/rejected_empty_stretch.cpp --problem stretch";
  const std::string kUnderAReference = " --reference class/park/main.c --no-suspects";
};

TEST_F(SecondRelease, EveryCommandKeepsItsFlags) {
  const std::string commands = read_file(fixture("flags.txt"));
  for (std::string_view line : split_lines(commands)) {
    const std::string command(take_token(line));
    EXPECT_THAT(words_of(replaced(tiltjudge({command, "--help"}).out, ",", " ")),
                IsSupersetOf(words_of(std::string(line))))
        << command;
  }
}

TEST_F(SecondRelease, TheReportOfCheckKeepsItsKeys) {
  expect_as_released("check class --boards 50", "check.json",
                     {"/format", "/skipped/0/name", "/results/0/verdict", "/results/0/mistake",
                      "/results/0/suspects/0/line", "/results/1/same_as", "/results/2/verdict"});
}

TEST_F(SecondRelease, TheReportOnAnotherProblemKeepsItsKeys) {
  if (!is_installed("python3")) GTEST_SKIP() << "no python3";
  expect_as_released(kOnAProblem + " --save saved --boards 5000", "problem.json",
                     {"/variant", "/problem", "/reference", "/results/0/verdict",
                      "/results/0/counterexample/input", "/results/0/counterexample/saved_as"});
}

TEST_F(SecondRelease, TheReportUnderAnotherReferenceKeepsItsKeys) {
  expect_as_released(
      "check class/kim/main.c class/park/main.c --save saved --boards 50" + kUnderAReference,
      "reference.json", {"/variant", "/reference", "/results/0/verdict", "/results/1/verdict"});
}

TEST_F(SecondRelease, GradeKeepsItsKeysAndTheGradebookItsColumns) {
  expect_as_released(
      "grade class --csv grades.csv --boards 50 --no-suspects", "grade.json",
      {"/command", "/results/0/student", "/results/0/score", "/results/0/groups/3/id",
       "/results/0/identical_to", "/results/0/left_out/0/name", "/results/2/score"});
  const auto columns_in = [](const std::string& csv) { return csv.substr(0, csv.find('\r')); };
  EXPECT_THAT(columns_in(read_file(path("grades.csv"))),
              StartsWith(columns_in(read_file(fixture("gradebook.csv")))));
}

TEST_F(SecondRelease, TheReportOfAuditKeepsItsKeys) {
  for (const char* name : {"mine/a.in", "mine/b.in"}) write(name, "3 5\n#####\n#ROB#\n#####\n");
  write("mine/a.ans", "7\n");
  write("mine/c.in", "3 5\n");
  expect_as_released(
      "audit mine --against class/kim/main.c --save more --boards 50", "audit.json",
      {"/command", "/tests", "/bad_cases/0/file", "/invalid/0/file", "/results/0/survived"});
}

TEST_F(SecondRelease, ASavedInputIsRunFirstAndKeepsItsName) {
  if (!is_installed("python3")) GTEST_SKIP() << "no python3";
  for (const auto& [command, file] : std::vector<std::pair<std::string, fs::path>>{
           {kOnAProblem + " --no-suspects", "saved-problem/5B-cf1f2f9e36e5.problem.in"},
           {"check class/kim/main.c" + kUnderAReference,
            "saved-reference/4x9-4b28c596663a.reference.in"}}) {
    const std::string folder = file.parent_path();
    fs::copy(fixture(folder), path(folder));
    const nlohmann::json report = report_of((command + " --boards 0 --save ").append(folder));
    EXPECT_THAT(report.at("bad_cases"), IsEmpty());
    const nlohmann::json& example = report.at("results").at(0).at("counterexample");
    EXPECT_EQ(example.at("origin"), file.native());
    EXPECT_EQ(example.at("saved_as"), file.native());
  }
}

TEST_F(SecondRelease, ALanguageFileKeepsItsKeys) {
  write("a.plain", R"(#include <stdio.h>
#include <stdlib.h>
int main(int count, char** words) { printf("%s %s", getenv("GREETING"), words[1]); })");
  const Judged judged =
      check("a.plain", {"--languages", fixture("languages.yaml"), "--memory-limit", "100"});
  EXPECT_EQ(judged.actual, "hello 164") << judged.text;
  EXPECT_THAT(judged.text, HasSubstr("Plain C"));
}

}  // namespace
}  // namespace tiltjudge::testing
