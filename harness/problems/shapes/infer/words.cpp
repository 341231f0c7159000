#include "harness/problems/shapes/infer/words.h"

#include <algorithm>
#include <cctype>

#include "harness/problems/shapes/language/statements.h"

namespace tiltjudge::shapes {
namespace {

/// So many letters of an alphabet stand for all of it.
constexpr std::ptrdiff_t kLettersOfAlphabet = 9;
constexpr Number kLongestRaised = 30;

bool is_among(const Facts& facts, const Facts& other, const Writer& out) {
  if (out.field_of(other).kind != Field::Kind::kWord || other.list == nullptr ||
      other.blocks == facts.blocks || other.is_asked || facts.most() < 2)
    return false;
  return std::ranges::all_of(facts.seen, [&](const Seen& seen) {
    return std::ranges::any_of(other.seen, [&](const Seen& earlier) {
      return earlier.sample == seen.sample && earlier.text == seen.text;
    });
  });
}

std::string with_whole_alphabets(std::string letters) {
  for (const auto& [first, last] : {std::pair{'a', 'z'}, {'A', 'Z'}}) {
    const auto is_inside = [first = first, last = last](char each) {
      return each >= first && each <= last;
    };
    if (std::ranges::count_if(letters, is_inside) < kLettersOfAlphabet) continue;
    std::erase_if(letters, is_inside);
    for (char letter = first; letter <= last; ++letter) letters += letter;
  }
  return written_letters(letters);
}

/// A name starts with a capital, and a long number with no 0.
void write_letters(const Facts& facts, Writer& out) {
  const Field& field = out.field_of(facts);
  std::set<char> firsts;
  std::set<char> others;
  for (const Seen& seen : facts.seen) {
    firsts.insert(seen.text[0]);
    others.insert(seen.text.begin() + 1, seen.text.end());
  }
  const auto is_upper = [](unsigned char each) { return std::isupper(each) != 0; };
  const auto is_lower = [](unsigned char each) { return std::islower(each) != 0; };
  const bool is_name = !others.empty() && std::ranges::all_of(firsts, is_upper) &&
                       std::ranges::all_of(others, is_lower);
  const bool is_number = number_in(field.letters) && others.contains('0') &&
                         !firsts.contains('0') && out.survey.length_of(facts) == nullptr;
  const std::string letters = is_name ? std::string(others.begin(), others.end()) : field.letters;
  out.add(field.name + " is a word of " + with_whole_alphabets(letters));
  if (!is_name && !is_number) return;
  out.add(field.name + " has a first letter of " +
          with_whole_alphabets(is_name ? std::string(firsts.begin(), firsts.end())
                                       : letters.substr(1)));
}

void write_length(const Facts& facts, Writer& out) {
  if (const Facts* length = out.survey.length_of(facts))
    return out.add(out.term(facts) + " = " + out.term(*length));
  if (facts.values.size() == 1 &&
      facts.seen.size() > (out.caution.keeps_every_rule || facts.most() == 1 ? 1 : 2))
    return out.add(out.term(facts) + " = " + spelled(facts.most()));
  out.add_range(facts,
                spelled(std::min(facts.least(), out.caution.keeps_lowest ? kLargestLowestSize : 2)),
                spelled(std::max(facts.most(), std::min(out.caution.at_least, kLongestRaised))));
  for (const Facts* other = out.survey.all().data(); other != &facts; ++other) {
    if (out.field_of(*other).kind != Field::Kind::kWord || other->blocks != facts.blocks) continue;
    if (always(facts, {value_of(other->name), Limit::Relation::kEqual, value_of(facts.name)}))
      return out.add(out.term(facts) + " = " + out.term(*other));
    out.add_order(facts, facts, *other);
  }
  for (const Facts* other : out.survey.before(facts)) {
    if (!other->counts_cases && facts.list == nullptr) out.add_order(facts, *other, facts);
  }
}

}  // namespace

bool write_word(const Facts& facts, Writer& out) {
  const Field& field = out.field_of(facts);
  for (const Facts* other = out.survey.all().data(); other != &facts; ++other) {
    if (!is_among(facts, *other, out)) continue;
    out.add(field.name + " is among " + out.field_of(*other).name);
    return false;
  }
  std::set<std::string_view> words;
  for (const Seen& seen : facts.seen) words.insert(seen.text);
  const bool is_plain =
      std::ranges::all_of(field.letters, [](unsigned char each) { return std::isgraph(each); });
  const bool are_keywords = facts.least() > 1 && 2 * words.size() <= facts.seen.size() &&
                            field.letters.size() > 3 && out.survey.length_of(facts) == nullptr;
  const bool are_signs = facts.most() == 1 && (facts.seen.size() > 1 || facts.list != nullptr) &&
                         std::ssize(words) < kLettersOfAlphabet;
  if (!is_plain || are_keywords || are_signs) {
    out.add_choices(facts);
    return is_plain && are_signs && facts.piece->count;
  }
  write_letters(facts, out);
  write_length(facts, out);
  return true;
}

}  // namespace tiltjudge::shapes
