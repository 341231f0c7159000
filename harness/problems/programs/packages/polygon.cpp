// problem.xml, which names every other file.
#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <pugixml.hpp>
#include <set>

#include "harness/judge/problem.h"
#include "harness/problems/programs/calls.h"
#include "harness/problems/programs/folder.h"
#include "harness/problems/programs/kits.h"
#include "harness/problems/programs/packages/formats.h"
#include "harness/problems/programs/packages/reading.h"
#include "harness/source/comments.h"
#include "harness/support/text.h"

namespace tiltjudge::programs {
namespace {

constexpr std::string_view kFailingTags =
    "rejected failed wrong-answer presentation-error time-limit-exceeded memory-limit-exceeded "
    "time-limit-exceeded-or-memory-limit-exceeded";

/// For a package that names one of testlib's checkers and lacks its source.
struct StandardChecker {
  std::string_view names;
  Leeway leeway;
};

constexpr std::array kStandardCheckers{
    StandardChecker{"wcmp ncmp icmp hcmp lcmp", {0, false, true}},
    StandardChecker{"fcmp", {}},
    StandardChecker{"yesno nyesno", {0, true, true}},
    StandardChecker{"rcmp4", {1e-4, false, true}},
    StandardChecker{"rcmp6 dcmp", {1e-6, false, true}},
    StandardChecker{"rcmp9", {1e-9, false, true}}};

class PolygonReader {
 public:
  PolygonReader(const fs::path& folder, Parts& parts)
      : manifest_(folder / "problem.xml"), parts_(parts) {
    const std::string text = read_small_file(manifest_, kLargestMetadata);
    if (const auto result = document_.load_buffer(text.data(), text.size()); !result) {
      const std::string_view before = std::string_view(text).substr(0, result.offset);
      throw malformed(
          fmt::format("{}:{}", manifest_.native(), std::ranges::count(before, '\n') + 1),
          result.description());
    }
  }

  void read() {
    const pugi::xml_node judging = one("judging");
    if (one("assets/interactor")) throw interactive(manifest_);
    if (judging.attribute("run-count").as_int() > 1)
      throw InputError("package.multi-pass", {{"file", manifest_.native()}});
    const pugi::xml_node english = one("names/name[@language='english']");
    parts_.title = (english ? english : one("names/name")).attribute("value").value();
    const std::string input_file = judging.attribute("input-file").value();
    if (parts_.settings.input_file.empty() && input_file != "stdin")
      parts_.settings.input_file = input_file;
    parts_.library.folders = {place_of(manifest_.parent_path() / "files")};
    for (const pugi::xpath_node& each : all("files/executables/executable"))
      executables_.push_back(source_of(each.node()));
    read_limits(one("judging/testset[@name='tests']"));
    for (const pugi::xml_node& testset : judging.children("testset")) read_tests(testset);
    if (std::ranges::all_of(parts_.groups, [](const TestGroup& each) { return each.points <= 0; }))
      parts_.groups.clear();
    read_validators();
    read_checker(one("assets/checker"));
    for (const char* which : {"[@tag='main']", "[not(@tag='main')]"}) {
      for (const pugi::xpath_node& each : all(std::string("assets/solutions/solution") + which))
        read_solution(each.node());
    }
  }

 private:
  pugi::xpath_node_set all(const std::string& path) const {
    return document_.select_nodes(("/problem/" + path).c_str());
  }
  pugi::xml_node one(const std::string& path) const { return all(path).first().node(); }

  fs::path source_of(const pugi::xml_node& program) const {
    return named_in(manifest_, program.child("source").attribute("path").value());
  }

  void read_limits(const pugi::xml_node& testset) {
    const auto number = [&](const char* key) {
      const std::string text(trimmed(testset.child_value(key)));
      const bool is_whole = text.find_first_not_of("0123456789") == std::string::npos;
      return is_whole ? std::strtod(text.c_str(), nullptr) : -1;
    };
    set_time_limit(number("time-limit") / 1000, manifest_, "time-limit", parts_);
    set_memory_limit(number("memory-limit") / (1 << 20), manifest_, "memory-limit", parts_);
  }

  /// For a pattern such as `tests/%02d.a`.
  fs::path numbered(std::string pattern, std::size_t number) const {
    const std::size_t start = pattern.find('%');
    const std::size_t end = pattern.find('d', start);
    if (end == std::string::npos || end - start > 3)
      throw InputError("package.bad-pattern", {{"file", manifest_.native()}, {"pattern", pattern}});
    const int width = std::abs(std::atoi(&pattern[start + 1]));
    return named_in(manifest_,
                    pattern.replace(start, end - start + 1, fmt::format("{:0{}}", number, width)));
  }

  void read_tests(const pugi::xml_node& testset) {
    read_limits(testset);
    const std::string answers = testset.child_value("answer-path-pattern");
    std::size_t number = 0;
    for (const pugi::xml_node& test : testset.child("tests").children("test")) {
      const fs::path input = numbered(testset.child_value("input-path-pattern"), ++number);
      const std::string name = read_test(
          test, input, answers.empty() ? fs::path() : if_present(numbered(answers, number)));
      if (testset == one("judging/testset[@name='tests']")) add_to_its_group(test, name, testset);
      const std::string group = test.attribute("group").value();
      groups_.insert(group.empty() ? Arguments()
                                   : Arguments{"--testset", testset.attribute("name").value(),
                                               "--group", group});
    }
  }

  /// A group is worth the points of its tests, or else its own.
  void add_to_its_group(const pugi::xml_node& test, const std::string& test_name,
                        const pugi::xml_node& testset) {
    const char* name = test.attribute("group").value();
    const pugi::xml_node stated = testset.child("groups").find_child_by_attribute("name", name);
    TestGroup& group = group_named(*name == '\0' ? "tests" : name, parts_);
    group.is_all_or_nothing =
        std::string_view(stated.attribute("points-policy").value()) == "complete-group";
    group.needs.clear();
    for (const pugi::xml_node& need : stated.child("dependencies").children("dependency"))
      group.needs.emplace_back(need.attribute("group").value());
    group.tests.push_back({test_name, std::max(test.attribute("points").as_double(), 0.0)});
    double sum = 0;
    for (const TestGroup::Test& each : group.tests) sum += each.weight;
    group.points = sum > 0 ? sum : std::max(stated.attribute("points").as_double(), 0.0);
  }

  /// Returns its name as a case.
  std::string read_test(const pugi::xml_node& test, const fs::path& input, const fs::path& answer) {
    const std::string command = test.attribute("cmd").value();
    const bool is_printed = !command.empty() && !test.attribute("from-file");
    const std::optional<Call> call = is_printed ? call_among(command, executables_) : std::nullopt;
    if (!is_present(input) && call) {
      add_generated_test(*call, answer, parts_);
      return call->text();
    }
    if (!is_present(input) && !command.empty())
      throw InputError("package.cannot-generate", {{"file", input.native()}, {"call", command}});
    parts_.cases.push_back({input, answer});
    if (std::error_code ignored; call && fs::file_size(input, ignored) <= kLargestSmallInput)
      parts_.possible_generators.push_back(*call);
    return input;
  }

  void read_validators() {
    std::vector<fs::path> files;
    for (const char* path : {"assets/validators/validator", "assets/validator"}) {
      for (const pugi::xpath_node& each : all(path)) {
        const fs::path file = source_of(each.node());
        if (why_unusable(file, parts_.settings).empty()) files.push_back(file);
      }
    }
    if (files.empty()) return;
    if (groups_.empty()) groups_.emplace();
    for (const Arguments& group : groups_) {
      std::vector<Call>& set = parts_.validators.emplace_back();
      for (const fs::path& file : files) set.push_back({file, group});
    }
  }

  void read_checker(const pugi::xml_node& checker) {
    parts_.leeway.ignores_spacing = !checker;
    if (!checker) return;
    const fs::path file =
        checker.child("source") ? source_of(checker) : manifest_.parent_path() / "check.cpp";
    const std::string name = checker.attribute("name").value();
    const auto* standard = std::ranges::find_if(kStandardCheckers, [&](const auto& known) {
      return name.starts_with("std::") &&
             source::is_one_of(fs::path(name.substr(5)).stem().native(), known.names);
    });
    if (is_present(file) || standard == kStandardCheckers.end()) {
      parts_.checker = {file};
    } else {
      parts_.leeway = standard->leeway;
    }
  }

  void read_solution(const pugi::xml_node& solution) {
    const fs::path file = source_of(solution);
    const std::string tag = solution.attribute("tag").value();
    const std::string_view type = solution.child("source").attribute("type").value();
    if (holds_any(type, {"python.2", "pypy2"})) return;
    if (holds_any(type, {"pypy"})) {
      const fs::path key = fs::weakly_canonical(file);
      parts_.settings.language_of[key] = "pypy";
      if (!why_unusable(file, parts_.settings).empty()) parts_.settings.language_of.erase(key);
    }
    add_solution(file,
                 tag == "main" || tag == "accepted"     ? Label::kAccepted
                 : source::is_one_of(tag, kFailingTags) ? Label::kRejected
                                                        : Label::kOther,
                 parts_);
  }

  const fs::path manifest_;
  Parts& parts_;
  pugi::xml_document document_;
  std::vector<fs::path> executables_;
  std::set<Arguments> groups_;  ///< What the validators are told of each.
};

}  // namespace

void read_polygon(const fs::path& folder, Parts& parts) { PolygonReader(folder, parts).read(); }

}  // namespace tiltjudge::programs
