#include "harness/report/ci/github_report.h"

#include <fmt/format.h>

#include <algorithm>
#include <filesystem>

#include "harness/report/catalogue/catalogue.h"
#include "harness/report/terminal/narrator.h"
#include "harness/support/display.h"
#include "harness/support/environment.h"
#include "harness/support/text.h"

namespace tiltjudge {
namespace {

constexpr int kMostAnnotations = 10;
/// A runner drops the rest of a message. It counts characters, which are never more than bytes.
constexpr std::size_t kMostMessageBytes = 4096;

std::string percent_escaped(std::string_view text, std::string_view special) {
  std::string escaped;
  for (const char c : text) {
    escaped += special.find(c) == std::string_view::npos ? std::string(1, c)
                                                         : fmt::format("%{:02X}", int{c});
  }
  return escaped;
}

/// Annotations name files from the root of the repository.
std::string file_of(const Report& report, const Result& result) {
  std::filesystem::path file = result.path();
  if (report.command == "diff") {
    std::string stem = result.name;
    std::replace(stem.begin(), stem.end(), '-', '_');
    file = "candidates/correct/" + stem + ".cpp";
    if (std::error_code ignored; !std::filesystem::exists(file, ignored)) return "";
  }
  const auto inside = std::filesystem::absolute(file).lexically_normal().lexically_relative(
      environment("GITHUB_WORKSPACE"));
  return inside.empty() || *inside.begin() == ".." ? file.lexically_normal() : inside;
}

/// Cut to fit a runner's limit, even as it is written.
std::string escaped_message(std::string_view message) {
  for (std::size_t kept = kMostMessageBytes;; kept -= kept / 16) {
    std::string escaped = percent_escaped(visible(excerpt(message, SIZE_MAX, kept)), "%\n");
    if (escaped.size() <= kMostMessageBytes) return escaped;
  }
}

std::string annotation(std::string_view level, const std::string& file, int line,
                       std::string_view title, std::string_view message) {
  const auto property = [](std::string_view text) {
    return percent_escaped(visible_line(text), "%:,");
  };
  return fmt::format(
      "::{} {}{}title={}::{}\n", level, file.empty() ? "" : "file=" + property(file) + ',',
      line > 0 ? fmt::format("line={},", line) : "", property(title), escaped_message(message));
}

/// The cause first, and what may be long last.
std::string message_of(const Result& result) {
  std::string message;
  for (const Message& finding : result.diagnosis.findings) message += words_for(finding) + '\n';
  for (const Suspect& suspect : result.suspects)
    message +=
        excerpt(say("suspect.at", {{"line", suspect.line}, {"reason", suspect.reason}}), 3, 600) +
        '\n';
  message += summary_of(result) + '\n' + excerpt(words_for(result.message), 10, 2000);
  if (result.counterexample)
    message +=
        shown_input(result.counterexample->failure.input, result.counterexample->input_bytes);
  return std::string(trimmed(message));
}

/// Text that Markdown shows as it is, inside a table too.
std::string literal(std::string_view text) {
  std::string escaped;
  for (const char c : text) {
    if (std::string_view("\\`*_[]<>|&~$!#@").find(c) != std::string_view::npos) escaped += '\\';
    escaped += c;
  }
  return escaped;
}

std::string fenced(const std::string& text) {
  std::string fence = "```";
  while (text.find(fence) != std::string::npos) fence += '`';
  return fmt::format("\n{0}text\n{1}{0}\n", fence, text);
}

}  // namespace

std::string github_annotations(const Report& report) {
  std::string lines;
  int errors = 0;
  int warnings = 0;
  for (const Result& result : report.results) {
    const std::string file = file_of(report, result);
    if (result.verdict != Verdict::kAccepted && errors++ < kMostAnnotations) {
      const std::string title = fmt::format("{} {}", code_of(result.verdict), result.name);
      lines += annotation("error", file, result.suspects.empty() ? 0 : result.suspects[0].line,
                          title, message_of(result));
    }
    for (const Warning& warning : result.warnings) {
      if ((report.strict ? errors : warnings)++ >= kMostAnnotations) break;
      lines += annotation(report.strict ? "error" : "warning", file, warning.line,
                          title_of("warning", warning.kind), words_for(warning.message));
    }
  }
  return lines;
}

std::string github_summary(const Report& report, std::size_t most_bytes) {
  const std::string cut = '\n' + say("github.cut") + '\n';
  std::vector<std::string> pieces{fmt::format(
      "\n### tiltjudge {}\n\n{}\n\n| {} | {} | {} |\n|---|---|---|\n", report.command,
      say("github.totals", {{"totals", totals_of(report)}, {"seed", std::to_string(report.seed)}}),
      say("column.verdict"), say("column.name"), say("column.result"))};
  for (const Result& result : report.results) {
    pieces.push_back(fmt::format("| {} | {} | {} |\n", code_of(result.verdict),
                                 literal(visible_line(result.name)), literal(summary_of(result))));
  }
  for (const auto& note : report.skipped) {
    pieces.push_back(fmt::format("| {} | {} | {} |\n", say("label.skipped"),
                                 literal(visible_line(note.file)),
                                 literal(visible_line(words_for(note.message)))));
  }
  for (const Result& result : report.results) {
    if (result.verdict == Verdict::kAccepted && result.warnings.empty()) continue;
    pieces.push_back(fenced(describe_result(report, result, Style{})));
  }
  std::string summary;
  for (const std::string& piece : pieces) {
    if (summary.size() + piece.size() + cut.size() > most_bytes)
      return summary.empty() ? "" : summary.append(cut);
    summary += piece;
  }
  return summary;
}

}  // namespace tiltjudge
