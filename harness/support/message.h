// Anything said to a user: an id and its arguments. harness/report/catalogue has the words.
#pragma once

#include <concepts>
#include <cstdint>
#include <initializer_list>
#include <string>
#include <string_view>
#include <utility>
#include <variant>
#include <vector>

namespace tiltjudge {

/// Its members are defined apart: inlined at every use, they are a large part of the build's time.
class Message {
 public:
  struct Argument;

  /// Says nothing.
  Message();
  explicit Message(std::string_view id);
  Message(std::string_view id, std::initializer_list<Argument> arguments);
  Message(std::string_view id, std::vector<Argument> arguments);

  Message(const Message& other);
  Message(Message&& other) noexcept;
  Message& operator=(const Message& other);
  Message& operator=(Message&& other) noexcept;
  ~Message();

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
      : Argument(name, static_cast<std::int64_t>(number)) {}
  Argument(std::string_view name, std::int64_t number);
  Argument(std::string_view name, double number);
  Argument(std::string_view name, std::string_view text);
  Argument(std::string_view name, const Message& inner);
  Argument(std::string_view name, Messages list);

  Argument(const Argument& other);
  Argument(Argument&& other) noexcept;
  Argument& operator=(const Argument& other);
  Argument& operator=(Argument&& other) noexcept;
  ~Argument();

  std::string name;
  std::variant<std::int64_t, double, std::string, Messages> value;
};

/// Somebody else's words, such as a compiler's. Empty for an empty text.
Message verbatim(std::string_view text);

/// English that arrives finished, from the system or a library. The catalogue may recognise it.
Message outside(std::string_view english);

/// Whole sentences, one after another. Empty ones are left out.
Message paragraph(Messages sentences);

/// Two statements about one event, either of which may be empty.
Message both(const Message& first, const Message& second);

}  // namespace tiltjudge
