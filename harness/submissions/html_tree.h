// HTML as the tree that a browser builds.
#pragma once

#include <gumbo.h>

#include <chrono>
#include <memory_resource>
#include <string>
#include <unordered_map>

namespace tiltjudge::submissions {

/// Gumbo has no limits of its own, so they are kept where it asks for memory.
class HtmlTree {
 public:
  /// Throws `InputError` as soon as a limit is passed.
  explicit HtmlTree(std::string_view html);

  const GumboNode& root() const { return *root_; }

 private:
  void* allocate(std::size_t size);

  std::string html_;
  std::chrono::steady_clock::time_point start_ = std::chrono::steady_clock::now();
  std::pmr::monotonic_buffer_resource memory_;
  std::size_t bytes_ = 0;
  std::unordered_map<const GumboNode*, int> depths_;
  const GumboNode* newest_ = nullptr;
  const GumboNode* root_ = nullptr;
};

}  // namespace tiltjudge::submissions
