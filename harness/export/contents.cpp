#include "harness/export/contents.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <functional>
#include <set>

#include "harness/problems/puzzle/answers.h"
#include "harness/problems/puzzle/generate/stored.h"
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

/// The stored cases, then the new ones of `own`.
std::vector<const StoredCase*> all_cases(std::span<const StoredCase> own) {
  std::vector<const StoredCase*> all;
  std::set<std::string> boards;
  for (const auto cases : {stored_cases(), own}) {
    for (const StoredCase& each : cases) {
      if (boards.insert(to_text(each.item.board)).second) all.push_back(&each);
    }
  }
  return all;
}

/// Judges run cases in the order of their names, so a number keeps the likeliest catch first.
FileTree case_files(std::span<const StoredCase> own, Variant variant, const char* answer_extension,
                    const std::function<const char*(const StoredCase*)>& folder_of) {
  const std::vector<const StoredCase*> all = all_cases(own);
  const std::size_t digits = std::max<std::size_t>(3, std::to_string(all.size()).size());
  FileTree files;
  for (std::size_t index = 0; index < all.size(); ++index) {
    std::string name = all[index]->name;
    std::ranges::replace_if(
        name, [](unsigned char c) { return std::isalnum(c) == 0 && c != '_'; }, '-');
    const std::string stem =
        fmt::format("{}{:0{}}-{}", folder_of(all[index]), index + 1, digits, name);
    files[stem + ".in"] = to_text(all[index]->item.board);
    files[stem + answer_extension] = expected_output(all[index]->item.board, variant);
  }
  return files;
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

FileTree icpc_package(Variant variant, std::span<const StoredCase> own) {
  FileTree files = submissions(variant);
  files["problem.yaml"] = problem_yaml(variant);
  files["problem_statement/problem.en.tex"] = statement(variant);
  files["input_validators/board/validate_board.cpp"] = asset("validate_board.cpp");
  if (variant == Variant::kPath) {
    files["output_validators/path/check_path.cpp"] = asset("check_path.cpp");
  }
  const auto shown = samples();
  files.merge(case_files(own, variant, ".ans", [&](const StoredCase* each) {
    return shown.contains(each) ? "data/sample/" : "data/secret/";
  }));
  return files;
}

FileTree oj_folder(Variant variant, std::span<const StoredCase> own) {
  FileTree files = case_files(own, variant, ".out", [](const StoredCase*) { return "test/"; });
  if (variant == Variant::kPath) {
    for (const char* name : {"check_path.cpp", "judge.sh"}) files[name] = asset(name);
  }
  return files;
}

}  // namespace tiltjudge
