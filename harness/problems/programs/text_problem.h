// A problem that is nothing but programs and files.
#pragma once

#include "harness/problems/programs/program_problem.h"
#include "harness/problems/programs/shrink/text_shrinker.h"

namespace tiltjudge::programs {

class TextProblem : public ProgramProblem {
 public:
  explicit TextProblem(const Parts& parts) : ProgramProblem(parts), generators_(parts) {}

  std::vector<NamedInput> prepare(int jobs) override;
  void read_cases(const fs::path& path, CaseFiles& into) override;
  Source generated(const Generation& request) const override;
  std::vector<std::string> hardest() const override;
  bool shrink(const std::string& input, const ShrinkTrial& trial) const override;
  Message limits_of_shrinking() const override;
  bool is_simpler(const std::string& one, const std::string& other) const override;
  std::string size_of(const std::string& input) const override;
  fs::path save(const fs::path& folder, const std::string& input) const override;

 protected:
  const Generators* generators() const override { return &generators_; }
  /// Whether a validator can vouch for an input of our making.
  bool can_edit() const;

 private:
  void build_all(int jobs);
  NamedInput kept(const std::string& name, const std::string& text);
  NamedInput own_case(const FixedCase& fixed, const std::string& text);
  void try_generated(std::string& smallest, const FirstFailing& first,
                     const ShrinkTrial& trial) const;

  const Parts& parts_ = oracle().parts();
  Generators generators_;
  std::vector<run::Artefact> singles_;
  std::optional<TempFolder> large_;
  std::size_t large_inputs_ = 0;
};

/// For a problem with a reference and no generator. Its inputs come from the shape that it is
/// given, or from one that is inferred from its samples or else its tests.
std::unique_ptr<ProgramProblem> shaped_problem(const Parts& parts);

}  // namespace tiltjudge::programs
