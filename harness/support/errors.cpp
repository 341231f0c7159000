#include "harness/support/errors.h"

#include <fmt/format.h>

#include <algorithm>

#include "harness/support/text.h"

namespace tiltjudge {
namespace {

std::string plain_english(const Message& message);

template <typename Value>
std::string plain_english(const Value& value) {
  return fmt::to_string(value);
}

std::string plain_english(const Messages& messages) {
  std::string text;
  for (const Message& message : messages) text += plain_english(message);
  return text;
}

std::string plain_english(const Message& message) {
  if (message.id() != "phrase" && message.id() != "verbatim") return message.id();
  const auto& arguments = message.arguments();
  const std::string& first = std::get<std::string>(arguments.front().value);
  if (message.id() == "verbatim") return first;
  return with_fields(first, [&](std::string_view field) {
    const auto found =
        std::ranges::find(arguments, field.substr(0, field.find(':')), &Message::Argument::name);
    if (found == arguments.end()) return std::string(field);
    return std::visit([](const auto& value) { return plain_english(value); }, found->value);
  });
}

}  // namespace

InputError cannot_read(const std::string& path, std::error_code cause) {
  return InputError("cannot read {file}: {cause:known}",
                    {{"file", path}, {"cause", cause.message()}});
}

InputError::InputError(Message message)
    : std::runtime_error(plain_english(message)),
      message_(std::make_shared<Message>(std::move(message))) {}

}  // namespace tiltjudge
