#include "harness/problems/shapes/infer/kinds.h"

#include <algorithm>
#include <cctype>

#include "harness/problems/shapes/infer/survey.h"
#include "harness/support/text.h"

namespace tiltjudge::shapes {
namespace {

constexpr std::size_t kMostCommands = 12;
constexpr double kMixedKindsCost = 3;
constexpr double kOddCodesCost = 4;
constexpr double kCommandCost = 0.2;
constexpr std::string_view kDigits = "0123456789";

template <typename Visit>
void for_each_item(std::vector<Item>& items, Visit visit) {
  for (Item& item : items) {
    visit(item);
    for_each_item(item.body, visit);
  }
}

bool is_digits(std::string_view text) { return text.find_first_not_of(kDigits) == text.npos; }

template <typename Test>
bool all_texts(const Facts& facts, Test test) {
  return std::ranges::all_of(facts.seen, test, &Seen::text);
}

/// Whether the first values of these lines say what the rest mean.
bool starts_commands(const Facts& first, const Survey& survey) {
  std::map<std::string_view, std::vector<std::size_t>> uses;
  for (const Seen& seen : first.seen) {
    uses[seen.text].resize(survey.samples().size());
    ++uses[seen.text][seen.sample];
  }
  if (uses.size() < 2 || uses.size() > 4 || uses.size() == first.seen.size()) return false;
  if (first.values.empty()) return 2 * uses.size() <= first.seen.size();
  // One numbered command prints a line, and the others do not.
  std::vector<std::size_t> printed;
  for (const Sample& sample : survey.samples()) printed.push_back(lines_of_answer(sample));
  return first.least() >= (uses.size() == 2 ? 0 : 1) && first.most() <= uses.size() &&
         std::ranges::max(printed) > 1 &&
         std::ranges::any_of(uses, [&](const auto& each) { return each.second == printed; });
}

void find_commands(Shape& shape, std::span<const Sample> samples) {
  const Survey survey(shape, samples);
  std::vector<const Item*> lines;
  for (const Facts& facts : survey.all()) {
    const auto& pieces = facts.line->pieces;
    if (facts.piece == pieces.data() && pieces.size() > 1 && !facts.blocks.empty() &&
        facts.blocks.back()->body.size() == 1 && !facts.is_size && !facts.piece->count &&
        starts_commands(facts, survey))
      lines.push_back(facts.line);
  }
  for_each_item(shape.items, [&](Item& item) {
    if (std::ranges::count(lines, &item) > 0) item = {.kind = Item::Kind::kChoice};
  });
}

bool fill_choice(Item& choice, const std::vector<std::string>& lines, Name& names) {
  std::map<std::string, Layout> commands;
  for (const std::string& line : lines) {
    std::string_view rest = line;
    Layout& layout = commands[std::string(take_token(rest))];
    layout.cursors.push_back({rest, Scope(kMostInferredNames)});
  }
  if (commands.size() > kMostCommands) return false;
  for (auto& [command, layout] : commands) {
    const std::optional<Number> code = number_in(command);
    if (code && (*code < 0 || *code > kMostCommands)) return false;
    std::vector<Piece>& pieces = choice.body.emplace_back().pieces;
    if (!std::ranges::all_of(layout.cursors, &Cursor::is_at_end)) {
      layout.names = names;
      std::vector<Layout> ways = with_a_line(layout);
      if (ways.empty()) return false;
      pieces = std::move(ways[0].items[0].pieces);
      names = ways[0].names;
    }
    pieces.insert(pieces.begin(), {.literal = command});
  }
  return !commands.empty();
}

/// Commands are numbered from 0 or 1, and differ in what follows or in what they print.
bool has_odd_codes(const Item& choice) {
  std::set<std::size_t> widths;
  Number most = -1;
  for (const Item& line : choice.body) {
    widths.insert(line.pieces.size());
    most = std::max(most, number_in(line.pieces[0].literal).value_or(-1));
  }
  const auto is_word = [](const Item& line) { return !number_in(line.pieces[0].literal); };
  return (most >= 0 && std::ranges::any_of(choice.body, is_word)) ||
         most > choice.body.size() + 1 || (most > 2 && widths.size() == 1);
}

bool fill_choices(Draft& draft, Name names, std::span<const Sample> samples) {
  int number = 0;
  for_each_item(draft.shape.items, [&](Item& item) { item.line = ++number; });
  Reading reading;
  for (const Sample& sample : samples) read_input(draft.shape, sample.input, &reading);
  bool fits = true;
  for_each_item(draft.shape.items, [&](Item& item) {
    if (item.kind != Item::Kind::kChoice) return;
    fits = fits && fill_choice(item, reading.unchosen[item.line], names);
    if (fits)
      draft.cost += kCommandCost * item.body.size() + (has_odd_codes(item) ? kOddCodesCost : 0);
  });
  return fits;
}

/// "12:30" is "0:0". Empty for a word without digits.
std::string skeleton_of(std::string_view text) {
  std::string skeleton;
  for (const char symbol : text) {
    const bool is_digit = kDigits.find(symbol) != kDigits.npos;
    if (!is_digit || !skeleton.ends_with('0')) skeleton += is_digit ? '0' : symbol;
  }
  return skeleton.find('0') == skeleton.npos ? "" : skeleton;
}

/// Times, dates, fractions and sums become numbers with signs between them.
std::vector<Piece> parts_of(const Facts& facts, Shape& shape) {
  const std::string skeleton = skeleton_of(facts.seen[0].text);
  const auto is_letter = [](unsigned char symbol) { return std::isalpha(symbol) != 0; };
  if (!facts.values.empty() || facts.piece->count || skeleton.empty() || skeleton.size() > 12 ||
      (facts.seen.size() == 1 && std::ranges::any_of(skeleton, is_letter)) ||
      !all_texts(facts, [&](auto text) { return skeleton_of(text) == skeleton; }))
    return {*facts.piece};
  std::vector<Piece> parts;
  for (const char symbol : skeleton) {
    const bool joins = symbol != '0' && !parts.empty() && parts.back().name == kNoName;
    if (!joins) parts.push_back({.is_glued = !parts.empty()});
    if (symbol != '0') parts.back().literal += symbol;
    if (symbol != '0') continue;
    parts.back().name = static_cast<Name>(shape.fields.size());
    shape.fields.emplace_back();
  }
  return parts;
}

void split_compounds(Shape& shape, std::span<const Sample> samples) {
  const Survey survey(shape, samples);
  std::map<Name, std::vector<Piece>> parts;
  for (const Facts& facts : survey.all()) parts[facts.name] = parts_of(facts, shape);
  for_each_item(shape.items, [&](Item& item) {
    std::vector<Piece> pieces;
    for (const Piece& piece : item.pieces) {
      const std::vector<Piece>& own =
          piece.name == kNoName ? std::vector{piece} : parts[piece.name];
      pieces.insert(pieces.end(), own.begin(), own.end());
    }
    item.pieces = std::move(pieces);
  });
}

bool is_string_of_digits(const Facts& facts, const Survey& survey) {
  if (facts.is_size || !all_texts(facts, is_digits)) return false;
  std::set<char> digits;
  std::size_t longest = 0;
  for (const Seen& seen : facts.seen) {
    digits.insert(seen.text.begin(), seen.text.end());
    longest = std::max(longest, seen.text.size());
  }
  const auto is_round = [](std::string_view text) {
    return text.find_first_not_of('0', 1) == text.npos;
  };
  const bool is_plain =
      all_texts(facts, [](auto text) { return text.size() == 1 || text[0] != '0'; });
  if (facts.most() > kLargestNumber || (!is_plain && longest > 2)) return true;
  if (*digits.rbegin() <= '1' && longest > 3 && !all_texts(facts, is_round)) return true;
  if (facts.line->pieces.size() > 1 || facts.piece->count || longest < 2) return false;
  return std::ranges::any_of(survey.before(facts), [&](const Facts* other) {
    const auto is_as_long = [&](const Seen& seen) {
      return seen.text.size() == seen.scope.values[other->name];
    };
    return std::ranges::all_of(facts.seen, is_as_long) &&
           (longest > 3 || !is_plain || digits.size() <= 3);
  });
}

Field kind_of(const Facts& facts, const Survey& survey) {
  Field field{.kind = Field::Kind::kWord};
  if (!all_texts(facts, [](auto text) { return number_in(text).has_value(); }) ||
      is_string_of_digits(facts, survey))
    return field;
  constexpr int kMostDecimals = 9;
  field.kind = Field::Kind::kNumber;
  for (const Seen& seen : facts.seen) {
    const std::size_t point = seen.text.find('.');
    if (point != seen.text.npos)
      field.decimals = std::max<int>(field.decimals, seen.text.size() - point - 1);
    if (point == seen.text.npos && seen.text != spelled(seen.value))
      field.digits = seen.text.size();
  }
  const auto is_spelled = [&](const Seen& seen) {
    return field.decimals > 0 || seen.text == spelled(seen.value, 0, field.digits);
  };
  if (field.decimals > kMostDecimals || !std::ranges::all_of(facts.seen, is_spelled) ||
      std::max(-facts.least(), facts.most()) > kLargestNumber)
    return {.kind = Field::Kind::kWord};
  return field;
}

void give_kinds(Draft& draft, const Survey& survey) {
  std::vector<Field> fields(draft.shape.fields.size());
  for (const Facts& facts : survey.all()) {
    Field& field = fields[facts.name] = kind_of(facts, survey);
    if (field.kind != Field::Kind::kWord) continue;
    if (!facts.values.empty() && !all_texts(facts, is_digits)) draft.cost += kMixedKindsCost;
    std::set<char> letters;
    for (const Seen& seen : facts.seen) letters.insert(seen.text.begin(), seen.text.end());
    field.letters.assign(letters.begin(), letters.end());
  }
  // The parts of a time or a date are all as wide as one that is seen to be padded.
  for (const Facts& facts : survey.all()) {
    for (const Facts& other : survey.all()) {
      const int width = other.line == facts.line ? fields[other.name].digits : 0;
      if (width > 0 && all_texts(facts, [&](auto text) { return std::ssize(text) == width; }))
        fields[facts.name].digits = width;
    }
  }
  draft.shape.fields = std::move(fields);
}

void limit_the_uncounted(Shape& shape, const Survey& survey) {
  constexpr Number kLeastRounds = 5;
  const auto limit = [&](Count& count, Number least) {
    if (!count.most) return;
    Number most = kLeastRounds;
    for (const Reading& reading : survey.readings()) {
      for (const Run& run : reading.runs) {
        if (run.count != &count) continue;
        least = std::min<Number>(least, run.edges.size() - 1);
        most = std::max<Number>(most, run.edges.size() - 1);
      }
    }
    count = {number(least), number(most)};
  };
  for_each_item(shape.items, [&](Item& item) {
    limit(item.count, 1);
    for (Piece& piece : item.pieces) {
      if (piece.count) limit(*piece.count, 2);
    }
  });
}

}  // namespace

std::optional<Draft> draft_of(const Layout& layout, std::span<const Sample> samples) {
  Draft draft{{layout.items, std::vector<Field>(kMostInferredNames)}, layout.cost};
  if (!Survey(draft.shape, samples).fits()) return std::nullopt;
  find_commands(draft.shape, samples);
  if (!fill_choices(draft, layout.names, samples) || !Survey(draft.shape, samples).fits())
    return std::nullopt;
  split_compounds(draft.shape, samples);
  const Survey survey(draft.shape, samples);
  if (!survey.fits()) return std::nullopt;
  limit_the_uncounted(draft.shape, survey);
  give_kinds(draft, survey);
  return draft;
}

}  // namespace tiltjudge::shapes
