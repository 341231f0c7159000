#include "harness/report/catalogue/catalogue.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <atomic>
#include <map>
#include <optional>

#include "harness/report/catalogue/locale.h"
#include "harness/report/catalogue/mo_file.h"
#include "harness/support/display.h"
#include "harness/support/embedded.h"
#include "harness/support/errors.h"
#include "harness/support/text.h"

namespace tiltjudge {

EmbeddedFiles catalogue_files();

namespace {

using Templates = std::map<std::string, std::string, std::less<>>;

std::atomic<bool> speaks_of_inputs = false;

std::vector<MoEntry> entries_of(std::string_view name) {
  return read_mo(embedded_bytes(catalogue_files(), std::string(name) + ".mo"));
}

/// By id. A phrase has none, and goes by its English.
Templates templates_in(std::initializer_list<std::string_view> names) {
  Templates templates;
  for (const std::string_view name : names) {
    for (const auto& [context, english, translation] : entries_of(name))
      templates.emplace(context.empty() ? english : context, translation);
  }
  return templates;
}

const Templates& templates_of_locale() {
  if (current_locale() == Locale::kKorean) {
    static const Templates korean =
        templates_in({"ko/diagnosis.po", "ko/messages.po", "ko/phrases.po"});
    return korean;
  }
  static const Templates english = templates_in({"diagnosis.pot", "messages.pot"});
  return english;
}

const std::string& template_for(const Message& message) {
  const Templates& templates = templates_of_locale();
  if (message.id() == "phrase") {
    const auto& english = std::get<std::string>(message.arguments().front().value);
    const auto found = templates.find(english);
    return current_locale() == Locale::kEnglish || found == templates.end() ? english
                                                                            : found->second;
  }
  auto found = speaks_of_inputs ? templates.find(message.id() + "@input") : templates.end();
  if (found == templates.end()) found = templates.find(message.id());
  if (found == templates.end()) throw HarnessError("the catalogue lacks " + message.id());
  return found->second;
}

/// What the fields of `pattern` stand for in `text`, if it has that form.
std::optional<std::map<std::string_view, std::string_view>> fields_in(std::string_view text,
                                                                      std::string_view pattern) {
  std::map<std::string_view, std::string_view> fields;
  for (;;) {
    const std::string_view fixed = pattern.substr(0, pattern.find('{'));
    if (!text.starts_with(fixed)) return std::nullopt;
    text.remove_prefix(fixed.size());
    pattern.remove_prefix(fixed.size());
    if (pattern.empty()) return text.empty() ? std::optional(fields) : std::nullopt;
    const std::string_view name = pattern.substr(1, pattern.find('}') - 1);
    pattern.remove_prefix(name.size() + 2);
    const std::size_t end =
        pattern.empty() ? text.size() : text.find(pattern.substr(0, pattern.find('{')));
    if (end == std::string_view::npos) return std::nullopt;
    fields[name] = text.substr(0, end);
    text.remove_prefix(end);
  }
}

/// English that was put together elsewhere is recognised by its form, or else left as it is.
std::string translation_of_known(const std::string& english) {
  if (current_locale() == Locale::kEnglish) return english;
  static const std::vector<MoEntry> entries = entries_of("ko/known.po");
  for (const MoEntry& entry : entries) {
    if (const auto fields = fields_in(english, entry.english))
      return with_fields(entry.translation,
                         [&](std::string_view name) { return std::string(fields->at(name)); });
  }
  return english;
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
  if (form == "known") return translation_of_known(text);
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
    constexpr std::array<std::string_view, 7> kOurs{"flags",   "solver", "mistake", "variant",
                                                    "problem", "size",   "english"};
    return std::holds_alternative<std::string>(argument.value) &&
           std::ranges::count(kOurs, argument.name) == 0;
  });
}

std::string words_for(const Message& message) {
  if (message.empty()) return "";
  return with_fields(template_for(message),
                     [&](std::string_view field) { return filled(message, field); });
}

std::map<std::string, std::string> words_of_the_page() {
  if (current_locale() == Locale::kEnglish) return {};
  const Templates templates = templates_in({"ko/page.po"});
  return {templates.begin(), templates.end()};
}

void speak_of_inputs() { speaks_of_inputs = true; }

}  // namespace tiltjudge
