#include "harness/run/sandbox/capture.h"

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include <array>
#include <optional>

#include "harness/run/sandbox/metered_input.h"
#include "harness/support/errors.h"
#include "harness/support/interrupt.h"

namespace tiltjudge::run {
namespace {

constexpr std::size_t kKeptErrorBytes = 32 << 10;
/// A compiler that has met an error and gone on for so long has nothing more to tell.
constexpr std::size_t kMostCompilerErrorBytes = 1 << 20;
constexpr std::size_t kChunkBytes = 64 << 10;
constexpr std::size_t kLargestPipeBytes = 1 << 20;

/// One of the command's two outputs.
class Stream {
 public:
  Stream() { checked(fcntl(pipe_.read_end.get(), F_SETFL, O_NONBLOCK), "fcntl"); }

  int writer() const { return pipe_.write_end.get(); }
  void close_writer() { pipe_.write_end.close(); }
  pollfd event() const { return {pipe_.read_end.get(), POLLIN, 0}; }

  /// Takes what is waiting. The bound keeps an endless writer from holding us here.
  void drain_into(std::string& text) {
    std::array<char, kChunkBytes> chunk;
    for (std::size_t taken = 0; pipe_.read_end.get() >= 0 && taken < kLargestPipeBytes;) {
      const ssize_t size = read(pipe_.read_end.get(), chunk.data(), chunk.size());
      if (size < 0 && errno == EAGAIN) return;
      if (checked(size, "read") == 0) pipe_.read_end.close();
      text.append(chunk.data(), size);
      taken += size;
      total_ += size;
    }
  }

  std::size_t total() const { return total_; }

 private:
  Pipe pipe_ = make_pipe();
  std::size_t total_ = 0;
};

/// A file, as on a judge. Its access time shows a read even through /dev/stdin or a mapping.
class Input {
 public:
  explicit Input(std::string_view bytes) : file_(sealed_file(bytes)) {
    const std::array<timespec, 2> times{{{0, 0}, {0, UTIME_OMIT}}};
    checked(futimens(file_.get(), times.data()), "futimens");
  }

  int descriptor() const { return file_.get(); }

  bool was_read() const {
    struct stat status {};
    checked(fstat(file_.get(), &status), "fstat");
    return status.st_atime != 0;
  }

 private:
  Descriptor file_;
};

}  // namespace

Capture capture(Sandbox& sandbox, const Command& command, std::string_view input,
                std::size_t most_output_bytes, bool is_metered) {
  const Input in(input);
  const auto metered = is_metered ? std::optional<MeteredInput>(input) : std::nullopt;
  Stream out;
  Stream err;
  sandbox.start(command, std::array{metered ? metered->descriptor() : in.descriptor(), out.writer(),
                                    err.writer()});
  out.close_writer();
  err.close_writer();
  Capture result;
  for (bool ended = false; !ended && !result.flooded;) {
    std::array events{pollfd{sandbox.ended_descriptor(), POLLIN, 0}, out.event(), err.event(),
                      pollfd{interrupt_descriptor(), POLLIN, 0}};
    await(events);
    ended = events[0].revents != 0;
    out.drain_into(result.output);
    err.drain_into(result.errors);
    result.errors = without_middle(std::move(result.errors), kKeptErrorBytes);
    const bool rambles = command.role == Role::kCompiler && err.total() > kMostCompilerErrorBytes &&
                         result.errors.find(" error: ") != std::string::npos;
    result.flooded = result.output.size() > most_output_bytes || rambles;
  }
  result.exit = result.flooded ? sandbox.stop() : sandbox.wait();
  result.output.resize(std::min(result.output.size(), most_output_bytes));
  result.read_input = metered || in.was_read();
  if (metered) result.unread_bytes = metered->unread_bytes();
  return result;
}

std::string without_middle(std::string text, std::size_t kept) {
  constexpr std::string_view kGap = "\n...\n";
  if (text.size() > 2 * kept + kGap.size()) text.replace(kept, text.size() - 2 * kept, kGap);
  return text;
}

}  // namespace tiltjudge::run
