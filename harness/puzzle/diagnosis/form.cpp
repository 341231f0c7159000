#include "harness/puzzle/diagnosis/form.h"

#include <algorithm>
#include <cctype>

#include "harness/puzzle/answers.h"
#include "harness/support/text.h"

namespace tiltjudge {
namespace {

/// Fewer failures than this could fit a pattern by chance.
constexpr std::size_t kLeastForForm = 5;

template <typename Test>
bool all_failing(const Evidence& evidence, Test test) {
  return std::all_of(evidence.all.failing.begin(), evidence.all.failing.end(), test);
}

/// Whether `test` holds for the right output of every board that passed.
template <typename Test>
bool all_passing(const Evidence& evidence, Test test) {
  return std::all_of(
      evidence.all.passing.begin(), evidence.all.passing.end(),
      [&](const Case& item) { return test(expected_output(item.board, evidence.variant), item); });
}

/// The message may also speak of the `failing` boards and of all `boards`.
Diagnosis found(const char* mistake, const char* id, const Evidence& evidence,
                std::vector<Message::Argument> arguments = {}) {
  arguments.emplace_back("failing", evidence.all.failing.size());
  arguments.emplace_back("boards", evidence.all.failing.size() + evidence.all.passing.size());
  return {{mistake}, {Message(id, std::move(arguments))}};
}

std::optional<Diagnosis> no_output(const Evidence& evidence) {
  if (!all_failing(evidence, [](const FailingCase& f) { return trimmed(f.output).empty(); }))
    return std::nullopt;
  return found("no-output", evidence.all.passed == 0 ? "form.never-prints" : "form.skips-print",
               evidence);
}

std::optional<Diagnosis> constant_output(const Evidence& evidence) {
  const std::string_view first = trimmed(evidence.all.failing.front().output);
  if (!all_failing(evidence, [&](const FailingCase& f) { return trimmed(f.output) == first; }) ||
      !all_passing(evidence, [&](const std::string& output, const Case&) {
        return trimmed(output) == first;
      })) {
    return std::nullopt;
  }
  return found("constant-output", "form.constant", evidence, {{"output", excerpt(first, 2, 40)}});
}

std::optional<Diagnosis> sibling_variant(const Evidence& evidence) {
  for (const VariantNames& sibling : kVariants) {
    const auto fits = [&](const std::string& output, const Case& item) {
      return is_right(output, item, sibling.variant);
    };
    if (!all_failing(evidence, [&](const FailingCase& f) { return fits(f.output, f.item); }) ||
        !all_passing(evidence, fits)) {
      continue;
    }
    const bool lacks_limit = sibling.variant == Variant::kUnbounded;
    return found(lacks_limit ? "no-limit" : "other-variant",
                 lacks_limit ? "form.no-limit" : "form.other-variant", evidence,
                 {{"problem", sibling.problem}, {"variant", sibling.name}});
  }
  return std::nullopt;
}

/// The numbers and words in `output`, without the punctuation between them.
std::vector<std::string> words_of(std::string output) {
  for (char& c : output) {
    if (std::isalnum(static_cast<unsigned char>(c)) == 0 && c != '-') c = ' ';
  }
  const auto tokens = split_tokens(output);
  return {tokens.begin(), tokens.end()};
}

/// Whether the first or the last number in the output starts a right answer.
bool holds_answer(const FailingCase& failure, Variant variant, bool last) {
  std::vector<std::string> words = words_of(failure.output);
  std::optional<std::size_t> chosen;
  for (std::size_t index = 0; index < words.size(); ++index) {
    if (leading_number(words[index]) && (last || !chosen)) chosen = index;
  }
  if (!chosen) return false;
  words.emplace_back();
  return is_right(words[*chosen], failure.item, variant) ||
         is_right(words[*chosen] + ' ' + words[*chosen + 1], failure.item, variant);
}

std::optional<Diagnosis> extra_output(const Evidence& evidence) {
  for (const bool last : {true, false}) {
    if (!all_failing(evidence,
                     [&](const FailingCase& f) { return holds_answer(f, evidence.variant, last); }))
      continue;
    return found("extra-output", last ? "form.answer-last" : "form.answer-first", evidence);
  }
  return std::nullopt;
}

std::optional<Diagnosis> not_an_answer(const Evidence& evidence) {
  const std::size_t most_tokens = evidence.variant == Variant::kPath ? 2 : 1;
  const auto is_malformed = [&](const FailingCase& failure) {
    return !leading_number(failure.output) || split_tokens(failure.output).size() > most_tokens;
  };
  if (!all_failing(evidence, is_malformed)) return std::nullopt;
  return found("malformed-output", most_tokens == 1 ? "form.not-a-number" : "form.not-a-path",
               evidence);
}

}  // namespace

std::optional<Diagnosis> diagnose_form(const Evidence& evidence) {
  if (evidence.all.failing.size() < kLeastForForm) return std::nullopt;
  for (const auto test :
       {no_output, constant_output, sibling_variant, extra_output, not_an_answer}) {
    if (auto diagnosis = test(evidence)) return diagnosis;
  }
  return std::nullopt;
}

}  // namespace tiltjudge
