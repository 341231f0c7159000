#include "harness/source/fingerprint.h"

#include "harness/source/comments.h"
#include "harness/support/text.h"

namespace tiltjudge::source {

std::string bare_source(std::string_view text, Syntax syntax) {
  std::string bare;
  for (std::size_t at = 0; at < text.size();) {
    const Piece piece = piece_at(text, at, syntax);
    // Python's long strings serve as comments.
    const bool is_long = piece.text.starts_with(R"(""")") || piece.text.starts_with("'''");
    if (!piece.is_comment && !(syntax == Syntax::kPython && is_long)) bare += trimmed(piece.text);
    at += piece.text.size();
  }
  return bare;
}

}  // namespace tiltjudge::source
