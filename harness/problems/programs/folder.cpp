#include "harness/problems/programs/folder.h"

#include <yaml-cpp/yaml.h>

#include <algorithm>

#include "harness/support/errors.h"
#include "harness/support/files.h"
#include "harness/support/text.h"

namespace tiltjudge::programs {
namespace {

constexpr std::size_t kLargestMetadata = 1 << 20;
constexpr double kMostLimit = 1 << 20;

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
  // A limit of 0 stands for one that is not known.
  const auto limit = [&](const char* key) {
    const double value = root[key] && !root[key].IsNull() ? root[key].as<double>() : 0;
    if (value >= 0 && value <= kMostLimit) return value;
    throw InputError("error.out-of-range", {{"file", file.native()}, {"key", key}});
  };
  run::Settings& settings = parts.settings;
  if (const double ms = limit("timeLimitMs"); ms > 0 && !settings.time_limit)
    settings.time_limit = ms / 1000;
  if (const double mb = limit("memoryLimitMb"); mb >= 1 && !settings.memory_limit)
    settings.memory_limit = static_cast<int>(mb);
  parts.title = root["title"].as<std::string>("");
  parts.has_no_input = root["outputOnly"] && root["outputOnly"].as<bool>();
  parts.has_several_answers = root["isSpecialJudge"] && root["isSpecialJudge"].as<bool>();
  settings.scales_limits = !is_of_another_site(file, root["externalLink"].as<std::string>(""));
  for (const auto& entry : root["codes"]) {
    settings.language_of[fs::weakly_canonical(file.parent_path() / entry.first.as<std::string>())] =
        language_for(entry.second.as<std::string>());
  }
} catch (const YAML::Exception& error) {
  throw InputError("error.cannot-read", {{"file", file.native()}, {"cause", error.what()}});
}

std::vector<fs::path> files_in(const fs::path& folder) {
  std::error_code error;
  std::vector<fs::path> files;
  for (fs::directory_iterator it(folder, error), end; !error && it != end; it.increment(error)) {
    if (std::error_code ignored; it->is_directory(ignored)) continue;
    if (!it->path().filename().native().starts_with('.')) files.push_back(it->path());
  }
  if (error) throw cannot_read(folder, error);
  std::ranges::sort(files);
  return files;
}

fs::path if_present(fs::path file) {
  std::error_code ignored;
  return fs::exists(file, ignored) ? std::move(file) : fs::path();
}

void add_file(const fs::path& file, Parts& parts) {
  std::string name = file.filename();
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
    parts.generators.push_back(file);
  } else if (is_a("singlegen")) {
    parts.single_generators.push_back({file, if_present(file.native() + ".out")});
  } else if (is_program && file.stem() == "validator") {
    parts.validator = file;
  } else if (is_program && file.stem() == "checker") {
    parts.checker = file;
  } else if (mark != std::string::npos) {
    parts.cases.push_back({file, if_present(file.parent_path() / name.replace(mark, 3, ".out"))});
  } else if (name.starts_with("testcase") && !is_answer) {
    parts.cases.push_back({file});
  }
}

}  // namespace

Parts read_problem_folder(const fs::path& folder, run::Settings settings) {
  settings.cpp_standard = "23";
  Parts parts{.settings = std::move(settings)};
  for (const fs::path& file : files_in(folder)) {
    file.filename() == "metadata.yaml" ? read_metadata(file, parts) : add_file(file, parts);
  }
  return parts;
}

}  // namespace tiltjudge::programs
