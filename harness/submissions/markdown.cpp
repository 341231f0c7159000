#include "harness/submissions/markdown.h"

#include <cmark-gfm.h>

#include <algorithm>
#include <memory>

#include "harness/run/languages/languages.h"
#include "harness/submissions/nesting.h"
#include "harness/support/text.h"

namespace tiltjudge::submissions {
namespace {

// cmark takes quadratic time on unclosed tags and links, so it is shown these for `<` and `[`.
constexpr std::string_view kHiddenAngle = "\uFDD0";
constexpr std::string_view kHiddenBracket = "\uFDD1";
constexpr int kMostWrappings = 3;

std::string language_labelled(std::string_view label) try {
  const std::string_view word = take_token(label);
  const std::size_t start = std::min(word.find_first_not_of("{."), word.size());
  const std::string_view name = word.substr(start, word.find_first_of(":{},", start) - start);
  const std::string_view id = run::dialect_named(name).language->id;
  return std::string(id == run::kExecutable ? "" : id);
} catch (const InputError&) {
  return "";
}

/// A quote or a list that `line` opens is no deeper than its marks, and half its other columns.
int depth_opened_by(std::string_view line) {
  int marks = 0;
  int columns = 0;
  bool follows_a_mark = false;
  for (const char sign : line.substr(0, line.find_first_not_of(" \t>-+*.)0123456789"))) {
    const int width = sign == '\t' ? 4 : sign == ' ' ? 1 : 0;
    sign == '>' || (width > 0 && follows_a_mark) ? ++marks : columns += width;
    follows_a_mark = std::string_view("-+*.)").find(sign) != std::string_view::npos;
  }
  return marks > 0 ? marks + columns / 2 : 0;
}

/// Line for line, and with Jekyll's tags as the fences that they stand for.
std::string for_cmark(std::string_view markdown) {
  std::string text;
  for (const std::string_view line : split_lines(markdown)) {
    refuse_if_too_deep(depth_opened_by(line));
    const std::string_view words = trimmed(line);
    if (words.starts_with("{% highlight"))
      text.append("~~~~").append(words.substr(12));
    else
      text += words.starts_with("{% endhighlight") ? "~~~~" : line;
    text += '\n';
  }
  return replaced(replaced(text, "<", kHiddenAngle), "[", kHiddenBracket);
}

/// Fences within a block of code count too: an indent or a longer fence often wraps them.
void add_fences(std::string_view text, int lines_above, int depth, std::vector<Block>& blocks) {
  const std::unique_ptr<cmark_node, void (*)(cmark_node*)> document(
      cmark_parse_document(text.data(), text.size(), CMARK_OPT_DEFAULT), cmark_node_free);
  const std::unique_ptr<cmark_iter, void (*)(cmark_iter*)> walk(cmark_iter_new(document.get()),
                                                                cmark_iter_free);
  while (cmark_iter_next(walk.get()) != CMARK_EVENT_DONE) {
    cmark_node* node = cmark_iter_get_node(walk.get());
    if (cmark_node_get_type(node) != CMARK_NODE_CODE_BLOCK) continue;
    int unused = 0;
    char sign = 0;
    const bool is_fenced = cmark_node_get_fenced(node, &unused, &unused, &sign) != 0;
    const int first_line = lines_above + cmark_node_get_start_line(node) + (is_fenced ? 1 : 0);
    const std::string_view code = cmark_node_get_literal(node);
    const std::string label = cmark_node_get_fence_info(node);
    const bool wraps = label == "md" || label == "markdown" || trimmed(code).starts_with("```") ||
                       trimmed(code).starts_with("~~~");
    if (wraps && depth < kMostWrappings) {
      add_fences(code, first_line - 1, depth + 1, blocks);
    } else if (is_fenced) {
      const std::string shown = replaced(replaced(code, kHiddenAngle, "<"), kHiddenBracket, "[");
      const std::vector<std::string_view> lines = split_lines(shown);
      blocks.push_back({first_line, {lines.begin(), lines.end()}, language_labelled(label)});
    }
  }
}

}  // namespace

std::vector<Block> fenced_blocks(std::string_view markdown) {
  std::vector<Block> blocks;
  add_fences(for_cmark(markdown), 0, 0, blocks);
  return blocks;
}

}  // namespace tiltjudge::submissions
