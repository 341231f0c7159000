// Anything said to a user: an id and its arguments. harness/report/catalogue has the words.
#pragma once

#include <concepts>
#include <cstdint>
#include <string>
#include <string_view>
#include <utility>
#include <variant>
#include <vector>

namespace tiltjudge {

class Message {
 public:
  struct Argument;

  /// Says nothing.
  Message() = default;
  explicit Message(std::string id);
  Message(std::string id, std::vector<Argument> arguments);

  bool empty() const { return id_.empty(); }
  const std::string& id() const { return id_; }
  const std::vector<Argument>& arguments() const { return arguments_; }

 private:
  std::string id_;
  std::vector<Argument> arguments_;
};

using Messages = std::vector<Message>;

struct Message::Argument {
  template <std::integral Number>
  Argument(std::string_view name, Number number)
      : name(name), value(static_cast<std::int64_t>(number)) {}
  Argument(std::string_view name, double number) : name(name), value(number) {}
  Argument(std::string_view name, std::string_view text) : name(name), value(std::string(text)) {}
  Argument(std::string_view name, Message inner) : name(name), value(Messages{std::move(inner)}) {}
  Argument(std::string_view name, Messages list) : name(name), value(std::move(list)) {}

  std::string name;
  std::variant<std::int64_t, double, std::string, Messages> value;
};

inline Message::Message(std::string id) : id_(std::move(id)) {}
inline Message::Message(std::string id, std::vector<Argument> arguments)
    : id_(std::move(id)), arguments_(std::move(arguments)) {}

/// Somebody else's words, such as a compiler's. Empty for an empty text.
inline Message verbatim(std::string_view text) {
  return text.empty() ? Message() : Message("verbatim", {{"text", text}});
}

/// English that arrives finished, from the system or a library. The catalogue may recognise it.
inline Message outside(std::string_view english) { return {"outside", {{"text", english}}}; }

/// Whole sentences, one after another. Empty ones are left out.
inline Message paragraph(Messages sentences) {
  return Message("paragraph", {{"sentences", std::move(sentences)}});
}

/// Two statements about one event, either of which may be empty.
inline Message both(const Message& first, const Message& second) {
  if (first.empty() || second.empty()) return first.empty() ? second : first;
  return Message("both", {{"first", first}, {"second", second}});
}

}  // namespace tiltjudge
