// The arguments that an ICPC package gives its validators, which may differ from test to test.
#pragma once

#include <yaml-cpp/yaml.h>

#include "harness/problems/programs/parts.h"

namespace tiltjudge::programs {

/// An empty map if it is missing or empty. Throws `InputError`.
YAML::Node read_yaml_map(const std::filesystem::path& file, const Library& library);

/// Of a sequence of strings, or of one string with blanks between them.
Arguments arguments_in(const YAML::Node& node);

struct TestArguments {
  /// For each input validator by its name, and under "" for all of them.
  std::map<std::string, Arguments> input;
  Arguments output;

  Arguments of_validator(const std::string& name) const;
};

/// What the files from `data` down to `test` say, the nearest last. Throws `InputError`.
TestArguments arguments_of_test(const std::filesystem::path& data,
                                const std::filesystem::path& test, const Library& library);

/// What the default output validator allows. Throws `InputError`, naming `package`.
Leeway default_leeway(const Arguments& arguments, const std::filesystem::path& package);

}  // namespace tiltjudge::programs
