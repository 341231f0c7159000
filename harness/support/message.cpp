#include "harness/support/message.h"

namespace tiltjudge {

Message::Message() = default;
Message::Message(std::string_view id) : id_(id) {}
Message::Message(std::string_view id, std::initializer_list<Argument> arguments)
    : id_(id), arguments_(arguments) {}
Message::Message(std::string_view id, std::vector<Argument> arguments)
    : id_(id), arguments_(std::move(arguments)) {}

Message::Message(const Message& other) = default;
Message::Message(Message&& other) noexcept = default;
Message& Message::operator=(const Message& other) = default;
Message& Message::operator=(Message&& other) noexcept = default;
Message::~Message() = default;

Message::Argument::Argument(std::string_view name, std::int64_t number)
    : name(name), value(number) {}
Message::Argument::Argument(std::string_view name, double number) : name(name), value(number) {}
Message::Argument::Argument(std::string_view name, std::string_view text)
    : name(name), value(std::string(text)) {}
Message::Argument::Argument(std::string_view name, const Message& inner)
    : name(name), value(Messages{inner}) {}
Message::Argument::Argument(std::string_view name, Messages list)
    : name(name), value(std::move(list)) {}

Message::Argument::Argument(const Argument& other) = default;
Message::Argument::Argument(Argument&& other) noexcept = default;
Message::Argument& Message::Argument::operator=(const Argument& other) = default;
Message::Argument& Message::Argument::operator=(Argument&& other) noexcept = default;
Message::Argument::~Argument() = default;

Message verbatim(std::string_view text) {
  return text.empty() ? Message() : Message("verbatim", {{"text", text}});
}

Message outside(std::string_view english) { return {"outside", {{"text", english}}}; }

Message paragraph(Messages sentences) {
  return Message("paragraph", {{"sentences", std::move(sentences)}});
}

Message both(const Message& first, const Message& second) {
  if (first.empty() || second.empty()) return first.empty() ? second : first;
  return Message("both", {{"first", first}, {"second", second}});
}

}  // namespace tiltjudge
