#include "harness/report/terminal.h"

#include <fmt/core.h>

#include "harness/judge/answers.h"
#include "harness/report/replay_art.h"
#include "harness/report/table.h"
#include "harness/support/text.h"

namespace tiltjudge {
namespace {

Ink ink_of(const Report& report, const Result& result) {
  if (result.fails(report.strict)) return Ink::kRed;
  return result.verdict == Verdict::kAccepted ? Ink::kGreen : Ink::kYellow;
}

/// Untrusted text behind a bar.
std::string quoted(std::string_view text, std::size_t most_lines) {
  std::string block;
  const std::string shown = visible(excerpt(text, most_lines, 200 * most_lines));
  for (const std::string_view line : split_lines(shown)) block += fmt::format("  | {}\n", line);
  return block;
}

/// A short text beside its label, a long one below it.
std::string labelled(std::string_view label, std::string_view untrusted) {
  const std::string_view text = trimmed(untrusted);
  if (text.size() > 60 || text.find('\n') != std::string_view::npos) {
    return fmt::format("{}\n{}", label, quoted(text, 12));
  }
  return fmt::format("{:<10}{}\n", label, text.empty() ? "(nothing)" : visible(text));
}

std::string cpu_time(const Usage& usage) {
  return fmt::format("{:.0f} ms", usage.cpu_seconds * 1000);
}

std::string memory(const Usage& usage) { return fmt::format("{:.1f} MB", usage.peak_kb / 1024.0); }

std::string headline(const Report& report, const Result& result, const Style& style) {
  const auto [code, words] = names_of(result.verdict);
  std::string what(words);
  if (result.verdict == Verdict::kAccepted) what = summary_of(result);
  if (result.counterexample) what += " on board " + with_commas(result.boards);
  std::string how;
  for (const std::string& part : {result.language, result.mode})
    how += part.empty() ? "" : part + ", ";
  return fmt::format("{} {}: {} {}\n", style.paint(ink_of(report, result), code),
                     style.paint(Ink::kBold, visible_line(result.name)), what,
                     style.paint(Ink::kFaint, fmt::format("({}{:.1f} s)", how, result.seconds)));
}

std::string describe_acceptance(const Report& report, const Result& result, const Style& style) {
  std::string text;
  if (result.worst) {
    text +=
        fmt::format("  worst    {} of CPU, {}\n", cpu_time(*result.worst), memory(*result.worst));
  }
  const auto listed = [](const auto& items, const auto& words) {
    std::string list;
    for (const auto& item : items) list += (list.empty() ? "" : ", ") + words(item);
    return list;
  };
  if (report.exhaustive) {
    const auto words = [](const Coverage::Answers& row) {
      return row.label + '=' + std::to_string(row.boards);
    };
    return text + wrapped("  answers  ", listed(result.coverage.answers(), words), style.width);
  }
  const auto words = [](const Coverage::Group& g) {
    return fmt::format("{} {}/{}", g.name, g.covered, g.total);
  };
  const Coverage::Group all = result.coverage.overall();
  std::string covered = fmt::format("{} of {} features", all.covered, all.total);
  if (report.planned == 1) covered += ": " + listed(result.coverage.groups(), words);
  return text + wrapped("  covered  ", covered, style.width);
}

std::string provenance(const Counterexample& example) {
  const std::string origin =
      example.origin.empty() ? "a fuzzed board" : "the case " + visible_line(example.origin);
  const std::string cut_short = example.minimal ? "" : "; a smaller one may exist";
  if (example.found == example.failure.item.board)
    return fmt::format("It fails on {}{}:", origin, cut_short);
  return fmt::format("It fails on this board, shrunk from {} ({}x{}){}:", origin,
                     example.found.rows, example.found.cols, cut_short);
}

std::string describe_answers(const Counterexample& example, const Style& style) {
  const Failure& failure = example.failure;
  std::string text = labelled("expected", example.expected) + labelled("actual", failure.output);
  if (!failure.cause.empty())
    text += wrapped("cause     ", visible_line(failure.cause), style.width);
  if (!trimmed(failure.errors).empty()) text += labelled("stderr", failure.errors);
  if (example.is_flaky()) {
    text += wrapped("",
                    fmt::format("It fails only sometimes: in {} of {} fresh runs.",
                                example.fresh_failures, example.fresh_runs),
                    style.width);
  }
  return text;
}

std::string describe_failure(const Report& report, const Result& result, const Style& style) {
  const Counterexample& example = *result.counterexample;
  const Board& board = example.failure.item.board;
  std::string text = wrapped("", provenance(example), style.width) + '\n' + to_text(board) + '\n' +
                     describe_answers(example, style) + '\n';
  for (const std::string& sentence : result.diagnosis.sentences)
    text += wrapped("- ", visible_line(sentence), style.width);
  if (!result.diagnosis.sentences.empty()) text += '\n';
  if (const auto own = own_replay(board, example.failure.output, report.variant)) {
    text += draw_replay(board, *own, style) + '\n';
  }
  text += draw_replay(board, explaining_replay(board, report.variant), style) + '\n';
  if (!example.saved_as.empty()) text += "Saved as " + visible_line(example.saved_as) + '\n';
  return text + "Reproduce: " + reproduce_command(report, result) + '\n';
}

std::string describe_warning(const Warning& warning, const Style& style) {
  const std::string text = fmt::format("{} [{}] {}\n", style.paint(Ink::kYellow, "warning"),
                                       warning.kind, visible_line(warning.message));
  return warning.board ? text + "on this board:\n\n" + to_text(*warning.board) + '\n' : text;
}

/// The table's last column.
std::string remark_on(const Result& result) {
  if (!result.diagnosis.mistake.empty()) return result.diagnosis.mistake;
  if (result.verdict == Verdict::kAccepted && !result.warnings.empty())
    return "warning: " + result.warnings[0].kind;
  if (result.verdict == Verdict::kAccepted) return "";
  if (result.verdict == Verdict::kWrongAnswer) return "no known mistake";
  const std::string_view why =
      result.counterexample ? result.counterexample->failure.cause : result.message;
  const std::string_view line = why.substr(0, why.find('\n'));
  constexpr std::size_t kLongest = 60;
  return line.size() > kLongest ? std::string(names_of(result.verdict).words) : visible_line(line);
}

}  // namespace

std::string describe_start(const Report& report, const Style& style) {
  std::string text = style.paint(Ink::kFaint, fmt::format("variant {}, seed {}",
                                                          name_of(report.variant), report.seed)) +
                     '\n';
  for (const auto& [file, message] : report.bad_cases) {
    text += fmt::format("{} {}: {}\n", style.paint(Ink::kYellow, "bad case"), visible_line(file),
                        message);
  }
  return text;
}

std::string describe_result(const Report& report, const Result& result, const Style& style) {
  std::string text = headline(report, result, style) + quoted(result.message, 30);
  if (result.verdict == Verdict::kAccepted) text += describe_acceptance(report, result, style);
  if (result.counterexample) text += describe_failure(report, result, style);
  for (const Warning& warning : result.warnings) text += describe_warning(warning, style);
  if (result.verdict == Verdict::kAccepted && result.fails(report.strict))
    text += "Warnings fail under --strict.\n";
  return report.planned > 1 ? text + '\n' : text;
}

std::string describe_end(const Report& report, const Style& style) {
  std::string text;
  if (report.planned > 1) {
    Table table{{{"verdict"},
                 {"name"},
                 {"language"},
                 {"boards", true},
                 {"cpu", true},
                 {"memory", true},
                 {"remark"}}};
    for (const Result& result : report.results) {
      const bool measured = result.worst && result.verdict == Verdict::kAccepted;
      table.rows.push_back(
          {{std::string(names_of(result.verdict).code), visible_line(result.name), result.language,
            with_commas(result.boards), measured ? cpu_time(*result.worst) : "",
            measured ? memory(*result.worst) : "", remark_on(result)},
           ink_of(report, result)});
    }
    text = draw_table(table, style) + '\n' + totals_of(report) + '\n';
  }
  return report.interrupted ? text + "Interrupted.\n" : text;
}

}  // namespace tiltjudge
