#include "harness/report/catalogue/catalogue.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <atomic>
#include <map>

#include "harness/support/display.h"
#include "harness/support/embedded.h"
#include "harness/support/errors.h"
#include "harness/support/text.h"

namespace tiltjudge {

EmbeddedFiles catalogue_files();

namespace {

using Templates = std::map<std::string, std::string, std::less<>>;

std::atomic<bool> speaks_of_inputs = false;

/// The string on a line of a PO file.
std::string unquoted(std::string_view line) {
  std::string text;
  for (std::size_t at = line.find('"') + 1; at < line.rfind('"'); ++at) {
    text += line[at] != '\\' ? line[at] : line[++at] == 'n' ? '\n' : line[at];
  }
  return text;
}

Templates read_templates(EmbeddedFiles files) {
  std::string file;
  for (const EmbeddedFile& each : files) file += each.bytes;
  Templates templates;
  std::string* open = nullptr;
  for (const std::string_view line : split_lines(file)) {
    if (line.starts_with("msgctxt")) {
      open = &templates[unquoted(line)];
    } else if (open != nullptr && (line.starts_with("msgid") || line.starts_with('"'))) {
      *open += unquoted(line);
    } else {
      open = nullptr;
    }
  }
  return templates;
}

const std::string& template_for(const std::string& id) {
  static const Templates templates = read_templates(catalogue_files());
  auto found = speaks_of_inputs ? templates.find(id + "@input") : templates.end();
  if (found == templates.end()) found = templates.find(id);
  if (found == templates.end()) throw HarnessError("the catalogue lacks " + id);
  return found->second;
}

std::string formatted(std::int64_t number, std::string_view form) {
  if (form.empty()) return std::to_string(number);
  if (form == ",") return with_commas(number);
  const std::size_t bar = form.find('|');
  std::string text(number == 1 ? form.substr(0, bar) : form.substr(bar + 1));
  const std::size_t mark = text.find('#');
  return mark == std::string::npos ? text : text.replace(mark, 1, with_commas(number));
}

std::string formatted(double number, std::string_view form) {
  return fmt::format(fmt::runtime(fmt::format("{{:{}}}", form)), number);
}

std::string formatted(const std::string& text, std::string_view form) {
  return form == "visible" ? visible_line(text) : form == "shell" ? shell_quoted(text) : text;
}

std::string formatted(const Messages& items, std::string_view form) {
  std::string text;
  for (const Message& item : items) {
    if (!text.empty() && !item.empty()) text += form == "list" ? ", " : " ";
    text += words_for(item);
  }
  return text;
}

/// `field` is "NAME" or "NAME:FORM".
std::string filled(const Message& message, std::string_view field) {
  const std::string_view name = field.substr(0, field.find(':'));
  const std::string_view form = field.substr(std::min(field.size(), name.size() + 1));
  const auto found = std::ranges::find(message.arguments(), name, &Message::Argument::name);
  if (found == message.arguments().end()) {
    throw HarnessError(fmt::format("the message {} lacks its {}", message.id(), name));
  }
  return std::visit([&](const auto& value) { return formatted(value, form); }, found->value);
}

}  // namespace

bool quotes_a_stranger(const Message& message) {
  return std::ranges::any_of(message.arguments(), [](const Message::Argument& argument) {
    if (const auto* inner = std::get_if<Messages>(&argument.value))
      return std::ranges::any_of(*inner, quotes_a_stranger);
    constexpr std::array<std::string_view, 5> kOurs{"solver", "mistake", "variant", "problem",
                                                    "size"};
    return std::holds_alternative<std::string>(argument.value) &&
           std::ranges::count(kOurs, argument.name) == 0;
  });
}

std::string words_for(const Message& message) {
  if (message.empty()) return "";
  const std::string& text = message.id() == "phrase"
                                ? std::get<std::string>(message.arguments().front().value)
                                : template_for(message.id());
  return with_fields(text, [&](std::string_view field) { return filled(message, field); });
}

void speak_of_inputs() { speaks_of_inputs = true; }

}  // namespace tiltjudge
