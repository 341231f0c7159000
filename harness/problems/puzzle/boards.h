// Boards as the judge's inputs. They stay boards, and become text only for a program.
#pragma once

#include <span>

#include "harness/judge/problem.h"
#include "harness/problems/puzzle/search/case.h"

namespace tiltjudge {

class Boards : public Inputs {
 public:
  Boards(std::vector<Case> cases, Variant variant) : cases_(std::move(cases)), variant_(variant) {}
  Boards(std::span<const Case> cases, Variant variant)
      : cases_(cases.begin(), cases.end()), variant_(variant) {}

  std::span<const Case> cases() const { return cases_; }

  std::size_t size() const override { return cases_.size(); }
  std::string text(std::size_t index) const override { return to_text(cases_[index].board); }
  bool is_right(std::size_t index, std::string_view output) const override;
  Message why_wrong(std::size_t index, std::string_view output) const override;
  std::optional<Difference> first_difference(std::size_t index,
                                             std::string_view output) const override;

 private:
  std::vector<Case> cases_;
  Variant variant_;
};

/// `batch` must be of `Boards`.
std::span<const Case> cases_of(Batch batch);

/// The board of a canonical text, with the reference's answer.
Case case_of(const std::string& input);

Source fuzzed_boards(const Generation& request, Variant variant);

/// Every board of at most `most_cells` interior cells, with the reference's answer.
Source all_boards(int most_cells, Variant variant, Shard shard);

}  // namespace tiltjudge
