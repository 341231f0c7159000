#include "harness/run/warm/meter.h"

#include <fcntl.h>
#include <fmt/core.h>
#include <unistd.h>

#include <cstdlib>
#include <string>

#include "harness/support/text.h"

namespace tiltjudge::run {
namespace {

Descriptor open_entry(unsigned process_id, std::string_view name) {
  const std::string path = fmt::format("/proc/{}/{}", process_id, name);
  return Descriptor(open(path.c_str(), O_RDONLY | O_CLOEXEC));
}

/// What follows the last `marker`: the process chooses its own name, which comes first.
std::string text_after(const Descriptor& entry, std::string_view marker) {
  std::string text(4096, '\0');
  const ssize_t size = pread(entry.get(), text.data(), text.size(), 0);
  text.resize(size < 0 ? 0 : size);
  const std::size_t found = text.rfind(marker);
  return found == std::string::npos ? "" : text.substr(found + marker.size());
}

long leading_number(const char* text) { return std::strtol(text, nullptr, 10); }

}  // namespace

Meter::Meter(unsigned process_id)
    : stat_(open_entry(process_id, "stat")), status_(open_entry(process_id, "status")) {}

std::optional<double> Meter::cpu_seconds() const {
  // utime, stime, cutime and cstime in proc(5), counted from the field after the name.
  constexpr std::size_t kFirstField = 11;
  constexpr std::size_t kEndField = 15;
  const std::string text = text_after(stat_, ")");
  const std::vector<std::string_view> fields = split_tokens(text);
  if (fields.size() < kEndField) return std::nullopt;
  double ticks = 0;
  for (std::size_t field = kFirstField; field < kEndField; ++field) {
    ticks += leading_number(fields[field].data());
  }
  return ticks / sysconf(_SC_CLK_TCK);
}

std::optional<long> Meter::peak_kb() const {
  const std::string text = text_after(status_, "\nVmHWM:");
  if (text.empty()) return std::nullopt;
  return leading_number(text.c_str());
}

}  // namespace tiltjudge::run
