// A standard input that shows how far a program has read, whatever its language.
#pragma once

#include <string_view>

#include "harness/run/sandbox/descriptor.h"

namespace tiltjudge::run {

/// A pipe of packets, of which each `read` gets one: the text, its last token, and a blank line. A
/// program that reads a byte at a time loses the rest of each packet, and one that reads ahead
/// takes them all.
class MeteredInput {
 public:
  /// `text` has at most `kLargest` bytes. Throws `HarnessError`.
  explicit MeteredInput(std::string_view text);

  static constexpr std::size_t kLargest = 6 << 10;

  int descriptor() const { return pipe_.get(); }
  /// Below 0 if the program asked for more after the end, and above 0 if it left the end unread.
  int unread_bytes() const;

 private:
  Descriptor pipe_;
};

}  // namespace tiltjudge::run
