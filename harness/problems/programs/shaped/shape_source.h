// The stream of inputs that a shape gives, whether it was written or inferred.
#pragma once

#include "harness/problems/programs/shaped/vetting.h"
#include "harness/problems/shapes/make/maker.h"

namespace tiltjudge::programs {

/// Safe to use from several threads.
class ShapeSource {
 public:
  /// Of the parts' shape if they have one, and otherwise inferred from `samples`. The oracle need
  /// have no reference, and must outlive it. Throws `InputError` if no input can be made, or the
  /// reference takes none.
  ShapeSource(const Oracle& oracle, std::span<const shapes::Sample> samples);

  const std::string& text() const { return text_; }
  const shapes::Shape& shape() const { return shape_; }
  bool is_inferred() const { return file_.empty(); }
  /// Null if there is no reference.
  const Vetting* vetting() const { return vetting_ ? &*vetting_ : nullptr; }

  std::string input_at(std::uint64_t seed, std::uint64_t position) const;
  /// Nothing if the limits allow none that is small enough to make.
  std::optional<std::string> largest(std::uint64_t seed, int kind) const;

  /// Nothing if `input` has the shape.
  std::optional<Message> objection_to(std::string_view input) const;

 private:
  void find_first_input();
  void find_reach();
  bool is_within_reach(const shapes::Scale& scale) const;

  std::optional<Vetting> vetting_;
  std::string file_;
  std::string text_;
  shapes::Shape shape_;
  std::optional<shapes::Shape> core_;  ///< Of an inferred one. Most inputs come from it.
  shapes::Scale reach_;                ///< As far as the reference answers in a moment.
  std::string stand_in_;               ///< For an input that cannot be made.
};

}  // namespace tiltjudge::programs
