// testcase.ac's layout, in which a file's name gives its part.
#include <yaml-cpp/yaml.h>

#include <algorithm>
#include <utility>

#include "harness/problems/programs/calls.h"
#include "harness/problems/programs/packages/formats.h"
#include "harness/problems/programs/packages/reading.h"
#include "harness/support/text.h"

namespace tiltjudge::programs {
namespace {

/// The layout names a Rust edition, of which one is built.
std::string language_for(const std::string& tag) { return tag == "rust2021" ? "rust" : tag; }

/// Only Baekjoon gives slow languages more. testcase.ac keeps a problem in `testcase/SITE/`.
bool is_of_another_site(const fs::path& metadata, const std::string& link) {
  if (!link.empty()) return !holds_any(link, {"acmicpc.net", "boj.kr", "noj.am"});
  for (fs::path site = fs::weakly_canonical(fs::absolute(metadata)).parent_path().parent_path();
       site.has_relative_path(); site = site.parent_path()) {
    if (site.filename() == "boj") return false;
    if (site.parent_path().filename() == "testcase") return true;
  }
  return false;
}

void read_metadata(const fs::path& file, Parts& parts) try {
  const YAML::Node root = YAML::Load(read_small_file(file, kLargestMetadata));
  if (root.IsNull()) return;
  const auto limit = [&](const char* key) {
    return root[key] && !root[key].IsNull() ? root[key].as<double>() : 0;
  };
  set_time_limit(limit("timeLimitMs") / 1000, file, "timeLimitMs", parts);
  set_memory_limit(limit("memoryLimitMb"), file, "memoryLimitMb", parts);
  run::Settings& settings = parts.settings;
  parts.title = root["title"].as<std::string>("");
  parts.has_no_input = root["outputOnly"] && root["outputOnly"].as<bool>();
  parts.has_several_answers = root["isSpecialJudge"] && root["isSpecialJudge"].as<bool>();
  settings.scales_limits = !is_of_another_site(file, root["externalLink"].as<std::string>(""));
  for (const auto& entry : root["codes"]) {
    settings.language_of[fs::weakly_canonical(file.parent_path() / entry.first.as<std::string>())] =
        language_for(entry.second.as<std::string>());
  }
} catch (const YAML::Exception& error) {
  throw malformed(file, error.what());
}

std::vector<fs::path> files_in(const fs::path& folder) {
  std::vector<fs::path> files = entries_of(folder);
  std::erase_if(files, is_folder);
  return files;
}

/// The file whose name has `.out` or `.ans` between these two parts. Empty if there is none.
fs::path answer_named(const fs::path& start, const std::string& end = "") {
  const fs::path file = start.native() + ".out" + end;
  return is_present(file) ? file : if_present(start.native() + ".ans" + end);
}

void add_file(const fs::path& file, Parts& parts) {
  const std::string name = file.filename();
  const std::size_t mark = name.find(".in");
  const bool is_answer = name.find(".out") != std::string::npos || name.ends_with(".ans");
  // A program in a language that we lack keeps its part, so that it is named and not passed over.
  const bool is_program = !is_answer && mark == std::string::npos && !name.ends_with(".md") &&
                          !name.ends_with(".txt") && !name.ends_with(".h") && !name.ends_with('~');
  const auto is_a = [&](std::string_view start) { return is_program && name.starts_with(start); };
  if (is_a("correct")) {
    parts.references.push_back(file);
  } else if (is_a("rejected")) {
    parts.rejected.push_back(file);
  } else if (is_a("generator")) {
    parts.generators.push_back({file});
  } else if (is_a("singlegen")) {
    parts.single_generators.push_back({file, answer_named(file)});
  } else if (is_program && file.stem() == "validator") {
    parts.validators = {{{file}}};
  } else if (is_program && file.stem() == "checker") {
    parts.checker = {file};
  } else if (mark != std::string::npos) {
    parts.cases.push_back(
        {file, answer_named(file.parent_path() / name.substr(0, mark), name.substr(mark + 3))});
  } else if (name.starts_with("testcase") && !is_answer) {
    parts.cases.push_back({file});
  }
}

Parts parts_named_in(const fs::path& folder) {
  Parts parts;
  for (const fs::path& file : files_in(folder)) add_file(file, parts);
  return parts;
}

/// A generator that the script calls is run only with the script's arguments.
void read_script(const fs::path& script, Parts& parts) {
  const std::vector<Call> named = std::exchange(parts.generators, {});
  add_script(script, parts);
  std::vector<Call> called = parts.possible_generators;
  std::ranges::copy(parts.generators, std::back_inserter(called));
  std::ranges::copy_if(named, std::back_inserter(parts.generators), [&](const Call& generator) {
    return std::ranges::none_of(called, [&](const Call& call) {
      return call.file.filename() == generator.file.filename();
    });
  });
}

/// `export --format oj` puts a checker beside `test/`, and a script by which oj calls it.
void find_exported_checker(const fs::path& folder, Parts& parts) {
  if (!parts.checker.empty() || !is_present(folder / "judge.sh")) return;
  for (const fs::path& file : files_in(folder)) {
    if (file.filename().native().starts_with("check") && is_source(file)) parts.checker = {file};
  }
}

void read_oj_tests(const fs::path& folder, Parts& parts) {
  if (parts.cases.empty() && is_folder(folder / "test")) {
    parts.cases = parts_named_in(folder / "test").cases;
    find_exported_checker(folder, parts);
  } else if (parts.library.root.parent_path().filename() == "test") {
    find_exported_checker((folder / "..").lexically_normal(), parts);
  }
}

}  // namespace

void read_plain(const fs::path& folder, Parts& parts) {
  for (const fs::path& file : files_in(folder)) {
    if (file.filename().native().starts_with("interactor")) throw interactive(file);
    file.filename() == "metadata.yaml" ? read_metadata(file, parts) : add_file(file, parts);
  }
  if (const fs::path script = folder / "script.txt"; is_present(script)) read_script(script, parts);
  read_oj_tests(folder, parts);
}

bool is_whole_plain_folder(const fs::path& folder) {
  const Parts parts = parts_named_in(folder);
  return !parts.references.empty() || std::ranges::any_of(parts.cases, [](const FixedCase& test) {
    return !test.answer.empty();
  });
}

}  // namespace tiltjudge::programs
