#include "harness/submissions/markup.h"

#include <algorithm>
#include <span>

#include "harness/submissions/html_tree.h"
#include "harness/submissions/nesting.h"
#include "harness/support/text.h"

namespace tiltjudge::submissions {
namespace {

bool is_one_of(const GumboNode& node, std::initializer_list<std::string_view> tags) {
  return node.type == GUMBO_NODE_ELEMENT &&
         std::ranges::count(tags, gumbo_normalized_tagname(node.v.element.tag)) > 0;
}

std::span<GumboNode* const> children_of(const GumboNode& node) {
  if (node.type != GUMBO_NODE_ELEMENT) return {};
  const GumboVector& children = node.v.element.children;
  return {reinterpret_cast<GumboNode* const*>(children.data), children.length};
}

std::string attribute_of(const GumboNode& element, const char* name) {
  const GumboAttribute* found = gumbo_get_attribute(&element.v.element.attributes, name);
  return found != nullptr ? replaced(found->value, " ", "") : "";
}

bool has_only_digits(const GumboNode& node, int depth) {
  refuse_if_too_deep(depth);
  if (node.type == GUMBO_NODE_TEXT)
    return std::string_view(node.v.text.text).find_first_not_of("0123456789 \t\n") ==
           std::string_view::npos;
  return std::ranges::all_of(children_of(node), [&](const GumboNode* child) {
    return has_only_digits(*child, depth + 1);
  });
}

/// What a browser hides, and the buttons and line numbers that highlighters put beside the code.
bool is_left_out(const GumboNode& element, int depth) {
  const bool may_be_a_gutter =
      is_one_of(element, {"td"}) || holds_any(attribute_of(element, "class"), {"lineno", "gutter"});
  return is_one_of(element,
                   {"head", "title", "script", "style", "noscript", "noembed", "button"}) ||
         holds_any(attribute_of(element, "style"), {"display:none", "user-select:none"}) ||
         (may_be_a_gutter && has_only_digits(element, depth));
}

class PageWriter {
 public:
  explicit PageWriter(int first_line) : page_{{}, {Block{first_line}}} {}

  /// Where it `flows`, the line ends of the file and the indents after them are only blanks.
  void add(const GumboNode& node, int depth, bool flows) {
    refuse_if_too_deep(depth);
    if (node.type == GUMBO_NODE_TEXT || node.type == GUMBO_NODE_WHITESPACE)
      return add_text(node.v.text, flows);
    if (node.type != GUMBO_NODE_ELEMENT || is_left_out(node, depth)) return;
    const int line = static_cast<int>(node.v.element.start_pos.line);
    if (is_one_of(node, {"br"})) {
      put("", line);
      is_in_a_line_ = false;
    } else if (is_one_of(node, {"h1", "h2", "h3", "h4", "h5", "h6"})) {
      end_line();
      page_.sections.push_back({section().last_line() + 1});
    } else {
      if (is_one_of(node, {"pre"}) && !is_in_pre_) set_apart(node, depth, line);
      add_children(node, depth, flows);
    }
  }

  Page take() {
    for (Block& block : page_.sections) {
      for (std::string& line : block.lines)
        line = replaced(replaced(replaced(line, "\u00A0", " "), "\u2002", "  "), "\u2003", "    ");
    }
    return std::move(page_);
  }

 private:
  Block& section() { return page_.sections.back(); }

  void add_children(const GumboNode& element, int depth, bool flows) {
    const bool is_block = is_one_of(element, {"div", "p", "pre", "li", "tr", "blockquote"});
    flows = flows && !is_one_of(element, {"pre", "code", "textarea"}) &&
            !holds_any(attribute_of(element, "style"), {"white-space:pre"});
    if (is_block) end_line();
    for (const GumboNode* child : children_of(element)) add(*child, depth + 1, flows);
    if (is_block) end_line();
  }

  /// Its lines are counted from its own start, whatever the tags above it have added.
  void set_apart(const GumboNode& pre, int depth, int line) {
    PageWriter writer(line);
    writer.is_in_pre_ = true;
    writer.add(pre, depth, false);
    page_.preformatted.push_back(writer.take().sections.front());
  }

  void add_text(const GumboText& text, bool flows) {
    int line = static_cast<int>(text.start_pos.line);
    for (std::string_view rest = text.text;; ++line) {
      const std::string_view piece = rest.substr(0, rest.find('\n'));
      if (!piece.empty()) put(piece, line);
      if (piece.size() == rest.size()) return;
      rest.remove_prefix(piece.size() + 1);
      if (flows) rest.remove_prefix(std::min(rest.find_first_not_of(" \t"), rest.size()));
      flows&& has_words() ? put(" ", line) : end_line();
    }
  }

  void put(std::string_view piece, int line) {
    while (!is_in_a_line_) {
      section().lines.emplace_back();
      is_in_a_line_ = section().last_line() >= line;
    }
    section().lines.back() += piece;
  }

  bool has_words() { return is_in_a_line_ && !trimmed(section().lines.back()).empty(); }

  /// The blanks between tags make no line.
  void end_line() {
    if (is_in_a_line_ && !has_words()) section().lines.pop_back();
    is_in_a_line_ = false;
  }

  Page page_;
  bool is_in_a_line_ = false;
  bool is_in_pre_ = false;
};

bool has_hard_spaces(std::string_view html) {
  return holds_any(html, {"&nbsp;", "&#160;", "&emsp;", "&ensp;"});
}

}  // namespace

bool is_markup(std::string_view text) {
  return holds_any(text, {"</div>", "</p>", "<br>", "<br/>", "<br />"}) &&
         (trimmed(text).starts_with('<') || has_hard_spaces(text));
}

Page page_of(std::string_view html) {
  PageWriter writer(1);
  // Style sheets are not read. A page without hard spaces must have one that keeps its indents.
  writer.add(HtmlTree(html).root(), 0, has_hard_spaces(html));
  return writer.take();
}

}  // namespace tiltjudge::submissions
