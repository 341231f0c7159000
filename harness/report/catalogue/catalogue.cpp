#include "harness/report/catalogue/catalogue.h"

#include <fmt/format.h>

#include <algorithm>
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

/// By id, from every compiled file whose name ends so.
Templates templates_in(std::string_view ending) {
  Templates templates;
  for (const auto& [name, bytes] : catalogue_files()) {
    if (!name.ends_with(ending)) continue;
    for (const MoEntry& entry : read_mo(bytes)) templates.emplace(entry.context, entry.translation);
  }
  return templates;
}

const Templates& templates_of(Locale locale) {
  if (locale == Locale::kKorean) {
    static const Templates korean = templates_in(".po.mo");
    return korean;
  }
  static const Templates english = templates_in(".pot.mo");
  return english;
}

const std::string& template_for(const Message& message) {
  const Templates& templates = templates_of(current_locale());
  auto found = speaks_of_inputs ? templates.find(message.id() + "@input") : templates.end();
  if (found == templates.end()) found = templates.find(message.id());
  if (found == templates.end()) throw HarnessError("the catalogue lacks " + message.id());
  return found->second;
}

/// What the fields of `pattern` stand for in `text`, if it has that form.
std::optional<std::vector<Message::Argument>> fields_in(std::string_view text,
                                                        std::string_view pattern) {
  std::vector<Message::Argument> fields;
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
    fields.emplace_back(name, text.substr(0, end));
    text.remove_prefix(end);
  }
}

/// Of the messages that read as `english`, the one that leaves least to its fields.
Message recognised(const std::string& english) {
  Message best = verbatim(english);
  if (current_locale() == Locale::kEnglish) return best;
  std::size_t most_fixed = 0;
  for (const auto& [id, pattern] : templates_of(Locale::kEnglish)) {
    const auto fields = id.starts_with("outside.") ? fields_in(english, pattern) : std::nullopt;
    if (!fields) continue;
    const std::size_t fixed = with_fields(pattern, [](std::string_view) { return ""; }).size();
    if (fixed <= most_fixed) continue;
    most_fixed = fixed;
    best = {id, *fields};
  }
  return best;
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
  if (form == "outside") return words_for(recognised(text));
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
  if (form == "title") return title_of(name, std::get<std::string>(found->value));
  return std::visit([&](const auto& value) { return formatted(value, form); }, found->value);
}

}  // namespace

std::string title_of(std::string_view kind, std::string_view id) {
  const Templates& templates = templates_of(current_locale());
  const auto found =
      templates.find("title." + fmt::format("{}.{}", kind, id.substr(0, id.find('/'))));
  const bool is_a_file = id.find('.') != std::string_view::npos;
  return found == templates.end() || is_a_file ? visible_line(id) : found->second;
}

std::string words_for(const Message& message) {
  if (message.empty()) return "";
  return with_fields(template_for(message),
                     [&](std::string_view field) { return filled(message, field); });
}

std::map<std::string, std::string> templates_under(std::string_view topic) {
  std::map<std::string, std::string> chosen;
  for (const auto& [id, text] : templates_of(current_locale())) {
    if (id.starts_with(topic)) chosen.emplace(id, text);
  }
  return chosen;
}

void speak_of_inputs() { speaks_of_inputs = true; }

}  // namespace tiltjudge
