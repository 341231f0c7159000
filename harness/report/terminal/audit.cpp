#include "harness/report/terminal/audit.h"

#include <fmt/format.h>

#include <algorithm>

#include "harness/report/catalogue/catalogue.h"
#include "harness/report/terminal/terminal.h"
#include "harness/support/display.h"
#include "harness/support/text.h"

namespace tiltjudge {
namespace {

constexpr std::size_t kMostRedundantNamed = 20;

std::string audit_line(const char* label, Ink ink, const std::string& name, const Message& detail,
                       const Style& style) {
  return fmt::format("{} {}{}{}\n", style.paint(ink, padded(say(label), 9)), visible_line(name),
                     detail.empty() ? "" : ": ", visible_line(excerpt(words_for(detail), 3, 400)));
}

std::string describe_survivor(const TestAudit& audit, const TestAudit::Solution& each,
                              bool is_built_in, const Style& style) {
  std::string text =
      audit_line("label.survives", Ink::kRed,
                 is_built_in ? title_of("mistake", each.name) : each.name, {}, style);
  if (is_built_in) text += wrapped("  ", say("mistake." + each.name), style.width);
  if (!audit.sought_gaps) return text;
  return text + "  " +
         say(each.closed_by.empty() ? "audit.not-closed" : "audit.closed",
             {{"file", each.closed_by}}) +
         '\n';
}

std::string describe_redundant(const TestAudit& audit) {
  if (audit.redundant.empty()) return "";
  std::string text = '\n' + say("audit.redundant", {{"count", audit.redundant.size()}}) + '\n';
  const std::size_t named = std::min(audit.redundant.size(), kMostRedundantNamed);
  for (std::size_t index = 0; index < named; ++index)
    text += "  - " + visible_line(audit.redundant[index]) + '\n';
  if (named < audit.redundant.size())
    text += "  " + say("list.more", {{"count", audit.redundant.size() - named}}) + '\n';
  return text;
}

}  // namespace

std::string describe_audit(const TestAudit& audit, bool are_built_in, const Style& style) {
  std::string text;
  for (const FileNote& note : audit.invalid)
    text += audit_line("label.invalid", Ink::kRed, words_for(note.message), {}, style);
  for (const auto& [file, why, hides] : audit.wrong_answers)
    text += audit_line("label.bad-case", Ink::kRed, file, why, style);
  std::size_t caught = 0;
  std::size_t survived = 0;
  for (const TestAudit::Solution& each : audit.solutions) {
    if (!each.obstacle.empty()) {
      text += audit_line("label.not-run", Ink::kYellow, each.name, each.obstacle, style);
    } else if (each.survives()) {
      ++survived;
      text += describe_survivor(audit, each, are_built_in, style);
    } else if (++caught; !are_built_in) {
      const Message how("audit.caught", {{"code", code_of(each.verdict)},
                                         {"test", each.caught_by.front()},
                                         {"count", each.caught_by.size()}});
      text += audit_line("label.caught", Ink::kGreen, each.name, how, style);
    }
  }
  text += describe_redundant(audit) + '\n' +
          say("audit.totals", {{"tests", audit.tests.size()},
                               {"caught", caught},
                               {"all", caught + survived},
                               {"survived", survived}}) +
          '\n';
  if (!audit.saved.empty()) text += say("audit.saved", {{"count", audit.saved.size()}}) + '\n';
  return survived > 0 && !audit.sought_gaps ? text + say("audit.hint") + '\n' : text;
}

}  // namespace tiltjudge
