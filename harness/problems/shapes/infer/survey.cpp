#include "harness/problems/shapes/infer/survey.h"

#include <algorithm>
#include <cmath>

#include "harness/problems/shapes/rules.h"
#include "harness/support/text.h"

namespace tiltjudge::shapes {
namespace {

bool holds_cases(const Item& block) {
  if (block.kind != Item::Kind::kRepeat) return false;
  return block.body.size() > 1 || block.body[0].kind == Item::Kind::kRepeat;
}

}  // namespace

Survey::Survey(const Shape& shape, std::span<const Sample> samples)
    : shape_(shape), samples_(samples), readings_(samples.size()) {
  for (std::size_t index = 0; index < samples.size(); ++index)
    fits_ = fits_ && !read_input(shape, samples[index].input, &readings_[index]);
  if (!fits_) return;
  std::vector<const Item*> blocks;
  walk(shape.items, blocks);
  for (std::size_t index = 0; index < samples.size(); ++index) observe(index);
  fits_ = std::ranges::none_of(facts_, [](const Facts& each) { return each.seen.empty(); });
}

Facts& Survey::of(Name name) { return *std::ranges::find(facts_, name, &Facts::name); }

void Survey::walk(const std::vector<Item>& items, std::vector<const Item*>& blocks) {
  for (const Item& item : items) {
    if (item.kind == Item::Kind::kRepeat) mark_sizes(item.count);
    const Name counter = item.count.least.name;
    if (item.kind == Item::Kind::kRepeat && counter != kNoName && facts_.size() == 1)
      of(counter).counts_cases =
          &item == &items.back() && (holds_cases(item) || is_answered_by_round(item));
    blocks.push_back(&item);
    walk(item.body, blocks);
    blocks.pop_back();
    const auto repeat = std::find_if(blocks.rbegin(), blocks.rend(), [](const Item* block) {
      return block->kind == Item::Kind::kRepeat;
    });
    const bool is_listed = repeat != blocks.rend() && !holds_cases(**repeat);
    for (const Piece& piece : item.pieces) {
      if (piece.name == kNoName) continue;
      if (piece.count) mark_sizes(*piece.count);
      facts_.push_back(
          {.name = piece.name,
           .line = &item,
           .piece = &piece,
           .blocks = blocks,
           .list = piece.count ? &*piece.count
                   : is_listed ? &(*repeat)->count
                               : nullptr,
           .is_asked = is_listed && (blocks.back() != *repeat || is_answered_by_round(**repeat))});
    }
  }
}

void Survey::mark_sizes(const Count& count) {
  for (Facts& each : facts_) each.is_size = each.is_size || count.least.mentions(each.name);
}

bool Survey::is_answered_by_round(const Item& repeat) const {
  std::size_t most = 0;
  for (std::size_t index = 0; index < samples_.size(); ++index) {
    std::size_t rounds = 0;
    for (const Run& run : readings_[index].runs)
      rounds += run.count == &repeat.count ? run.edges.size() - 1 : 0;
    if (rounds != lines_of_answer(samples_[index])) return false;
    most = std::max(most, rounds);
  }
  return most > 1;
}

void Survey::observe(std::size_t sample) {
  Scope scope(shape_.fields.size());
  const std::string_view input = samples_[sample].input;
  for (const Cell& cell : readings_[sample].cells) {
    scope.values[cell.name] = cell.value;
    scope.position = cell.position;
    Facts& facts = of(cell.name);
    facts.seen.push_back(
        {input.substr(cell.begin, cell.end - cell.begin), cell.value, scope, sample});
    if (!std::isnan(cell.value)) facts.values.insert(cell.value);
  }
}

std::vector<const Facts*> Survey::before(const Facts& facts) const {
  std::vector<const Facts*> known;
  for (const Facts* other = facts_.data(); other != &facts; ++other) {
    const bool is_around =
        std::ranges::mismatch(other->blocks, facts.blocks).in1 == other->blocks.end();
    const bool is_alternative = !other->blocks.empty() && other->line != facts.line &&
                                other->blocks.back()->kind == Item::Kind::kChoice;
    const bool is_whole = std::ranges::all_of(
        other->seen, [](const Seen& each) { return each.value == std::floor(each.value); });
    if (is_around && !is_alternative && is_whole && !other->piece->count &&
        shape_.fields[other->name].kind != Field::Kind::kWord)
      known.push_back(other);
  }
  return known;
}

const Facts* Survey::length_of(const Facts& facts) const {
  if (shape_.fields[facts.name].kind != Field::Kind::kWord || facts.most() < 2) return nullptr;
  const Facts* best = nullptr;
  const auto counts_rows = [&](const Facts* each) {
    return each->counts_cases || (facts.list != nullptr && facts.list->least.is(each->name));
  };
  for (const Facts* other : before(facts)) {
    if (always(facts, {value_of(facts.name), Limit::Relation::kEqual, value_of(other->name)}) &&
        (best == nullptr || counts_rows(best)))
      best = other;
  }
  return best;
}

bool Survey::shows(const Rule& rule) const {
  return std::ranges::all_of(readings_, [&](const Reading& reading) {
    return std::ranges::all_of(reading.lists, [&](const Reading::Closed& each) {
      return !each.list.contains(rule.names[0]) || holds(rule, shape_, each.list, each.scope);
    });
  });
}

std::vector<const Table*> Survey::tables_of(Name name) const {
  std::vector<const Table*> tables;
  for (const Reading& reading : readings_) {
    for (const Reading::Closed& each : reading.lists) {
      if (each.list.contains(name)) tables.push_back(&each.list.at(name));
    }
  }
  return tables;
}

bool always(const Facts& facts, const Limit& limit) {
  return std::ranges::all_of(facts.seen, [&](const Seen& each) { return each.scope.keeps(limit); });
}

std::size_t lines_of_answer(const Sample& sample) {
  return split_lines(trimmed(sample.answer)).size();
}

}  // namespace tiltjudge::shapes
