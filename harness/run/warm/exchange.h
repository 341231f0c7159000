// The harness's side of the request and reply files (protocol.h). Nothing a worker writes there is
// believed before it is checked.
#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <vector>

#include "harness/run/runner.h"
#include "harness/run/sandbox/descriptor.h"

namespace tiltjudge::run {

/// A file in memory, of a size that nobody can change, mapped into this process.
class SharedFile {
 public:
  explicit SharedFile(std::size_t size);
  ~SharedFile();
  SharedFile(const SharedFile&) = delete;
  SharedFile& operator=(const SharedFile&) = delete;

  int descriptor() const { return file_.get(); }
  std::span<char> bytes() const { return bytes_; }

 private:
  Descriptor file_;
  std::span<char> bytes_;
};

class Exchange {
 public:
  explicit Exchange(const Limits& limits);

  const SharedFile& request_file() const { return requests_; }
  const SharedFile& reply_file() const { return replies_; }

  /// Makes a request of as many of `inputs` as fit, and returns its size in bytes.
  std::uint32_t post(std::span<const std::string> inputs, const std::string& note = "");
  /// How many inputs the last request holds.
  std::size_t posted() const { return count_; }

  /// The replies to the last request, up to the first that is missing or not `kFinished`.
  /// A malformed reply is `kWorkerLost`.
  std::vector<Outcome> replies() const;

 private:
  Limits limits_;
  SharedFile requests_;
  SharedFile replies_;
  std::uint32_t first_serial_ = 1;
  std::uint32_t count_ = 0;
};

inline Outcome ended_as(Ending ending) {
  Outcome outcome;
  outcome.ending = ending;
  return outcome;
}

}  // namespace tiltjudge::run
