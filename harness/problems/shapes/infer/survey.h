// What the samples show of each name of a layout.
#pragma once

#include <set>
#include <span>

#include "harness/problems/shapes/reader.h"
#include "harness/problems/shapes/samples.h"

namespace tiltjudge::shapes {

struct Seen {
  std::string_view text;
  Number value;
  Scope scope;  ///< Just after it.
  std::size_t sample;
};

struct Facts {
  Name name = kNoName;
  const Item* line = nullptr;
  const Piece* piece = nullptr;
  std::vector<const Item*> blocks = {};  ///< Around its line, outermost first.
  const Count* list = nullptr;           ///< Of its list. Null if it stands by itself in its case.
  bool is_size = false;
  bool counts_cases = false;
  /// Whether each line of its list gets an answer of its own, as cases and queries do.
  bool is_asked = false;
  std::vector<Seen> seen = {};
  std::set<Number> values = {};

  Number least() const { return *values.begin(); }
  Number most() const { return *values.rbegin(); }
};

/// However large the samples are, inputs go down to this size.
inline constexpr Number kLargestLowestSize = 100;

/// How closely a shape follows its samples.
struct Caution {
  bool keeps_every_rule;  ///< Even one that may well hold by chance.
  bool keeps_lowest;      ///< Otherwise values go down to 1 or 2.
  Number at_least;        ///< Upper limits are raised to this.
};

/// `shape` and the samples must outlive it.
class Survey {
 public:
  Survey(const Shape& shape, std::span<const Sample> samples);

  /// Whether the shape reads every sample, and every name has a value in some.
  bool fits() const { return fits_; }
  const Shape& shape() const { return shape_; }
  std::span<const Sample> samples() const { return samples_; }
  const std::vector<Reading>& readings() const { return readings_; }
  /// In the order of the input.
  std::vector<Facts>& all() { return facts_; }
  const std::vector<Facts>& all() const { return facts_; }
  Facts& of(Name name);

  /// The single whole numbers that are known wherever `facts` comes.
  std::vector<const Facts*> before(const Facts& facts) const;
  /// The number that every word of `facts` is as long as, if there is one.
  const Facts* length_of(const Facts& facts) const;
  /// Whether the samples keep `rule` in every list.
  bool shows(const Rule& rule) const;
  /// Every list of `name`.
  std::vector<const Table*> tables_of(Name name) const;

 private:
  void walk(const std::vector<Item>& items, std::vector<const Item*>& blocks);
  void mark_sizes(const Count& count);
  void observe(std::size_t sample);
  bool is_answered_by_round(const Item& repeat) const;

  const Shape& shape_;
  std::span<const Sample> samples_;
  std::vector<Reading> readings_;
  std::vector<Facts> facts_;
  bool fits_ = true;
};

/// Whether `limit` holds wherever `facts` comes.
bool always(const Facts& facts, const Limit& limit);

std::size_t lines_of_answer(const Sample& sample);

}  // namespace tiltjudge::shapes
