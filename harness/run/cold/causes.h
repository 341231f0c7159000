// Saying in one line why a process failed, from what its runtime printed.
#pragma once

#include <string>
#include <string_view>

#include "harness/support/message.h"

namespace tiltjudge::run {

/// The uncaught exception, panic or failed assertion in `errors`, if any runtime reported one.
Message uncaught_exception(std::string_view errors);

/// Whether a runtime said that it could get no more memory.
bool reports_no_memory(std::string_view errors);

/// Whether a runtime said that it was not permitted to do something.
bool reports_a_refusal(std::string_view errors);

/// The innermost line of `source_name` in a stack trace or a sanitizer's report, or 0.
int line_of_crash(std::string_view errors, std::string_view source_name);

/// "FILE:LINE: what happened" for a sanitizer's or the C++ library's report, at the innermost
/// place in `source_name`. Empty if `errors` reports no undefined behaviour.
Message undefined_behaviour(std::string_view errors, std::string_view source_name);

/// `text` with each path of the file called `stored_name` in `folder`, or in a compiler's
/// scratch folder, replaced by `users_name`.
std::string with_users_name(std::string_view text, std::string_view folder,
                            std::string_view stored_name, std::string_view users_name);

}  // namespace tiltjudge::run
