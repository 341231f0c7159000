// The three ways a command ends early. A failing solution is none of them: it is a value.
#pragma once

#include <cerrno>
#include <memory>
#include <stdexcept>
#include <string>
#include <system_error>

#include "harness/support/message.h"

namespace tiltjudge {

/// Bad usage or input, a missing toolchain included: exit status 2.
class InputError : public std::runtime_error {
 public:
  explicit InputError(Message message);
  /// As `phrase`.
  explicit InputError(const char* english, std::vector<Message::Argument> arguments = {})
      : InputError(phrase(english, std::move(arguments))) {}

  /// For people. `what` is plain English, with the id of any message that needs the catalogue.
  const Message& message() const { return *message_; }

 private:
  std::shared_ptr<const Message> message_;
};

/// A fault of the harness, which says nothing about a solution: exit status 3.
class HarnessError : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

/// The user pressed Ctrl-C: exit status 130.
class Interrupted : public std::runtime_error {
 public:
  Interrupted() : std::runtime_error("interrupted") {}
};

/// "`action`: the system's words for errno".
inline std::string with_errno(const std::string& action) {
  const int number = errno;
  return action + ": " + std::generic_category().message(number);
}

inline std::error_code last_error() { return {errno, std::generic_category()}; }

/// With the system's words for `cause`.
InputError cannot_read(const std::string& path, std::error_code cause = last_error());

}  // namespace tiltjudge
