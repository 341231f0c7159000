#include "harness/report/html/html_page.h"

#include "harness/support/embedded.h"

namespace tiltjudge {

EmbeddedFiles html_files();

namespace {

constexpr std::string_view kPlaceholder = "{{report}}";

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

}  // namespace

std::string html_page(std::string_view report_json) {
  std::string page(embedded_bytes(html_files(), "page.html"));
  return page.replace(page.find(kPlaceholder), kPlaceholder.size(), without_markup(report_json));
}

}  // namespace tiltjudge
