// The three ways a command ends early. A failing solution is none of them: it is a value.
#pragma once

#include <cerrno>
#include <stdexcept>
#include <string>
#include <system_error>

namespace tiltjudge {

/// Bad usage or input, a missing toolchain included: exit status 2.
class InputError : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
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

}  // namespace tiltjudge
