#include "harness/run/causes.h"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <cctype>
#include <csignal>
#include <cstring>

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

std::string joined(string_view first, string_view second) {
  return first.empty() || second.empty() ? std::string(first)
                                         : fmt::format("{}: {}", first, second);
}

std::string cpp_exception(string_view errors) {
  const string_view report = after(errors, "terminate called after throwing an instance of '");
  return joined(before(report, "'\n"), line_after(report, "what():  "));
}

std::string c_assertion(string_view errors) {
  const string_view condition = before(after(errors, ": Assertion `"), "' failed");
  return condition.empty() ? "" : fmt::format("assertion failed: {}", condition);
}

std::string jvm_exception(string_view errors) {
  return std::string(after(line_after(errors, "Exception in thread \""), "\" "));
}

/// The first line of the last traceback that is not indented.
std::string python_exception(string_view errors) {
  const auto start = errors.rfind("Traceback (most recent call last):\n");
  if (start == kNowhere) return "";
  for (const string_view line : split_lines(after(errors.substr(start), "\n"))) {
    if (!line.empty() && !line.starts_with(' ')) return std::string(line);
  }
  return "";
}

/// Node quotes the line that threw, underlines it, and then prints what was thrown.
std::string node_exception(string_view errors) {
  if (!contains(errors, "\nNode.js v")) return "";
  for (const string_view line : split_lines(after(errors, "^\n"))) {
    if (!line.empty()) return std::string(line);
  }
  return "";
}

std::string rust_panic(string_view errors) {
  const string_view report = after(errors, " panicked at ");
  if (report.empty()) return contains(errors, "has overflowed its stack") ? "stack overflow" : "";
  const string_view place = before(report, "\n");
  return fmt::format("panic at {} {}", place, place.ends_with(':') ? line_after(report, "\n") : "");
}

std::string go_panic(string_view errors) {
  if (!contains(errors, "goroutine ")) return "";
  const string_view panic = line_after(errors, "panic: ");
  return panic.empty() ? std::string(line_after(errors, "fatal error: ")) : joined("panic", panic);
}

std::string describe_signal(int signal) {
  const char* name = sigabbrev_np(signal);
  if (name == nullptr) return fmt::format("signal {}", signal);
  return fmt::format("SIG{} ({})", name, sigdescr_np(signal));
}

/// The report from its first line on, and what it says.
struct Finding {
  string_view report;
  std::string what;
};

Finding find_undefined_behaviour(string_view errors) {
  if (const auto at = errors.find(": runtime error: "); at != kNowhere) {
    return {errors.substr(errors.rfind('\n', at) + 1),
            std::string(line_after(errors, ": runtime error: "))};
  }
  if (const string_view report = after(errors, ": Assertion '"); !report.empty()) {
    return {report, fmt::format("the standard library requires {}", before(report, "' failed"))};
  }
  const string_view report = after(errors, "ERROR: AddressSanitizer: ");
  const string_view kind = before(before(before(before(report, "\n"), " on "), ":"), " (");
  // Calling abort is defined, and only this build's larger frames may have overflowed the stack.
  if (kind == "ABRT" || kind == "stack-overflow" || kind == "out of memory") return {};
  const string_view variable = before(after(report, "global variable '"), "'");
  return {report, variable.empty() ? std::string(kind) : fmt::format("{} at '{}'", kind, variable)};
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

std::string describe(const Exit& exit, const Quota& quota) {
  switch (exit.excess) {
    case Excess::kCpu:
      return fmt::format("it used more than {:g} s of CPU time", quota.cpu_seconds);
    case Excess::kWall:
      return fmt::format("it took more than {:g} s", quota.wall_seconds);
    case Excess::kMemory:
      return fmt::format("it used more than {} MB of memory", quota.memory_mb);
    case Excess::kDisk:
      return fmt::format("its files took more than {} MB of disk", quota.disk_mb);
    case Excess::kThreads:
      return fmt::format("it ran more than {} threads", quota.threads);
    case Excess::kNone:
      break;
  }
  return exit.signal != 0 ? describe_signal(exit.signal)
                          : fmt::format("exit status {}", exit.status);
}

std::string uncaught_exception(string_view errors) {
  for (const auto reader : {cpp_exception, c_assertion, jvm_exception, python_exception,
                            node_exception, rust_panic, go_panic}) {
    if (const std::string found = reader(errors); !found.empty()) {
      return excerpt(before(found, "\n"), 1, kMostCauseBytes);
    }
  }
  return "";
}

bool reports_no_memory(string_view errors) {
  return errors.starts_with("MemoryError") ||
         std::any_of(kNoMemory.begin(), kNoMemory.end(),
                     [&](string_view marker) { return contains(errors, marker); });
}

std::string undefined_behaviour(string_view errors, string_view source_name) {
  const auto [report, what] = find_undefined_behaviour(errors);
  if (what.empty()) return "";
  const string_view place = after(report, fmt::format("{}:", source_name));
  const string_view line = place.substr(0, place.find_first_not_of("0123456789"));
  return fmt::format("{}{}{}: {}", source_name, line.empty() ? "" : ":", line,
                     excerpt(what, 1, kMostCauseBytes));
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
