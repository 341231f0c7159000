#include "harness/report/html/html_page.h"

#include <nlohmann/json.hpp>

#include "harness/report/catalogue/catalogue.h"
#include "harness/report/catalogue/locale.h"
#include "harness/support/embedded.h"
#include "harness/support/text.h"

namespace tiltjudge {

EmbeddedFiles html_files();

namespace {

/// Only a `<` can end a script element or open a comment in it. JSON has it only inside strings,
/// where an escape means the same.
std::string without_markup(std::string_view json) {
  std::string safe;
  for (const char byte : json) {
    if (byte == '<') {
      safe += "\\u003c";
    } else {
      safe += byte;
    }
  }
  return safe;
}

std::string filled_page(std::string_view file, std::string_view report_json) {
  std::string page(embedded_bytes(html_files(), file));
  const auto fill = [&](std::string_view place, std::string_view text) {
    page.replace(page.find(place), place.size(), text);
  };
  // The later place first, so that no report is searched for one.
  fill("{{report}}", without_markup(report_json));
  fill("{{words}}", without_markup(nlohmann::json(templates_under("page.")).dump()));
  fill("{{language}}", current_locale() == Locale::kKorean ? "ko" : "en");
  fill("{{noscript}}", say("page.noscript"));
  return page;
}

}  // namespace

std::string html_page(std::string_view report_json) {
  return filled_page("report.html", report_json);
}

std::string served_page(std::string_view choices_json) {
  return filled_page("serve.html", choices_json);
}

std::string policy_of_served_page() {
  return std::string(trimmed(embedded_bytes(html_files(), "serve_policy.txt"))) +
         "; frame-ancestors 'none'";
}

}  // namespace tiltjudge
