// File descriptors that close themselves. All are close-on-exec; failures throw `HarnessError`.
#pragma once

#include <string_view>
#include <utility>

namespace tiltjudge::run {

class Descriptor {
 public:
  Descriptor() = default;
  explicit Descriptor(int number) : number_(number) {}
  Descriptor(Descriptor&& other) noexcept : number_(std::exchange(other.number_, -1)) {}
  Descriptor& operator=(Descriptor&& other) noexcept {
    std::swap(number_, other.number_);
    return *this;
  }
  ~Descriptor() { close(); }

  /// Negative once closed, which `poll` ignores.
  int get() const { return number_; }
  void close();

 private:
  int number_ = -1;
};

struct Pipe {
  Descriptor read_end;
  Descriptor write_end;
};

Pipe make_pipe();

/// A file in memory that holds `bytes`, is positioned at its start, and cannot be changed.
Descriptor sealed_file(std::string_view bytes, bool is_program = false);

/// Returns `result`, unless it is negative: then throws, naming `call` and errno.
int checked(long result, const char* call);

}  // namespace tiltjudge::run
