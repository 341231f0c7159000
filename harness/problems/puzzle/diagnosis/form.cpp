#include "harness/problems/puzzle/diagnosis/form.h"

#include <algorithm>
#include <cctype>
#include <map>
#include <set>

#include "harness/problems/puzzle/answers.h"
#include "harness/problems/puzzle/diagnosis/telling_boards.h"
#include "harness/support/text.h"

namespace tiltjudge {
namespace {

using Words = std::vector<std::string>;

/// The judge keeps no more of an output, so one as long may have lost its end.
constexpr std::size_t kLongestWhole = (64 << 10) - 1;

template <typename Test>
std::ptrdiff_t replies_where(const Interview& interview, Test test) {
  return std::ranges::count_if(interview.replies(), test);
}

bool ran_to_end(const Reply& reply) {
  return reply.verdict == Verdict::kAccepted || reply.verdict == Verdict::kWrongAnswer;
}

/// The numbers and words in `output`, without the punctuation between them.
Words words_of(std::string output) {
  for (char& c : output) {
    if (std::isalnum(static_cast<unsigned char>(c)) == 0 && c != '-') c = ' ';
  }
  const auto tokens = split_tokens(output);
  return {tokens.begin(), tokens.end()};
}

bool is_number(const std::string& word) { return leading_number(word).has_value(); }

bool is_letters(std::string_view word) {
  return word.find_first_not_of("LRUD") == std::string_view::npos;
}

/// The word at `number` and, for `path`, the letters that follow it.
std::string answer_at(Words::const_iterator number, const Words& words, Variant variant) {
  std::string answer = *number + '\n';
  while (variant == Variant::kPath && ++number != words.end() && is_letters(*number)) {
    answer += *number;
  }
  return answer;
}

std::string first_answer_in(const std::string& output, Variant variant) {
  const Words words = words_of(output);
  const auto number = std::ranges::find_if(words, is_number);
  return number == words.end() ? "" : answer_at(number, words, variant);
}

/// What Python, JavaScript, Java and Ruby print for no value.
bool is_nothing(std::string_view word) {
  return word == "None" || word == "undefined" || word == "null" || word == "nil";
}

enum class Form : std::uint8_t { kSound, kEmpty, kNone, kAnswerAndNone, kSpaced, kExtra, kJunk };

Form form_of(const Reply& reply, Variant variant) {
  if (reply.verdict != Verdict::kWrongAnswer || is_well_formed(reply.output, variant))
    return Form::kSound;
  if (trimmed(reply.output).empty()) return Form::kEmpty;
  if (is_nothing(trimmed(reply.output))) return Form::kNone;
  if (reply.output.size() > kLongestWhole) return Form::kExtra;
  const Words words = words_of(reply.output);
  if (std::ranges::none_of(words, is_number)) return Form::kJunk;
  if (!is_number(words.front())) return Form::kExtra;
  const bool ends_in_none = is_nothing(words.back());
  const std::span rest = std::span(words).subspan(1, words.size() - (ends_in_none ? 2 : 1));
  if (!rest.empty() && (variant != Variant::kPath || !std::ranges::all_of(rest, is_letters)))
    return Form::kExtra;
  if (ends_in_none) return Form::kAnswerAndNone;
  const bool spaced = !rest.empty() && std::ranges::all_of(rest, [](const std::string& word) {
    return word.size() == 1;
  });
  return spaced ? Form::kSpaced : Form::kExtra;
}

enum class Place : std::uint8_t { kUnknown, kFirst, kLast };

/// Where the answer stands among extra output: where it is mostly right, or else on a last line of
/// its own.
Place place_of_answer(const Interview& interview) {
  const Variant variant = interview.variant();
  int outputs = 0;
  int first = 0;
  int last = 0;
  int alone = 0;
  for (const Reply& reply : interview.replies()) {
    if (form_of(reply, variant) != Form::kExtra || reply.output.size() > kLongestWhole) continue;
    ++outputs;
    first += is_right(first_answer_in(reply.output, variant), reply.item, variant) ? 1 : 0;
    last += is_right(last_answer_in(reply.output, variant), reply.item, variant) ? 1 : 0;
    alone += is_well_formed(split_lines(trimmed(reply.output)).back(), variant) ? 1 : 0;
  }
  if (2 * std::max(first, last) > outputs) return first > last ? Place::kFirst : Place::kLast;
  return alone == outputs && last >= first ? Place::kLast : Place::kUnknown;
}

/// A number too large for any answer that it prints wherever there is no win, and seldom else.
std::optional<int> sentinel_of(const Interview& interview) {
  constexpr int kLeastSentinel = kTiltLimit + 2;
  std::multiset<int> without_win;
  for (const Reply& reply : interview.replies()) {
    if (reply.has_answer() && reply.item.fewest == kImpossible) without_win.insert(reply.number);
  }
  if (without_win.size() < 2) return std::nullopt;
  const int number = *without_win.rbegin();
  const bool is_usual =
      without_win.count(number) >= std::max<std::size_t>(2, without_win.size() / 2);
  const bool wins_too =
      replies_where(interview, [](const Reply& reply) { return reply.right; }) > 1;
  return number >= kLeastSentinel && is_usual && wins_too ? std::optional(number) : std::nullopt;
}

/// The id of the sentence for a subject that prints no value: always, just without a win, or else.
const char* by_extent(const Interview& interview, Form form, std::array<const char*, 3> ids) {
  const auto shows = [&](const Reply& reply) {
    return form_of(reply, interview.variant()) == form;
  };
  if (std::ranges::all_of(interview.replies(), shows)) return ids[0];
  const bool just_without_win = std::ranges::all_of(interview.replies(), [&](const Reply& reply) {
    return reply.item.fewest == kImpossible ? shows(reply) : reply.item.fewest > 3 || !shows(reply);
  });
  return ids[just_without_win ? 1 : 2];
}

FormMistake described(Form form, const Reply& example, const Interview& interview, Place place) {
  const Variant variant = interview.variant();
  const auto mistake = [&](const char* name, const char* id) {
    const bool quotes = form == Form::kNone || form == Form::kAnswerAndNone;
    return FormMistake{
        name, quotes ? Message(id, {{"word", words_of(example.output).back()}}) : Message(id),
        [=](const Reply& reply) { return form_of(reply, variant) == form; }};
  };
  if (form == Form::kEmpty) {
    return mistake(
        "no-output",
        by_extent(interview, form, {"form.never-prints", "form.silent-loss", "form.skips-print"}));
  }
  if (form == Form::kNone) {
    return mistake(
        "prints-none",
        by_extent(interview, form, {"form.always-none", "form.none-for-loss", "form.some-none"}));
  }
  if (form == Form::kAnswerAndNone) return mistake("prints-none", "form.none-after");
  if (form == Form::kSpaced) return mistake("spaced-letters", "form.spaced-letters");
  if (form == Form::kExtra && place != Place::kUnknown) {
    return mistake("extra-output",
                   place == Place::kLast ? "form.answer-last" : "form.answer-first");
  }
  return mistake("malformed-output",
                 variant == Variant::kPath ? "form.not-a-path" : "form.not-a-number");
}

Reading reading_past(Place place, std::optional<int> sentinel, Variant variant) {
  return [=](const std::string& output) -> std::string {
    const Form form = form_of({{}, Verdict::kWrongAnswer, output}, variant);
    std::string answer = output;
    if (form == Form::kAnswerAndNone || form == Form::kSpaced ||
        (form == Form::kExtra && place == Place::kFirst)) {
      answer = first_answer_in(output, variant);
    } else if (form == Form::kExtra && place == Place::kLast) {
      answer = last_answer_in(output, variant);
    }
    if (!sentinel || leading_number(answer) != sentinel) return answer;
    return std::to_string(expected_number(kImpossible, variant));
  };
}

Diagnosis stranger(const char* mistake, Message what, const char* grounds,
                   const Interview& interview) {
  return {{mistake},
          {std::move(what)},
          {Message(grounds, {{"boards", replies_where(interview, ran_to_end)}})}};
}

/// The answer, or else the whole output.
std::string_view gist_of(const Reply& reply) {
  return trimmed(reply.has_answer() ? reply.answer : reply.output);
}

std::optional<Diagnosis> constant_output(const Interview& interview) {
  const std::string_view first = trimmed(interview.counterexample().output);
  const auto differs = [&](const Reply& reply) {
    return ran_to_end(reply) && trimmed(reply.output) != first;
  };
  if (first.empty() || is_nothing(first) || replies_where(interview, differs) > 0)
    return std::nullopt;
  return stranger("constant-output", Message("form.constant", {{"output", excerpt(first, 2, 40)}}),
                  "grounds.every-board", interview);
}

/// Variants that differ only in the limit are left to the faulty solvers.
std::optional<Diagnosis> sibling_variant(const Interview& interview) {
  const auto counts = [](Variant variant) {
    return variant == Variant::kCount || variant == Variant::kUnbounded;
  };
  for (const VariantNames& sibling : kVariants) {
    const auto differs = [&](const Reply& reply) {
      return ran_to_end(reply) && !is_right(reply.output, reply.item, sibling.variant);
    };
    if ((counts(sibling.variant) && counts(interview.variant())) ||
        replies_where(interview, differs) > 0) {
      continue;
    }
    Diagnosis diagnosis = stranger(
        "other-variant",
        Message("form.other-variant", {{"problem", sibling.problem}, {"variant", sibling.name}}),
        "grounds.every-board", interview);
    diagnosis.is_other_program = true;
    return diagnosis;
  }
  return std::nullopt;
}

/// It prints what no search would, and the same wherever the marbles stand in a maze.
std::optional<Diagnosis> ignores_marbles(const Interview& interview) {
  std::map<int, std::set<std::string_view>> by_maze;
  for (const Reply& reply : interview.replies()) {
    if (std::ranges::count(opening_boards(), reply.item.board, &Case::board) == 0) continue;
    const bool is_loss = reply.has_answer() && reply.number <= 0;
    if (!ran_to_end(reply) || is_loss || gist_of(reply).empty() || is_nothing(gist_of(reply)))
      return std::nullopt;
    by_maze[reply.item.board.cols].insert(gist_of(reply));
  }
  if (by_maze.size() < 2 || by_maze.begin()->second == by_maze.rbegin()->second ||
      std::ranges::any_of(by_maze, [](const auto& maze) { return maze.second.size() > 1; })) {
    return std::nullopt;
  }
  return {{.mistake = {"other-problem"},
           .findings = {Message("form.ignores-marbles")},
           .evidence = {Message("grounds.same-in-maze",
                                {{"boards", opening_boards().size()}, {"mazes", by_maze.size()}})},
           .is_other_program = true}};
}

}  // namespace

std::string last_answer_in(const std::string& output, Variant variant) {
  if (output.size() > kLongestWhole) return "";
  const Words words = words_of(output);
  const auto number = std::find_if(words.rbegin(), words.rend(), is_number);
  return number == words.rend() ? "" : answer_at(number.base() - 1, words, variant);
}

std::vector<FormMistake> read_past_form(Interview& interview) {
  const Variant variant = interview.variant();
  const Place place = place_of_answer(interview);
  interview.read_by(reading_past(place, std::nullopt, variant));
  std::vector<FormMistake> mistakes;
  std::set<Form> seen{Form::kSound};
  for (const Reply& reply : interview.replies()) {
    const Form form = form_of(reply, variant);
    if (seen.insert(form).second) mistakes.push_back(described(form, reply, interview, place));
  }
  if (const auto sentinel = sentinel_of(interview)) {
    interview.read_by(reading_past(place, sentinel, variant));
    mistakes.push_back({"prints-sentinel", Message("form.sentinel", {{"number", *sentinel}}),
                        [=](const Reply& reply) {
                          return reply.verdict == Verdict::kWrongAnswer &&
                                 trimmed(reply.output) == std::to_string(*sentinel);
                        }});
  }
  return mistakes;
}

std::optional<Diagnosis> diagnose_stranger(const Interview& interview) {
  if (interview.counterexample().verdict != Verdict::kWrongAnswer ||
      replies_where(interview, ran_to_end) < std::ssize(opening_boards())) {
    return std::nullopt;
  }
  for (const auto test : {constant_output, sibling_variant, ignores_marbles}) {
    if (auto diagnosis = test(interview)) return diagnosis;
  }
  return std::nullopt;
}

}  // namespace tiltjudge
