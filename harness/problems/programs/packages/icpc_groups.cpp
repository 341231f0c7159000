#include "harness/problems/programs/packages/icpc_groups.h"

#include <algorithm>

#include "harness/problems/programs/packages/icpc_arguments.h"
#include "harness/problems/programs/packages/reading.h"

namespace tiltjudge::programs {
namespace {

constexpr double kPointsOfSecret = 100;

fs::path settings_file_in(const fs::path& folder) {
  const fs::path file = folder / "test_group.yaml";
  return is_present(file) ? file : folder / "testdata.yaml";
}

/// Such as "sample", "secret" or "secret/small". In the legacy format every folder is a group.
std::string group_of_test(const fs::path& data, const fs::path& test, bool is_legacy) {
  const fs::path way = test.parent_path().lexically_relative(data);
  fs::path top = *way.begin();
  if (top == "sample" || way == top) return top;
  const fs::path group = top / *std::next(way.begin());
  return is_legacy || is_present(settings_file_in(data / group)) ? group : top;
}

/// A group without settings has those of the folder above.
void read_legacy_points(const fs::path& data, const Library& library, TestGroup& group) {
  double each = 1;
  Arguments flags;
  fs::path folder = data;
  for (const fs::path& step : fs::path(".") / group.name) {
    const YAML::Node settings = read_yaml_map((folder /= step) / "testdata.yaml", library);
    if (settings["accept_score"]) each = settings["accept_score"].as<double>();
    if (settings["grader_flags"]) flags = arguments_in(settings["grader_flags"]);
  }
  const auto has = [&](const char* flag) { return std::ranges::count(flags, flag) > 0; };
  group.is_all_or_nothing = has("min");
  const bool is_sum = !has("min") && !has("avg") && !has("max");
  group.points = is_sum ? each * static_cast<double>(group.tests.size()) : each;
}

/// Drafts of the format had these keys under `scoring`, with shorter names.
void read_points(const fs::path& data, const Library& library, TestGroup& group) {
  const YAML::Node root = read_yaml_map(settings_file_in(data / group.name), library);
  const auto value = [&](const char* key, const char* draft_key) {
    return root[key] || !root["scoring"] ? root[key] : root["scoring"][draft_key];
  };
  const bool is_secret = group.name == "secret";
  group.points = value("max_score", "score").as<double>(is_secret ? kPointsOfSecret : 0);
  group.is_all_or_nothing =
      value("score_aggregation", "aggregation").as<std::string>(is_secret ? "sum" : "") != "sum";
  group.needs = arguments_in(value("require_pass", "require_pass"));
}

}  // namespace

void read_icpc_groups(const fs::path& data, bool is_legacy, Parts& parts) {
  for (const FixedCase& test : parts.cases)
    group_named(group_of_test(data, test.file, is_legacy), parts).tests.push_back({test.file});
  for (TestGroup& group : parts.groups) try {
      if (group.name == "sample") continue;
      (is_legacy ? read_legacy_points : read_points)(data, parts.library, group);
      if (!std::isfinite(group.points) || group.points < 0) group.points = 0;
    } catch (const YAML::Exception& error) {
      throw malformed(settings_file_in(data / group.name), error.what());
    }
  if (std::ranges::all_of(parts.groups, [](const TestGroup& each) { return each.points == 0; }))
    parts.groups.clear();
}

}  // namespace tiltjudge::programs
