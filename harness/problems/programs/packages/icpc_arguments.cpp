#include "harness/problems/programs/packages/icpc_arguments.h"

#include <algorithm>
#include <cfloat>

#include "harness/problems/programs/calls.h"
#include "harness/problems/programs/kits.h"
#include "harness/problems/programs/packages/reading.h"

namespace tiltjudge::programs {
namespace {

std::map<std::string, Arguments> by_validator(const YAML::Node& node) {
  if (!node.IsMap()) return {{"", arguments_in(node)}};
  if (node["name"] && node["flags"])
    return {{node["name"].as<std::string>(), arguments_in(node["flags"])}};
  std::map<std::string, Arguments> all;
  for (const auto& entry : node) all[entry.first.as<std::string>()] = arguments_in(entry.second);
  return all;
}

void take_arguments(const fs::path& file, const Library& library, TestArguments& into) try {
  const YAML::Node root = read_yaml_map(file, library);
  for (const char* key : {"input_validator_flags", "input_validator_args"}) {
    if (root[key]) into.input = by_validator(root[key]);
  }
  for (const char* key : {"output_validator_flags", "output_validator_args"}) {
    if (const YAML::Node node = root[key])
      into.output = arguments_in(node.IsMap() ? node["flags"] : node);
  }
} catch (const YAML::Exception& error) {
  throw malformed(file, error.what());
}

}  // namespace

YAML::Node read_yaml_map(const fs::path& file, const Library& library) try {
  if (!is_present(file)) return YAML::Node(YAML::NodeType::Map);
  const auto made = library.made.find(place_of(file));
  const YAML::Node root = YAML::Load(
      made != library.made.end() ? made->second : read_small_file(file, kLargestMetadata));
  if (!root.IsNull() && !root.IsMap())
    throw InputError("package.no-map", {{"file", file.native()}});
  return root.IsNull() ? YAML::Node(YAML::NodeType::Map) : root;
} catch (const YAML::Exception& error) {
  throw malformed(file, error.what());
}

Arguments arguments_in(const YAML::Node& node) {
  if (!node || node.IsNull()) return {};
  return node.IsSequence() ? node.as<Arguments>() : words_of(node.as<std::string>());
}

Arguments TestArguments::of_validator(const std::string& name) const {
  const auto found = input.contains(name) ? input.find(name) : input.find("");
  return found == input.end() ? Arguments() : found->second;
}

TestArguments arguments_of_test(const fs::path& data, const fs::path& test,
                                const Library& library) {
  TestArguments arguments;
  fs::path folder = data;
  for (const fs::path& step : test.lexically_relative(data)) {
    for (const char* name : {"testdata.yaml", "test_group.yaml"})
      take_arguments(folder / name, library, arguments);
    folder /= step;
  }
  take_arguments(fs::path(test).replace_extension(".yaml"), library, arguments);
  return arguments;
}

Leeway default_leeway(const Arguments& arguments, const fs::path& package) {
  Leeway leeway{0, true, true, 0, 0};
  for (std::size_t index = 0; index < arguments.size(); ++index) {
    const std::string& word = arguments[index];
    const bool is_absolute = word == "float_absolute_tolerance" || word == "float_tolerance";
    const bool is_relative = word == "float_relative_tolerance" || word == "float_tolerance";
    double error = -1;
    if (word == "case_sensitive") {
      leeway.ignores_case = false;
    } else if (word == "space_change_sensitive") {
      leeway.ignores_spacing = false;
    } else if ((is_absolute || is_relative) && ++index < arguments.size() &&
               YAML::convert<double>::decode(YAML::Node(arguments[index]), error) && error >= 0) {
      if (is_absolute) leeway.most_absolute = error;
      if (is_relative) leeway.most_relative = error;
      leeway.tolerance = std::max({leeway.tolerance, error, DBL_MIN});
    } else {
      throw InputError("package.bad-flag", {{"folder", package.native()}, {"flag", word}});
    }
  }
  return leeway;
}

}  // namespace tiltjudge::programs
