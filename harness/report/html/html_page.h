// The `--html` report: one file that works offline and draws itself from the JSON report.
#pragma once

#include <string>
#include <string_view>

namespace tiltjudge {

/// The page for `report_json`, which must be valid JSON in UTF-8. Its strings stay text in the
/// page, whatever they hold.
std::string html_page(std::string_view report_json);

/// The page of `serve`, which shows results with the same parts.
std::string served_page(std::string_view choices_json);
/// Its Content-Security-Policy, as a header.
std::string policy_of_served_page();

}  // namespace tiltjudge
