// Who may speak to the server.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace tiltjudge::serve {

/// 128 random bits from the kernel, as 32 hexadecimal digits.
std::string new_secret();

/// Whether `path` is "/SECRET" or lies below it. The time taken says nothing of the secret.
bool holds_secret(std::string_view path, std::string_view secret);

bool is_loopback(const std::string& address);

/// Whether the header Host names this server, on any port. A stranger's page reaches a private
/// server under a name of the stranger's, so a name must be one of `names`; a number is harmless.
bool is_own_host(std::string_view host, const std::string& listening_on,
                 const std::vector<std::string>& names);

/// Whether the header Origin is that of a page from `host`.
bool is_same_origin(std::string_view origin, std::string_view host);

}  // namespace tiltjudge::serve
