#include "harness/submissions/html_tree.h"

#include <algorithm>
#include <cstring>

#include "harness/submissions/nesting.h"
#include "harness/support/text.h"

namespace tiltjudge::submissions {
namespace {

constexpr std::size_t kLargestTree = 256 << 20;
constexpr std::chrono::seconds kLongestParse{10};

/// Gumbo aborts on some SVG and MathML in tables. They hold no code, so their tags are renamed to
/// one whose content is not parsed.
std::string without_drawings(std::string_view html) {
  std::string text;
  while (!html.empty()) {
    const std::size_t name = html.starts_with("</") ? 2 : html.starts_with('<') ? 1 : 0;
    const std::string_view start = html.substr(name, name > 0 ? 5 : 0);
    const std::string tag = lower_case(start.substr(0, start.find_first_of(" \t\n\f\r/>")));
    const bool is_drawing = tag == "svg" || tag == "math";
    const std::size_t length =
        is_drawing ? name + tag.size() : std::min(html.find('<', 1), html.size());
    text.append(html.substr(0, is_drawing ? name : length)).append(is_drawing ? "noembed" : "");
    html.remove_prefix(length);
  }
  return text;
}

}  // namespace

HtmlTree::HtmlTree(std::string_view html) : html_(without_drawings(html)) {
  GumboOptions options = kGumboDefaultOptions;
  options.userdata = this;
  options.allocator = [](void* tree, std::size_t size) {
    return static_cast<HtmlTree*>(tree)->allocate(size);
  };
  options.deallocator = [](void*, void*) {};
  options.max_errors = 0;
  root_ = gumbo_parse_with_options(&options, html_.data(), html_.size())->root;
}

/// A node has its parent by the time that the next is made. Whatever else has the size of a node
/// is no node's parent, and so adds no depth.
void* HtmlTree::allocate(std::size_t size) {
  bytes_ += size;
  if (bytes_ > kLargestTree || std::chrono::steady_clock::now() - start_ > kLongestParse)
    throw InputError("error.large-html");
  void* block = std::memset(memory_.allocate(size), 0, size);
  if (size != sizeof(GumboNode)) return block;
  if (newest_ != nullptr) refuse_if_too_deep(depths_[newest_] = depths_[newest_->parent] + 1);
  newest_ = static_cast<const GumboNode*>(block);
  return block;
}

}  // namespace tiltjudge::submissions
