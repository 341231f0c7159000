#include "harness/serve/guards.h"

#include <arpa/inet.h>
#include <fmt/format.h>
#include <unistd.h>

#include <algorithm>
#include <array>

#include "harness/support/errors.h"
#include "harness/support/text.h"

namespace tiltjudge::serve {
namespace {

bool is_number(const std::string& address) {
  in6_addr ignored{};
  return inet_pton(AF_INET, address.c_str(), &ignored) == 1 ||
         inet_pton(AF_INET6, address.c_str(), &ignored) == 1;
}

/// Without its port and brackets. Empty if anything else follows the name.
std::string name_in(std::string_view host) {
  const bool is_bracketed = host.starts_with('[');
  const std::size_t end = std::min(host.find(is_bracketed ? ']' : ':'), host.size());
  const std::string_view port = host.substr(std::min(end + (is_bracketed ? 1 : 0), host.size()));
  const bool is_port = port.empty() || (port[0] == ':' && port.find_first_not_of("0123456789", 1) ==
                                                              std::string_view::npos);
  return is_port ? lower_case(host.substr(0, end).substr(is_bracketed ? 1 : 0)) : "";
}

}  // namespace

std::string new_secret() {
  std::array<std::uint64_t, 2> bits{};
  if (getentropy(bits.data(), sizeof bits) != 0) throw HarnessError(with_errno("getentropy"));
  return fmt::format("{:016x}{:016x}", bits[0], bits[1]);
}

bool holds_secret(std::string_view path, std::string_view secret) {
  const std::size_t end = secret.size() + 1;
  if (path.size() < end || path[0] != '/' || (path.size() > end && path[end] != '/')) return false;
  unsigned difference = 0;
  for (std::size_t index = 0; index < secret.size(); ++index)
    difference |= static_cast<unsigned char>(path[index + 1] ^ secret[index]);
  return difference == 0;
}

bool is_loopback(const std::string& address) {
  return address == "localhost" || address == "::1" ||
         (address.starts_with("127.") && is_number(address));
}

bool is_own_host(std::string_view host, const std::string& listening_on,
                 const std::vector<std::string>& names) {
  const std::string name = name_in(host);
  const auto is_it = [&](const std::string& own) { return lower_case(own) == name; };
  return is_loopback(name) || is_it(listening_on) || std::ranges::any_of(names, is_it) ||
         (is_number(name) && !is_loopback(listening_on));
}

bool is_same_origin(std::string_view origin, std::string_view host) {
  const std::string given = lower_case(origin);
  return given == "http://" + lower_case(host) || given == "https://" + lower_case(host);
}

}  // namespace tiltjudge::serve
