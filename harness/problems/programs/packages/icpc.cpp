// problem.yaml, data/, submissions/ and the validators.
#include <algorithm>
#include <functional>
#include <set>

#include "harness/problems/programs/folder.h"
#include "harness/problems/programs/kits.h"
#include "harness/problems/programs/packages/formats.h"
#include "harness/problems/programs/packages/icpc_arguments.h"
#include "harness/problems/programs/packages/icpc_groups.h"
#include "harness/problems/programs/packages/reading.h"
#include "harness/run/languages/companions.h"
#include "harness/run/languages/languages.h"
#include "harness/source/comments.h"
#include "harness/source/encoding.h"
#include "harness/support/text.h"

namespace tiltjudge::programs {
namespace {

/// The format's "typical system default".
constexpr double kIcpcMegabytes = 2048;
constexpr std::string_view kFailingFolders =
    "wrong_answer time_limit_exceeded run_time_error rejected brute_force partially_accepted";

std::vector<fs::path> entries_if_any(const fs::path& folder) {
  return is_folder(folder) ? entries_of(folder) : std::vector<fs::path>();
}

std::vector<fs::path> files_if_any(const fs::path& folder) {
  return is_folder(folder) ? files_below(folder) : std::vector<fs::path>();
}

const run::Language& language_of_source(const fs::path& file) {
  return *run::dialect_by_extension(file).value().language;
}

bool starts_a_program(const fs::path& file) {
  return run::has_entry_point(source::decode(read_small_file(file, kLargestMetadata)),
                              language_of_source(file).id);
}

/// A program is a file or a folder. Empty for a folder with no source in a known language.
fs::path main_file_of(const fs::path& program, Library& library) {
  if (!is_folder(program)) return program;
  std::vector<fs::path> sources = files_below(program);
  std::erase_if(sources, std::not_fn(is_source));
  std::stable_partition(sources.begin(), sources.end(), [&](const fs::path& file) {
    const std::string stem = lower_case(file.stem().native());
    return stem == "__main__" || stem == "main" || file.stem() == program.filename();
  });
  if (sources.empty()) return {};
  auto main = std::ranges::find_if(sources, starts_a_program);
  if (main == sources.end()) main = sources.begin();  // A header may hold `main`.
  for (const fs::path& file : sources) {
    if (file != *main && language_of_source(file).compiles_companions)
      library.linked[place_of(*main)].push_back(place_of(file));
  }
  return *main;
}

class IcpcReader {
 public:
  IcpcReader(const fs::path& folder, Parts& parts) : folder_(folder), parts_(parts) {}

  void read() try {
    refuse_other_types();
    read_title();
    read_limits();
    fill_in_constants();
    for (const fs::path& folder : entries_if_any(folder_ / "include"))
      parts_.library.folders.push_back(place_of(folder));
    read_tests();
    if (says("type", "scoring")) read_icpc_groups(folder_ / "data", is_legacy(), parts_);
    read_input_validators();
    read_output_validator();
    read_submissions();
  } catch (const YAML::Exception& error) {
    throw malformed(manifest_, error.what());
  }

 private:
  bool says(const char* key, const char* word) const {
    return std::ranges::count(arguments_in(root_[key]), word) > 0;
  }

  bool is_legacy() const {
    return root_["problem_format_version"].as<std::string>("legacy").starts_with("legacy");
  }

  void refuse_other_types() const {
    if (says("type", "interactive") || says("validation", "interactive"))
      throw interactive(manifest_);
    if (says("type", "multi-pass") || says("validation", "multi-pass"))
      throw InputError("package.multi-pass", {{"file", manifest_.native()}});
    if (says("type", "submit-answer"))
      throw InputError("package.submit-answer", {{"file", manifest_.native()}});
  }

  void read_title() {
    const YAML::Node name = root_["name"];
    if (!name) return;
    const bool has_languages = name.IsMap() && name.size() > 0;
    parts_.title = (!has_languages ? name
                    : name["en"]   ? name["en"]
                                   : name.begin()->second)
                       .as<std::string>("");
  }

  double limit(const char* key) const {
    const YAML::Node limits = root_["limits"];
    return limits && !limits.IsNull() && limits[key] ? limits[key].as<double>() : 0;
  }

  /// The legacy format states no time limit, so judges keep it in files of their own.
  void read_limits() {
    set_time_limit(limit("time_limit"), manifest_, "time_limit", parts_);
    for (const char* name : {".timelimit", "domjudge-problem.ini"}) {
      const fs::path file = folder_ / name;
      if (!is_present(file)) continue;
      const std::string text = read_small_file(file, kLargestMetadata);
      const std::size_t key = file.extension() == ".ini" ? source::find_word(text, "timelimit") : 0;
      const std::size_t number = text.find_first_of("0123456789.", key);
      if (number != std::string::npos)
        set_time_limit(std::strtod(&text[number], nullptr), file, "timelimit", parts_);
    }
    set_memory_limit(limit("memory"), manifest_, "memory", parts_);
    set_memory_limit(kIcpcMegabytes, manifest_, "memory", parts_);
  }

  std::map<std::string, std::string> constants() const {
    std::map<std::string, std::string> values;
    for (const auto& constant : root_["constants"]) {
      const std::string start = "{{" + constant.first.as<std::string>();
      const YAML::Node forms = constant.second;
      values[start + "}}"] = values[start + ".value}}"] =
          (forms.IsMap() ? forms["value"] : forms).as<std::string>();
      if (!forms.IsMap()) continue;
      for (const auto& form : forms)
        values[start + '.' + form.first.as<std::string>() + "}}"] = form.second.as<std::string>();
    }
    return values;
  }

  void fill_in_constants() {
    const auto values = constants();
    if (values.empty()) return;
    for (const fs::path& file : files_below(folder_)) {
      if (!is_source(file) && !source::is_one_of(file.extension().native(), ".h .hpp .yaml"))
        continue;
      const std::string written = source::decode(read_small_file(file, kLargestMetadata));
      std::string text = written;
      for (const auto& [sequence, value] : values) text = replaced(text, sequence, value);
      if (text != written) parts_.library.made[place_of(file)] = std::move(text);
    }
  }

  void read_tests() {
    const fs::path data = folder_ / "data";
    for (const char* group : {"sample", "secret"}) {
      for (const fs::path& file : files_if_any(data / group)) {
        if (file.extension() != ".in" || holds_any(file.native(), {".files/"})) continue;
        parts_.cases.push_back({file, if_present(fs::path(file).replace_extension(".ans"))});
        tests_.push_back(arguments_of_test(data, file, parts_.library));
      }
    }
    if (tests_.empty()) tests_.emplace_back();
  }

  void read_input_validators() {
    std::vector<std::pair<std::string, fs::path>> programs;
    for (const char* name : {"input_validators", "input_format_validators"}) {
      for (const fs::path& program : entries_if_any(folder_ / name)) {
        const fs::path file = main_file_of(program, parts_.library);
        if (!file.empty() && why_unusable(file, parts_.settings).empty())
          programs.emplace_back(program.stem(), file);
      }
    }
    std::set<std::map<std::string, Arguments>> seen;
    for (const TestArguments& test : tests_) {
      if (programs.empty() || !seen.insert(test.input).second) continue;
      std::vector<Call>& set = parts_.validators.emplace_back();
      for (const auto& [name, file] : programs)
        set.push_back({file, test.of_validator(name), true});
    }
  }

  std::vector<fs::path> output_validators() const {
    if (is_folder(folder_ / "output_validator")) return {folder_ / "output_validator"};
    if (is_legacy() && is_present(manifest_) && !says("validation", "custom")) return {};
    std::vector<fs::path> programs = entries_if_any(folder_ / "output_validators");
    std::erase_if(programs, [](const fs::path& program) {
      return source::is_one_of(program.extension().native(), ".h .hpp .md .txt");
    });
    if (programs.empty() && says("validation", "custom"))
      throw InputError("package.no-output-validator", {{"file", manifest_.native()}});
    return programs;
  }

  void read_output_validator() {
    std::set<Arguments> ways;
    for (const TestArguments& test : tests_) {
      Arguments arguments = arguments_in(root_["validator_flags"]);
      std::ranges::copy(test.output, std::back_inserter(arguments));
      ways.insert(std::move(arguments));
    }
    const std::vector<fs::path> programs = output_validators();
    if (programs.empty()) return allow_the_most_of(ways);
    if (programs.size() > 1 || ways.size() > 1)
      throw InputError("package.several-checkers", {{"folder", folder_.native()}});
    const fs::path file = main_file_of(programs[0], parts_.library);
    if (file.empty()) throw InputError("package.no-source", {{"folder", programs[0].native()}});
    parts_.checker = {file, *ways.begin(), true};
  }

  void allow_the_most_of(const std::set<Arguments>& ways) {
    Leeway& all = parts_.leeway = {0, false, false, 0, 0};
    for (const Arguments& arguments : ways) {
      const Leeway one = default_leeway(arguments, folder_);
      all = {std::max(all.tolerance, one.tolerance), all.ignores_case || one.ignores_case,
             all.ignores_spacing || one.ignores_spacing,
             std::max(all.most_absolute, one.most_absolute),
             std::max(all.most_relative, one.most_relative)};
    }
  }

  /// No accepted solution is the main one, so those in the fastest languages come first.
  void read_submissions() {
    for (const fs::path& folder : entries_if_any(folder_ / "submissions")) {
      const std::string name = folder.filename();
      const Label label = name == "accepted"                         ? Label::kAccepted
                          : source::is_one_of(name, kFailingFolders) ? Label::kRejected
                                                                     : Label::kOther;
      for (const fs::path& program : entries_if_any(folder)) {
        const fs::path file = main_file_of(program, parts_.library);
        add_solution(file.empty() ? program : file, label, parts_);
      }
    }
    std::stable_partition(
        parts_.references.begin(), parts_.references.end(), [](const fs::path& file) {
          return is_source(file) && source::is_one_of(language_of_source(file).id, "c c++");
        });
  }

  const fs::path folder_;
  Parts& parts_;
  const fs::path manifest_ = folder_ / "problem.yaml";
  const YAML::Node root_ = read_yaml_map(manifest_, parts_.library);
  std::vector<TestArguments> tests_;
};

}  // namespace

void read_icpc(const fs::path& folder, Parts& parts) { IcpcReader(folder, parts).read(); }

}  // namespace tiltjudge::programs
