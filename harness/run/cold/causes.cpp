#include "harness/run/cold/causes.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cctype>
#include <charconv>

#include "harness/support/text.h"

namespace tiltjudge::run {
namespace {

using std::string_view;
constexpr auto kNowhere = string_view::npos;
constexpr std::size_t kMostCauseBytes = 300;

constexpr auto kNoMemory = std::to_array<string_view>({
    "instance of 'std::bad_alloc'",
    "java.lang.OutOfMemoryError",
    "\nMemoryError",
    "JavaScript heap out of memory",
    "Fatal JavaScript invalid size error",
    "RangeError: Array buffer allocation failed",
    "memory allocation of ",
    "runtime: out of memory",
    "System.OutOfMemoryException",
    "Out of memory.",
});

bool contains(string_view text, string_view part) { return text.find(part) != kNowhere; }

/// What follows the first `marker`, or nothing.
string_view after(string_view text, string_view marker) {
  const auto at = text.find(marker);
  return at == kNowhere ? "" : text.substr(at + marker.size());
}

string_view before(string_view text, string_view marker) {
  return text.substr(0, text.find(marker));
}

string_view line_after(string_view text, string_view marker) {
  return before(after(text, marker), "\n");
}

/// One line of a runtime's report, cut short.
std::string line_of(string_view text) { return excerpt(before(text, "\n"), 1, kMostCauseBytes); }

Message cpp_exception(string_view errors) {
  const string_view report = after(errors, "terminate called after throwing an instance of '");
  const string_view what = line_after(report, "what():  ");
  const std::string type(before(report, "'\n"));
  return verbatim(line_of(type.empty() || what.empty() ? type : fmt::format("{}: {}", type, what)));
}

Message c_assertion(string_view errors) {
  const string_view condition = before(after(errors, ": Assertion `"), "' failed");
  if (condition.empty()) return {};
  return {"crash.assertion", {{"condition", line_of(condition)}}};
}

Message jvm_exception(string_view errors) {
  return verbatim(line_of(after(line_after(errors, "Exception in thread \""), "\" ")));
}

Message script_error(string_view line) {
  const bool lacks_a_module =
      line.starts_with("ModuleNotFoundError") || line.starts_with("Error: Cannot find module");
  return lacks_a_module ? Message("crash.own-module", {{"error", line_of(line)}})
                        : verbatim(line_of(line));
}

/// The first line of the last traceback that is not indented.
Message python_exception(string_view errors) {
  const auto start = errors.rfind("Traceback (most recent call last):\n");
  if (start == kNowhere) return {};
  for (const string_view line : split_lines(after(errors.substr(start), "\n"))) {
    if (!line.empty() && !line.starts_with(' ')) return script_error(line);
  }
  return {};
}

/// Node quotes the line that threw, underlines it, and then prints what was thrown.
Message node_exception(string_view errors) {
  if (!contains(errors, "\nNode.js v")) return {};
  for (const string_view line : split_lines(after(errors, "^\n"))) {
    if (!line.empty()) return script_error(line);
  }
  return {};
}

/// Such as "main.rb:3:in `/': divided by 0 (ZeroDivisionError)".
Message ruby_exception(string_view errors) {
  const string_view report = after(line_after(errors, ":in "), "': ");
  return verbatim(report.ends_with(')') ? line_of(report) : "");
}

Message rust_panic(string_view errors) {
  const string_view report = after(errors, " panicked at ");
  if (report.empty()) {
    return contains(errors, "has overflowed its stack") ? Message("crash.stack") : Message();
  }
  const string_view place = before(report, "\n");
  const string_view what = place.ends_with(':') ? after(report, "\n") : "";
  return {"crash.panic", {{"place", line_of(place)}, {"what", line_of(what)}}};
}

Message go_panic(string_view errors) {
  if (!contains(errors, "goroutine ")) return {};
  const auto panic = errors.find("panic: ");
  return verbatim(
      line_of(panic == kNowhere ? after(errors, "fatal error: ") : errors.substr(panic)));
}

Message dotnet_exception(string_view errors) {
  if (errors.starts_with("Stack overflow.")) return Message("crash.stack");
  return verbatim(line_of(after(errors, "Unhandled exception. ")));
}

/// The report from its first line on, and what it says.
struct Finding {
  string_view report;
  Message what;
};

Finding find_undefined_behaviour(string_view errors) {
  if (const auto at = errors.find(": runtime error: "); at != kNowhere) {
    return {errors.substr(errors.rfind('\n', at) + 1),
            verbatim(line_of(after(errors, ": runtime error: ")))};
  }
  if (const string_view report = after(errors, ": Assertion '"); !report.empty()) {
    return {report,
            Message("sanitizer.library", {{"condition", line_of(before(report, "' failed"))}})};
  }
  const string_view report = after(errors, "ERROR: AddressSanitizer: ");
  const string_view kind = before(before(before(before(report, "\n"), " on "), ":"), " (");
  // Calling abort is defined, and only this build's larger frames may have overflowed the stack.
  if (kind == "ABRT" || kind == "stack-overflow" || kind == "out of memory") return {};
  const string_view variable = before(after(report, "global variable '"), "'");
  if (variable.empty()) return {report, verbatim(line_of(kind))};
  return {report, Message("sanitizer.variable",
                          {{"kind", line_of(kind)}, {"variable", line_of(variable)}})};
}

/// Where the path that ends at `name_start` begins.
std::size_t path_start(string_view text, std::size_t name_start, string_view folder) {
  const string_view head = text.substr(0, name_start);
  if (!head.ends_with('/')) return name_start;
  if (!folder.empty() && head.substr(0, name_start - 1).ends_with(folder)) {
    return name_start - 1 - folder.size();
  }
  return head.find_last_of(" \t\n\"'(") + 1;
}

}  // namespace

Message uncaught_exception(string_view errors) {
  for (const auto reader :
       {cpp_exception, c_assertion, jvm_exception, python_exception, node_exception, ruby_exception,
        rust_panic, go_panic, dotnet_exception}) {
    if (Message found = reader(errors); !found.empty()) return found;
  }
  return {};
}

bool reports_no_memory(string_view errors) {
  return errors.starts_with("MemoryError") ||
         std::any_of(kNoMemory.begin(), kNoMemory.end(),
                     [&](string_view marker) { return contains(errors, marker); });
}

bool reports_a_refusal(string_view errors) {
  constexpr std::array kMarkers{"Permission denied", "Operation not permitted", "EACCES", "EPERM",
                                "AccessDeniedException"};
  return std::ranges::any_of(kMarkers,
                             [&](string_view marker) { return contains(errors, marker); });
}

int line_of_crash(string_view errors, string_view source_name) {
  // Python lists the innermost call last, and the others first.
  const std::string python_place = fmt::format("{}\", line ", source_name);
  const auto last = errors.rfind(python_place);
  string_view place = last != kNowhere ? errors.substr(last + python_place.size())
                                       : after(errors, fmt::format("{}:", source_name));
  int line = 0;
  return std::from_chars(place.data(), place.data() + place.size(), line).ec == std::errc{} ? line
                                                                                            : 0;
}

Message undefined_behaviour(string_view errors, string_view source_name) {
  const auto [report, what] = find_undefined_behaviour(errors);
  if (what.empty()) return {};
  const string_view place = after(report, fmt::format("{}:", source_name));
  const string_view line = place.substr(0, place.find_first_not_of("0123456789"));
  const std::string where = fmt::format("{}{}{}", source_name, line.empty() ? "" : ":", line);
  return {"at-place", {{"place", where}, {"what", what}}};
}

std::string with_users_name(string_view text, string_view folder, string_view stored_name,
                            string_view users_name) {
  std::string result;
  for (auto at = text.find(stored_name); at != kNowhere; at = text.find(stored_name)) {
    const bool ends_longer_name = at > 0 && std::isalnum(static_cast<unsigned char>(text[at - 1]));
    result += text.substr(0, path_start(text, at, folder));
    result += ends_longer_name ? stored_name : users_name;
    text.remove_prefix(at + stored_name.size());
  }
  return result += text;
}

}  // namespace tiltjudge::run
