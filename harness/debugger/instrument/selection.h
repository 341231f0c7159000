// Chooses what goes into an instrumented build, and takes out what the compiler refuses.
#pragma once

#include "harness/debugger/instrument/instrumented_build.h"

namespace tiltjudge::debugger {

/// Its arguments must outlive it.
class Selection {
 public:
  /// Holds the switchable `edits` that fit, and that have not been refused before.
  Selection(const Tree& tree, const Sites& sites, std::span<const Edit> edits, Refused& refused);

  const std::set<int>& held() const { return held_; }
  const std::vector<int>& left_out() const { return left_out_; }
  Recipe recipe() const;

  /// Takes out whatever the compiler's `words` about the instrumented `text` point at. False if
  /// nothing is left to take out, or too many builds have failed.
  bool drop_faults(std::string_view words, const std::string& text);

 private:
  bool has_room_for(const Edit& edit);
  Refused::value_type key_of(const Edit& edit) const;
  void add_their_like(std::set<int>& faulty, bool is_widest) const;
  bool thin_out(const std::set<int>& functions);
  bool spare(const std::set<int>& statements);
  bool give_up_a_kind();

  const Tree& tree_;
  const Sites& sites_;
  std::span<const Edit> edits_;
  Refused& refused_;
  std::set<int> held_;
  std::vector<int> left_out_;
  std::set<const Node*> spared_;
  int failures_ = 0;
  std::size_t bytes_ = 0;
  std::map<const Node*, std::size_t> bytes_by_function_;
  std::map<int, int> edits_by_site_;
};

}  // namespace tiltjudge::debugger
