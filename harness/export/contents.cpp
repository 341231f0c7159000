#include "harness/export/contents.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <set>

#include "harness/puzzle/answers.h"
#include "harness/puzzle/generate/stored.h"
#include "harness/support/embedded.h"

namespace tiltjudge {

EmbeddedFiles package_assets();

namespace {

/// The samples show a short and a longer win, a win that comes too late, and none.
constexpr std::array kSampleAnswers{1, 3, kTiltLimit + 1, kImpossible};

std::string asset(std::string_view name) {
  return std::string(embedded_bytes(package_assets(), name));
}

/// For each of `kSampleAnswers`, the smallest stored board that has it.
std::set<const StoredCase*> samples() {
  std::set<const StoredCase*> chosen;
  for (const int fewest : kSampleAnswers) {
    const auto unfitness = [&](const StoredCase& stored) {
      return std::pair(stored.item.fewest != fewest, stored.item.board.interior_area());
    };
    chosen.insert(&*std::ranges::min_element(stored_cases(), {}, unfitness));
  }
  return chosen;
}

/// Judges run cases in the order of their names, so a number keeps the likeliest catch first.
std::string file_stem(const StoredCase& stored) {
  std::string name = stored.name;
  std::ranges::replace(name, '/', '-');
  return fmt::format("{:03}-{}", &stored - stored_cases().data() + 1, name);
}

FileTree case_files(const StoredCase& stored, Variant variant, const std::string& folder,
                    const std::string& answer_extension) {
  const std::string stem = folder + file_stem(stored);
  return {{stem + ".in", to_text(stored.item.board)},
          {stem + answer_extension, expected_output(stored.item.board, variant)}};
}

/// Fixed, so that a judge takes a later export of a variant for the same problem.
constexpr std::array kUuids{
    "9ad2db21-058a-4de2-8892-5e810ed56a6b", "aa93123a-f756-4ae7-907d-026c790dfdf2",
    "5478cef7-9e22-4248-a50c-61d0468ae30e", "a9d40b88-3d0f-44df-b3a4-876ba19b1035"};

std::string problem_yaml(Variant variant) {
  return fmt::format(fmt::runtime(asset("problem.yaml")),
                     fmt::arg("uuid", kUuids.at(static_cast<int>(variant))),
                     fmt::arg("variant", name_of(variant)),
                     fmt::arg("validation", variant == Variant::kPath ? "custom" : "default"));
}

std::string statement(Variant variant) {
  return fmt::format("\\problemname{{Two Marbles ({})}}\n\n{}\n\\section*{{Output}}\n\n{}",
                     name_of(variant), asset("statement/rules.tex"),
                     asset(fmt::format("statement/{}.tex", name_of(variant))));
}

}  // namespace

FileTree icpc_package(Variant variant) {
  FileTree files = submissions(variant);
  files["problem.yaml"] = problem_yaml(variant);
  files["problem_statement/problem.en.tex"] = statement(variant);
  files["input_validators/board/validate_board.cpp"] = asset("validate_board.cpp");
  if (variant == Variant::kPath) {
    files["output_validators/path/check_path.cpp"] = asset("check_path.cpp");
  }
  const auto shown = samples();
  for (const StoredCase& stored : stored_cases()) {
    const char* folder = shown.contains(&stored) ? "data/sample/" : "data/secret/";
    files.merge(case_files(stored, variant, folder, ".ans"));
  }
  return files;
}

FileTree oj_folder(Variant variant) {
  FileTree files;
  for (const StoredCase& stored : stored_cases()) {
    files.merge(case_files(stored, variant, "test/", ".out"));
  }
  if (variant == Variant::kPath) {
    for (const char* name : {"check_path.cpp", "judge.sh"}) files[name] = asset(name);
  }
  return files;
}

}  // namespace tiltjudge
