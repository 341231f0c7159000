// info.toml, gen/ and sol/, read as the repository's generate.py reads them.
#include <fmt/format.h>
#include <toml++/toml.h>

#include "harness/problems/programs/kits.h"
#include "harness/problems/programs/packages/formats.h"
#include "harness/problems/programs/packages/reading.h"

namespace tiltjudge::programs {
namespace {

constexpr double kLibraryCheckerMegabytes = 1024;
constexpr std::int64_t kMostTestsOfAKind = 1000;

toml::table read_toml(const fs::path& file) try {
  return toml::parse(read_small_file(file, kLargestMetadata));
} catch (const toml::parse_error& error) {
  throw malformed(fmt::format("{}:{}", file.native(), error.source().begin.line),
                  error.description());
}

/// The repository keeps its headers two folders above a problem.
fs::path common_headers(const fs::path& folder) {
  fs::path above = place_of(folder / "").parent_path();
  for (int step = 0; step < 2 && !is_folder(above / "common"); ++step) above = above.parent_path();
  return above / "common";
}

class LibraryCheckerReader {
 public:
  LibraryCheckerReader(const fs::path& folder, Parts& parts) : folder_(folder), parts_(parts) {}

  void read() {
    parts_.title = root_["title"].value_or(std::string());
    set_time_limit(root_["timelimit"].value_or(root_.contains("timelimit") ? -1.0 : 0.0), manifest_,
                   "timelimit", parts_);
    set_memory_limit(kLibraryCheckerMegabytes, manifest_, "memory", parts_);
    parts_.library.folders = {common_headers(folder_), place_of(folder_ / "grader")};
    parts_.library.made[place_of(folder_ / "params.h")] = parameters();
    parts_.checker = {program("checker")};
    parts_.leeway.ignores_spacing = parts_.checker.empty();
    if (const fs::path file = program("verifier"); !file.empty()) parts_.validators = {{{file}}};
    for (const toml::table* test : tables("tests")) read_tests(*test);
    if (const fs::path main = folder_ / "sol/correct.cpp"; is_present(main))
      add_solution(main, Label::kAccepted, parts_);
    for (const toml::table* solution : tables("solutions")) read_solution(*solution);
  }

 private:
  InputError bad(std::string_view key) const {
    return InputError("package.bad-key", {{"file", manifest_.native()}, {"key", key}});
  }

  std::vector<const toml::table*> tables(const char* key) const {
    std::vector<const toml::table*> all;
    if (!root_.contains(key)) return all;
    const toml::array* array = root_[key].as_array();
    if (array == nullptr || (!array->empty() && !array->is_array_of_tables())) throw bad(key);
    for (const toml::node& each : *array) all.push_back(each.as_table());
    return all;
  }

  fs::path program(const std::string& key) const {
    const std::optional<std::string> named = root_[key].value<std::string>();
    return named ? named_in(manifest_, *named) : if_present(folder_ / (key + ".cpp"));
  }

  fs::path file_of(const toml::table& entry, const fs::path& folder) const {
    const std::optional<std::string> name = entry["name"].value<std::string>();
    if (!name) throw bad("name");
    return named_in(manifest_, folder / *name);
  }

  std::string parameters() const {
    std::string header;
    const toml::table* table = root_["params"].as_table();
    if (table == nullptr) return header;
    for (const auto& [key, node] : *table) {
      if (!node.is_number() && !node.is_string()) throw bad(key.str());
      header +=
          fmt::format("#define {} {}\n", key.str(),
                      node.is_integer()  ? fmt::format("(long long){}", node.as_integer()->get())
                      : node.is_string() ? '"' + node.as_string()->get() + '"'
                                         : fmt::format("{:#}", node.as_floating_point()->get()));
    }
    return header;
  }

  /// `example.in` stands for `example_00.in` and so on, and a program is called with each number.
  void read_tests(const toml::table& entry) {
    const fs::path file = file_of(entry, "gen");
    const std::int64_t count = entry["number"].value_or(std::int64_t{-1});
    if (count < 0 || count > kMostTestsOfAKind) throw bad("number");
    for (int number = 0; number < count; ++number) {
      if (file.extension() == ".in") {
        const std::string name = fmt::format("{}_{:02}.in", file.stem().native(), number);
        parts_.cases.push_back({file.parent_path() / name});
      } else {
        parts_.single_generators.push_back({file, {}, {std::to_string(number)}});
      }
    }
    if (count > 0 && file.extension() != ".in") parts_.possible_generators.push_back({file});
  }

  void read_solution(const toml::table& entry) {
    const fs::path file = file_of(entry, "sol");
    if (entry["function"].value_or(false)) {
      // A companion with a `main` of its own would be left out of the build.
      const fs::path unit = place_of(folder_ / "grader/grader_unit.cpp");
      parts_.library.made[unit] = "#include \"grader.cpp\"\n";
      parts_.library.linked[place_of(file)] = {unit};
    }
    const bool may_fail = entry["allow_wa"].value_or(false) || entry["allow_re"].value_or(false) ||
                          entry["allow_tle"].value_or(false);
    const bool must_fail = entry["expect"].value_or(std::string("AC")) != "AC";
    add_solution(file,
                 must_fail  ? Label::kRejected
                 : may_fail ? Label::kOther
                            : Label::kAccepted,
                 parts_);
  }

  const fs::path folder_;
  Parts& parts_;
  const fs::path manifest_ = folder_ / "info.toml";
  const toml::table root_ = read_toml(manifest_);
};

}  // namespace

void read_library_checker(const fs::path& folder, Parts& parts) {
  LibraryCheckerReader(folder, parts).read();
}

}  // namespace tiltjudge::programs
