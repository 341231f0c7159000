// The three ways a command ends early. A failing solution is none of them: it is a value.
#pragma once

#include <cerrno>
#include <memory>
#include <stdexcept>
#include <string>
#include <system_error>

#include "harness/support/message.h"

namespace tiltjudge {

/// An exception with words for the user. `what` is for developers: the id and the arguments.
class Error : public std::runtime_error {
 public:
  explicit Error(Message message);
  /// Needs nothing linked, so that the launcher stays small.
  explicit Error(const std::string& english) : std::runtime_error(english) {}

  Message message() const;

 private:
  std::shared_ptr<const Message> message_;
};

/// Bad usage or input, a missing toolchain included: exit status 2.
class InputError : public Error {
 public:
  explicit InputError(Message message) : Error(std::move(message)) {}
  explicit InputError(const char* id, std::initializer_list<Message::Argument> arguments = {});
  InputError(const char* id, std::vector<Message::Argument> arguments);
};

/// A fault of the harness, which says nothing about a solution: exit status 3.
class HarnessError : public Error {
 public:
  explicit HarnessError(Message message) : Error(std::move(message)) {}
  /// For a fault that only a developer can act on.
  explicit HarnessError(const std::string& english) : Error(english) {}
};

/// The user pressed Ctrl-C: exit status 130.
class Interrupted : public std::runtime_error {
 public:
  Interrupted() : std::runtime_error("interrupted") {}
};

/// The words of any exception.
Message message_of(const std::exception& error);

/// "`action`: the system's words for errno".
inline std::string with_errno(const std::string& action) {
  const int number = errno;
  return action + ": " + std::generic_category().message(number);
}

inline std::error_code last_error() { return {errno, std::generic_category()}; }

/// With the system's words for `cause`.
InputError cannot_read(const std::string& path, std::error_code cause = last_error());

}  // namespace tiltjudge
