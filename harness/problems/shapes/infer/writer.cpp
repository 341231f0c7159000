#include "harness/problems/shapes/infer/writer.h"

#include <algorithm>

#include "harness/problems/shapes/language/expressions.h"

namespace tiltjudge::shapes {

std::string Writer::term(const Facts& facts) const {
  return written(value_of(facts.name), survey.shape());
}

void Writer::add(std::string statement) { all_.push_back({std::move(statement)}); }

void Writer::add_range(const Facts& facts, const std::string& low, const std::string& high) {
  if (low == high) return add(term(facts) + " = " + low);
  Statement range{low + " <= ", term(facts), " <= " + high};
  const auto same = std::ranges::find_if(all_, [&](const Statement& each) {
    return each.before == range.before && each.after == range.after;
  });
  if (same == all_.end()) return all_.push_back(std::move(range));
  same->names += ", " + range.names;
}

void Writer::add_choices(const Facts& facts) {
  std::set<std::pair<Number, std::string_view>> sorted;
  for (const Seen& seen : facts.seen) sorted.emplace(number_in(seen.text).value_or(0), seen.text);
  std::string statement = field_of(facts).name + " is one of";
  for (const auto& [value, text] : sorted) statement += ' ' + written_literal(std::string(text));
  add(std::move(statement));
}

bool Writer::add_order(const Facts& later, const Facts& low, const Facts& high) {
  const auto holds = [&](Limit::Relation relation) {
    return always(later, {value_of(low.name), relation, value_of(high.name)});
  };
  if (!holds(Limit::Relation::kAtMost)) return false;
  add(term(low) + (holds(Limit::Relation::kLess) ? " < " : " <= ") + term(high));
  return true;
}

void Writer::add_unequal(const Facts& one, const Facts& later) {
  if (always(later, {value_of(one.name), Limit::Relation::kUnequal, value_of(later.name)}))
    add(term(one) + " != " + term(later));
}

std::string Writer::text() const {
  std::string text;
  for (const auto& [before, names, after] : all_)
    text.append(before).append(names).append(after) += '\n';
  return text;
}

}  // namespace tiltjudge::shapes
