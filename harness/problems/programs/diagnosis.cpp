#include "harness/problems/programs/diagnosis.h"

#include <fmt/ranges.h>

#include <cctype>
#include <set>

#include "harness/problems/programs/outputs.h"
#include "harness/support/errors.h"
#include "harness/support/text.h"

namespace tiltjudge::programs {
namespace {

constexpr double kSurveySeconds = 0.5;
/// With fewer, a wrong branch of a right program looks as foreign.
constexpr std::size_t kLeastForeign = 3;

struct Survey {
  std::size_t inputs = 0;  ///< That ran to an end.
  std::vector<Failure> failures = {};
};

Survey survey(const Problem& problem, std::vector<std::string> texts, Executor& executor) {
  std::ranges::sort(
      texts, [&](const auto& one, const auto& other) { return problem.is_simpler(one, other); });
  texts.erase(std::unique(texts.begin(), texts.end()), texts.end());
  const auto inputs = problem.answered(texts);
  const Budget budget = executor.budget(kSurveySeconds);
  Survey found;
  for (Batch rest(*inputs); rest.size() > 0 && !budget.is_spent();) {
    Screening screening = executor.screen(rest);
    found.inputs += screening.ran;
    for (Miss& miss : screening.misses) {
      if (miss.failure.was_cut_off) --found.inputs;
      if (!miss.failure.was_cut_off) found.failures.push_back(std::move(miss.failure));
    }
    rest = rest.slice(screening.ran);
  }
  return found;
}

/// Its numbers and words, in lower case, and so without what a list or a prompt puts around them.
std::vector<std::string> values_in(std::string_view text) {
  std::string spaced = lower_case(text);
  const auto is_between = [](unsigned char symbol) {
    return symbol < 128 && !std::isalnum(symbol);
  };
  std::ranges::replace_if(spaced, is_between, ' ');
  const std::vector<std::string_view> tokens = split_tokens(spaced);
  return {tokens.begin(), tokens.end()};
}

/// Whether `output` has another form than `answer`: words for numbers or the reverse, a drawing
/// for either, or another count of them.
bool has_other_form(std::string_view output, std::string_view answer) {
  const auto holds = [](std::string_view text, int (*is_of_kind)(int)) {
    return std::ranges::any_of(text, [&](unsigned char symbol) { return is_of_kind(symbol) != 0; });
  };
  return !trimmed(output).empty() && (holds(output, std::isdigit) != holds(answer, std::isdigit) ||
                                      holds(output, std::isalnum) != holds(answer, std::isalnum) ||
                                      split_tokens(output).size() != split_tokens(answer).size());
}

bool shares_a_value(std::string_view output, std::string_view answer) {
  const std::vector<std::string> printed = values_in(output);
  const std::set<std::string> known(printed.begin(), printed.end());
  const std::vector<std::string> wanted = values_in(answer);
  // With a missing blank, values run together.
  if (fmt::to_string(fmt::join(wanted, "")) == fmt::to_string(fmt::join(printed, ""))) return true;
  const auto shared =
      std::ranges::count_if(wanted, [&](auto& value) { return known.contains(value); });
  return !wanted.empty() && 2 * shared >= std::ssize(wanted);
}

/// As when a stray print runs into the answer, or the words around a value are left out.
bool is_an_end_of(std::string_view part, std::string_view whole) {
  part = trimmed(part);
  whole = trimmed(whole);
  return !part.empty() && (whole.starts_with(part) || whole.ends_with(part));
}

Diagnosis diagnose_foreign(const Problem& problem, const Survey& found) {
  if (found.failures.size() < found.inputs) return {};
  std::size_t answered = 0;
  std::size_t other_form = 0;
  std::size_t related = 0;
  std::size_t nested = 0;
  std::set<std::string_view> outputs;
  for (const Failure& failure : found.failures) {
    if (failure.verdict != Verdict::kWrongAnswer) continue;
    const std::string answer = problem.expected(failure.input);
    ++answered;
    outputs.insert(failure.output);
    other_form += has_other_form(failure.output, answer) ? 1 : 0;
    related += shares_a_value(failure.output, answer) ? 1 : 0;
    nested += is_an_end_of(answer, failure.output) || is_an_end_of(failure.output, answer) ? 1 : 0;
  }
  // A program that always takes one wrong branch prints the same each time.
  if (answered < kLeastForeign || outputs.size() < 2 || 4 * other_form < 3 * answered ||
      4 * related > answered || 2 * nested > answered)
    return {};
  return {.mistake = {"other-problem"},
          .findings = {Message("outputs.foreign", {{"inputs", found.inputs}})},
          .is_other_program = true};
}

Diagnosis diagnose_leeway(const Problem& problem, const Survey& found, Leeway leeway) {
  for (const Failure& failure : found.failures) {
    const auto wider =
        failure.verdict == Verdict::kWrongAnswer
            ? leeway_to_match(failure.output, problem.expected(failure.input), leeway)
            : std::nullopt;
    if (!wider) return {};
    leeway = *wider;
  }
  if (found.inputs == 0) return {};
  return {.findings = {Message("outputs.need-leeway",
                               {{"flags", fmt::to_string(fmt::join(flags_of(leeway), " "))},
                                {"inputs", found.inputs}})}};
}

}  // namespace

Diagnosis diagnose_outputs(const Problem& problem, const Parts& parts,
                           const Counterexample& example,
                           const std::function<std::vector<std::string>()>& inputs,
                           Executor& executor) try {
  const Failure& failure = example.failure;
  if (failure.verdict != Verdict::kWrongAnswer) return {};
  const auto surveyed = [&] {
    std::vector<std::string> texts = inputs();
    texts.push_back(failure.input);
    if (example.found.size() <= kLargestSmallInput) texts.push_back(example.found);
    return survey(problem, std::move(texts), executor);
  };
  const auto leeway = parts.checker.empty()
                          ? leeway_to_match(failure.output, example.expected, parts.leeway)
                          : std::nullopt;
  if (leeway) return diagnose_leeway(problem, surveyed(), *leeway);
  return has_other_form(failure.output, example.expected) ? diagnose_foreign(problem, surveyed())
                                                          : Diagnosis();
} catch (const InputError&) {
  return {};  // A program of the problem that fails now takes no verdict away.
}

}  // namespace tiltjudge::programs
