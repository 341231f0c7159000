// Collects the statements of an inferred shape.
#pragma once

#include "harness/problems/shapes/infer/survey.h"

namespace tiltjudge::shapes {

class Writer {
 public:
  Writer(const Survey& survey, Caution caution) : survey(survey), caution(caution) {}

  const Field& field_of(const Facts& facts) const { return survey.shape().fields[facts.name]; }
  /// As a number: "n", or "len(s)".
  std::string term(const Facts& facts) const;

  void add(std::string statement);
  /// Ranges that differ only in their names are written as one.
  void add_range(const Facts& facts, const std::string& low, const std::string& high);
  /// The values that were seen.
  void add_choices(const Facts& facts);
  /// `low < high` or `low <= high`, if that holds wherever `later` comes.
  bool add_order(const Facts& later, const Facts& low, const Facts& high);
  /// Likewise `one != later`.
  void add_unequal(const Facts& one, const Facts& later);

  std::string text() const;

  const Survey& survey;
  const Caution caution;

 private:
  struct Statement {
    std::string before;
    std::string names = {};
    std::string after = {};
  };

  std::vector<Statement> all_;
};

}  // namespace tiltjudge::shapes
