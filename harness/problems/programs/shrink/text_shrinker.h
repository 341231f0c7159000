// Reduces a failing text by small edits.
#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

namespace tiltjudge::programs {

/// Shorter, or as long and sooner in the order of bytes.
bool is_simpler_text(const std::string& one, const std::string& other);

/// The first of the texts that is valid and fails.
using FirstFailing = std::function<std::optional<std::string>(std::vector<std::string>)>;

/// Each makes an edited text. The text that it edits must still be there.
using OwnEdits = std::function<std::vector<std::function<std::string()>>(const std::string&)>;

/// Replaces `text` by simpler ones that fail, trying `own_edits` first. Returns whether no edit of
/// the last one does.
bool shrink_text(std::string& text, const FirstFailing& first_failing,
                 const std::function<bool()>& should_stop, const OwnEdits& own_edits = {});

}  // namespace tiltjudge::programs
