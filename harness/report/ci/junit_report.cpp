#include "harness/report/ci/junit_report.h"

#include <fmt/format.h>

#include <map>
#include <pugixml.hpp>
#include <sstream>

#include "harness/report/catalogue/catalogue.h"
#include "harness/report/terminal/narrator.h"
#include "harness/support/display.h"

namespace tiltjudge {
namespace {

void set(pugi::xml_node node, const char* name, std::string_view value) {
  node.append_attribute(name) = std::string(value).c_str();
}

void set_totals(pugi::xml_node node, const Report& report) {
  int failures = 0;
  int errors = 0;
  double seconds = 0;
  for (const Result& result : report.results) {
    if (result.fails(report.strict)) ++failures;
    if (result.verdict == Verdict::kError) ++errors;
    seconds += result.seconds;
  }
  set(node, "name", "tiltjudge " + report.command);
  set(node, "tests", std::to_string(report.results.size()));
  set(node, "failures", std::to_string(failures));
  set(node, "errors", std::to_string(errors));
  set(node, "time", fmt::format("{:.3f}", seconds));
}

void add_outcome(pugi::xml_node test, const Report& report, const Result& result) {
  const bool failed = result.fails(report.strict);
  const bool passed = !failed && result.verdict == Verdict::kAccepted;
  pugi::xml_node outcome = test.append_child(passed ? "system-out" : failed ? "failure" : "error");
  if (!passed) {
    const bool by_warning = result.verdict == Verdict::kAccepted;
    set(outcome, "type", by_warning ? result.warnings.front().kind : code_of(result.verdict));
    set(outcome, "message",
        by_warning ? visible_line(words_for(result.warnings.front().message)) : summary_of(result));
  }
  outcome.text() = describe_result(report, result, Style{}).c_str();
}

}  // namespace

std::string junit_report(const Report& report) {
  pugi::xml_document document;
  pugi::xml_node declaration = document.append_child(pugi::node_declaration);
  set(declaration, "version", "1.0");
  set(declaration, "encoding", "UTF-8");
  pugi::xml_node suites = document.append_child("testsuites");
  pugi::xml_node suite = suites.append_child("testsuite");
  set_totals(suites, report);
  set_totals(suite, report);
  std::map<std::string, int> uses;  // Escaping can make two names one, and GitLab drops repeats.
  for (const Result& result : report.results) {
    const std::string name = visible_line(result.grade ? result.grade->student : result.name);
    const int use = ++uses[name];
    pugi::xml_node test = suite.append_child("testcase");
    set(test, "classname", fmt::format("tiltjudge.{}.{}", report.command, report.variant));
    set(test, "name", use == 1 ? name : fmt::format("{} ({})", name, use));
    set(test, "time", fmt::format("{:.3f}", result.seconds));
    add_outcome(test, report, result);
  }
  if (!report.skipped.empty())
    suite.append_child("system-out").text() =
        describe_notes("label.skipped", report.skipped, Style{}).c_str();
  std::ostringstream text;
  document.save(text, "  ");
  return text.str();
}

}  // namespace tiltjudge
