#include "harness/support/errors.h"

#include <fmt/format.h>

namespace tiltjudge {
namespace {

std::string spelled_out(const Message& message);

template <typename Value>
std::string spelled_out(const Value& value) {
  return fmt::to_string(value);
}

std::string spelled_out(const Messages& messages) {
  std::string text;
  for (const Message& message : messages) text += spelled_out(message);
  return text;
}

/// Such as "error.no-inputs folder=tests". Finished text stands as it is.
std::string spelled_out(const Message& message) {
  const bool is_text = message.id() == "verbatim" || message.id() == "outside";
  std::string text = is_text ? "" : message.id();
  for (const Message::Argument& argument : message.arguments()) {
    if (!is_text) text += ' ' + argument.name + '=';
    text += std::visit([](const auto& value) { return spelled_out(value); }, argument.value);
  }
  return text;
}

}  // namespace

Error::Error(Message message)
    : std::runtime_error(spelled_out(message)),
      message_(std::make_shared<Message>(std::move(message))) {}

Message Error::message() const { return message_ ? *message_ : outside(what()); }

InputError::InputError(const char* id, std::initializer_list<Message::Argument> arguments)
    : Error(Message(id, arguments)) {}

InputError::InputError(const char* id, std::vector<Message::Argument> arguments)
    : Error(Message(id, std::move(arguments))) {}

Message message_of(const std::exception& error) {
  const auto* ours = dynamic_cast<const Error*>(&error);
  return ours != nullptr ? ours->message() : outside(error.what());
}

InputError cannot_read(const std::string& path, std::error_code cause) {
  return InputError("error.cannot-read", {{"file", path}, {"cause", cause.message()}});
}

}  // namespace tiltjudge
