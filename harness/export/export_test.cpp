// Uses an export as another judge would: with a compiler and a shell, and none of the harness.
#include "harness/export/export.h"

#include <gmock/gmock.h>
#include <gtest/gtest.h>
#include <sys/resource.h>
#include <sys/wait.h>

#include <algorithm>
#include <csignal>
#include <cstdlib>

#include "harness/problems/puzzle/answers.h"
#include "harness/problems/puzzle/generate/stored.h"
#include "harness/support/display.h"
#include "harness/support/errors.h"
#include "harness/support/files.h"
#include "harness/support/text.h"

namespace tiltjudge {

void PrintTo(const VariantNames& variant, std::ostream* out) { *out << variant.name; }

namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::ThrowsMessage;

constexpr int kYes = 42;
constexpr int kNo = 43;

// Both "DR" and "RD" win.
constexpr const char* kTwoWays = "5 7\n#######\n#R..#B#\n#.#.###\n#..O###\n#######\n";

std::vector<fs::path> files_below(const fs::path& folder, const std::string& extension = "") {
  std::vector<fs::path> files;
  for (const auto& entry : fs::recursive_directory_iterator(folder)) {
    if (entry.is_regular_file() && entry.path().string().ends_with(extension))
      files.push_back(entry);
  }
  std::ranges::sort(files);
  return files;
}

std::string word(const fs::path& path) { return shell_quoted(path.string()); }

class Export : public testing::Test {
 protected:
  /// The exit status of `command`, run in a scratch folder where it reads `input`.
  int shell(const std::string& command, const std::string& input = "") {
    write_file(scratch / "stdin", input);
    const int status =
        std::system(("cd " + word(scratch) + " && (" + command + ") <stdin >stdout").c_str());
    return WIFEXITED(status) ? WEXITSTATUS(status) : -1;
  }

  /// Builds `source`, and returns the command that runs it; empty if it needs a missing Python.
  std::string build(const fs::path& source) {
    const fs::path language = source.extension();
    if (language == ".py") {
      const bool found = shell("python3 -c 'import sys; print(sys.executable, end=\"\")'") == 0;
      return found ? word(read_file(scratch / "stdout")) + " -S " + word(source) : "";
    }
    const std::string compiler = language == ".c" ? "gcc -std=gnu11" : "g++ -std=gnu++17";
    std::string program = word(scratch / source.stem());
    EXPECT_EQ(shell(compiler + " -Wall -Wextra -Werror -o " + program + " " + word(source)), 0);
    return program;
  }

  TempFolder temporary;
  fs::path scratch = temporary.path();
  fs::path folder = scratch / "new folder" / "marbles";
};

class ExportVariant : public Export, public testing::WithParamInterface<VariantNames> {
 protected:
  /// With the package's checker if it has one, and else token by token.
  bool passes(const std::string& program, const fs::path& input) {
    EXPECT_EQ(shell(program, read_file(input)), 0) << program << " crashed on " << input;
    const std::string output = read_file(scratch / "stdout");
    const fs::path answer = fs::path(input).replace_extension(".ans");
    if (checker.empty()) return split_tokens(output) == split_tokens(read_file(answer));
    const int status = shell(checker + " " + word(input) + " " + word(answer) + " .", output);
    EXPECT_THAT(status, testing::AnyOf(kYes, kNo));
    return status == kYes;
  }

  std::string checker;
};

TEST_P(ExportVariant, EverySubmissionGetsTheVerdictOfItsFolder) {
  export_cases(PackageFormat::kIcpc, GetParam().variant, folder);
  if (read_file(folder / "problem.yaml").find("validation: custom") != std::string::npos) {
    checker = build(files_below(folder / "output_validators").at(0));
  }
  const std::vector<fs::path> inputs = files_below(folder / "data", ".in");
  std::string skipped;
  for (const std::string verdict : {"accepted", "wrong_answer"}) {
    for (const fs::path& source : files_below(folder / "submissions" / verdict)) {
      const std::string program = build(source);
      if (program.empty()) {
        skipped += " " + source.filename().string();
        continue;
      }
      const auto passed = std::ranges::count_if(
          inputs, [&](const fs::path& input) { return passes(program, input); });
      EXPECT_EQ(passed == std::ssize(inputs), verdict == "accepted") << source;
    }
  }
  if (!skipped.empty()) GTEST_SKIP() << "no toolchain for" << skipped;
}

TEST_P(ExportVariant, HoldsAStatementSamplesAndEveryStoredCase) {
  export_cases(PackageFormat::kIcpc, GetParam().variant, folder);
  EXPECT_THAT(read_file(folder / "problem_statement/problem.en.tex"),
              AllOf(HasSubstr(std::string(GetParam().name)), HasSubstr("\\section*{Output}")));
  EXPECT_EQ(files_below(folder / "data/sample", ".ans").size(), 4);
  EXPECT_EQ(files_below(folder / "data", ".ans").size(), stored_cases().size());

  export_cases(PackageFormat::kOj, GetParam().variant, scratch / "oj");
  const std::vector<fs::path> outputs = files_below(scratch / "oj/test", ".out");
  ASSERT_EQ(outputs.size(), stored_cases().size());
  for (std::size_t index = 0; index < outputs.size(); ++index) {
    const Case& item = stored_cases()[index].item;
    EXPECT_EQ(read_file(fs::path(outputs[index]).replace_extension(".in")), to_text(item.board));
    EXPECT_TRUE(is_right(read_file(outputs[index]), item, GetParam().variant)) << outputs[index];
  }
}

INSTANTIATE_TEST_SUITE_P(All, ExportVariant, testing::ValuesIn(kVariants),
                         testing::PrintToStringParamName());

TEST_F(Export, InputValidatorTakesTheDataAndOnlyExactBoards) {
  export_cases(PackageFormat::kIcpc, Variant::kCount, folder);
  const std::string validator = build(files_below(folder / "input_validators").at(0));
  for (const fs::path& input : files_below(folder / "data", ".in")) {
    EXPECT_EQ(shell(validator, read_file(input)), kYes) << input;
  }
  const std::pair<std::string, std::string> damages[] = {{kTwoWays, ""},
                                                         {"5 7", "05 7"},
                                                         {"5 7", "5  7"},
                                                         {"5 7", "7 5"},
                                                         {"5 7", "5 11"},
                                                         {"5 7", "4 7"},
                                                         {"5 7", "6 7"},
                                                         {"7\n", "7\r\n"},
                                                         {"B#", "B# "},
                                                         {"B#", "B."},
                                                         {"O", "0"},
                                                         {"O", "."},
                                                         {"R.", "RR"},
                                                         {"B", "b"},
                                                         {"7\n##", "7\n#."},
                                                         {"#R", ".R"},
                                                         {"O###\n#######\n", "O###\n#######"},
                                                         {"O###\n#######\n", "O###\n#######\n\n"}};
  EXPECT_EQ(shell(validator, kTwoWays), kYes);
  for (const auto& [before, after] : damages) {
    std::string text = kTwoWays;
    text.replace(text.find(before), before.size(), after);
    EXPECT_EQ(shell(validator + " 2>&1", text), kNo) << text;
  }
}

TEST_F(Export, AProblemHasAUuid) {
  export_cases(PackageFormat::kIcpc, Variant::kCount, scratch / "icpc");
  EXPECT_THAT(read_file(scratch / "icpc/problem.yaml"),
              testing::ContainsRegex("uuid: [-0-9a-f]{36}\n"));
}

TEST_F(Export, CheckerTakesAnyShortestSequenceAndNothingElse) {
  export_cases(PackageFormat::kOj, Variant::kPath, scratch / "oj");
  const std::string checker = build(scratch / "oj/check_path.cpp") + " in answer .";
  fs::copy(scratch / "check_path", scratch / "oj");
  write_file(scratch / "in", kTwoWays);
  write_file(scratch / "answer", "2\nRD\n");
  for (const char* right : {"2\nRD\n", "2\nDR", " 2 DR\r\n\n"}) {
    EXPECT_EQ(shell(checker, right), kYes) << right;
    EXPECT_EQ(shell("sh oj/judge.sh in stdin answer", right), 0) << right;
  }
  for (const char* wrong : {"", "-1", "2", "2 rd", "2 R D", "2 RD x", "3 LRD", "2 LRD", "2 RL"}) {
    EXPECT_EQ(shell(checker, wrong), kNo) << wrong;
    EXPECT_EQ(shell("sh oj/judge.sh in stdin answer", wrong), 1) << wrong;
  }
  EXPECT_EQ(read_file(scratch / "judgemessage.txt"), "red does not drop\n");
  const std::string in_spaced_folder =
      R"(mkdir -p 'a b c' && cp in stdin answer 'a b c' && cd 'a b c' && sh ../oj/judge.sh $PWD/in $PWD/stdin $PWD/answer)";
  EXPECT_EQ(shell(in_spaced_folder, "2 DR"), 0);
  EXPECT_EQ(shell(in_spaced_folder, "2 RL"), 1);

  // Blue follows red into the hole, so this answer of the judge's is itself wrong.
  write_file(scratch / "in", "3 5\n#####\n#ORB#\n#####\n");
  write_file(scratch / "answer", "1\nL\n");
  EXPECT_EQ(shell(checker + " 2>&1", "1\nL\n"), 1);
}

TEST_F(Export, FillsAnEmptyFolderButNeverOneThatHoldsAnything) {
  const auto export_to = [](const fs::path& path) {
    export_cases(PackageFormat::kOj, Variant::kCount, path);
  };
  require_folder(folder);
  write_file(folder / ".mine", "kept");
  EXPECT_THAT([&] { export_to(folder); }, ThrowsMessage<InputError>(HasSubstr("error.not-empty")));
  EXPECT_THAT([&] { export_to(folder / ".mine"); },
              ThrowsMessage<InputError>(HasSubstr("error.not-a-folder")));
  EXPECT_THAT(files_below(folder), testing::ElementsAre(folder / ".mine"));

  fs::remove(folder / ".mine");
  export_to(folder);
  EXPECT_EQ(files_below(folder).size(), 2 * stored_cases().size());
}

TEST_F(Export, LeavesNothingBehindWhenAWriteFails) {
  // The cases fit under this limit on file size, and the sources that follow them do not.
  const auto export_to_a_full_disk = [&] {
    const rlimit limit{512, 512};
    if (std::signal(SIGXFSZ, SIG_IGN) == SIG_ERR || setrlimit(RLIMIT_FSIZE, &limit) != 0) return;
    try {
      export_cases(PackageFormat::kIcpc, Variant::kCount, folder);
    } catch (const InputError&) {
      std::_Exit(0);
    }
  };
  EXPECT_EXIT(export_to_a_full_disk(), testing::ExitedWithCode(0), "");
  EXPECT_FALSE(fs::exists(folder));
}

}  // namespace
}  // namespace tiltjudge
