#include "harness/run/warm/exchange.h"

#include <fcntl.h>
#include <sys/mman.h>
#include <unistd.h>

#include <algorithm>
#include <cstring>

#include "harness/run/warm/protocol.h"
#include "harness/support/errors.h"

namespace tiltjudge::run {
namespace {

/// Beside the largest input. A note may take half of it.
constexpr std::size_t kRequestBytes = 1 << 19;
constexpr std::uint32_t kReplyRoom = 1 << 16;

/// A batch is short beside the CPU limit, so that its time is in effect that of its last input.
std::uint32_t batch_microseconds(const Limits& limits) {
  return static_cast<std::uint32_t>(1e6 * std::min(0.025, limits.cpu_seconds / 16));
}

Ending ending_of(std::uint32_t status) {
  switch (status) {
    case kReplyFinished:
      return Ending::kFinished;
    case kReplyCrashed:
      return Ending::kCrashed;
    case kReplyOutputLimit:
      return Ending::kOutputLimit;
    default:
      return Ending::kWorkerLost;
  }
}

}  // namespace

SharedFile::SharedFile(std::size_t size)
    : file_(checked(memfd_create("exchange", MFD_CLOEXEC | MFD_ALLOW_SEALING), "memfd_create")) {
  checked(ftruncate(file_.get(), static_cast<off_t>(size)), "ftruncate");
  // A worker that could shrink the file would crash the harness with SIGBUS.
  checked(fcntl(file_.get(), F_ADD_SEALS, F_SEAL_SHRINK | F_SEAL_GROW | F_SEAL_SEAL), "fcntl");
  void* start = mmap(nullptr, size, PROT_READ | PROT_WRITE, MAP_SHARED, file_.get(), 0);
  if (start == MAP_FAILED) throw HarnessError(with_errno("mmap"));
  bytes_ = {static_cast<char*>(start), size};
}

SharedFile::~SharedFile() { munmap(bytes_.data(), bytes_.size()); }

Exchange::Exchange(const Limits& limits)
    : limits_(limits),
      requests_(kRequestBytes + limits.input_bytes),
      replies_(kReplyRoom + sizeof(ReplyHeader) + limits.output_bytes) {}

std::uint32_t Exchange::post(std::span<const std::string> inputs, const std::string& note) {
  first_serial_ += std::exchange(count_, 0);
  char* const start = requests_.bytes().data();
  const auto note_size = static_cast<std::uint32_t>(note.size() + 1);
  if (note_size > kRequestBytes / 2) throw HarnessError("a note is too long");
  std::memcpy(start + sizeof(RequestHeader), note.c_str(), note_size);
  std::size_t used = sizeof(RequestHeader) + note_size;
  for (const std::string& input : inputs) {
    const auto size = static_cast<std::uint32_t>(input.size());
    const std::size_t room = count_ == 0 ? requests_.bytes().size() : kRequestBytes;
    if (used + sizeof size + input.size() > room) break;
    std::memcpy(start + used, &size, sizeof size);
    used += sizeof size;
    used += input.copy(start + used, size);
    ++count_;
  }
  const RequestHeader header{first_serial_,
                             count_,
                             batch_microseconds(limits_),
                             kReplyRoom,
                             static_cast<std::uint32_t>(limits_.output_bytes),
                             note_size};
  std::memcpy(start, &header, sizeof header);
  return static_cast<std::uint32_t>(used);
}

std::vector<Outcome> Exchange::replies() const {
  std::vector<Outcome> outcomes;
  outcomes.reserve(count_);
  const char* const start = replies_.bytes().data();
  for (std::size_t used = 0; outcomes.size() < count_ && used <= kReplyRoom;) {
    ReplyHeader reply{};  // A copy, since the worker could change the file after the checks.
    std::memcpy(&reply, start + used, sizeof reply);
    if (reply.serial != static_cast<std::uint32_t>(first_serial_ + outcomes.size())) break;
    Outcome& outcome = outcomes.emplace_back();
    outcome.ending =
        reply.size <= limits_.output_bytes ? ending_of(reply.status) : Ending::kWorkerLost;
    if (outcome.ending != Ending::kWorkerLost) {
      outcome.output.assign(start + used + sizeof reply, reply.size);
    }
    if (outcome.ending == Ending::kCrashed) outcome.cause = Message("crash.warm");
    if (outcome.ending != Ending::kFinished) break;
    used += sizeof reply + reply.size;
  }
  return outcomes;
}

}  // namespace tiltjudge::run
