#include "harness/problems/puzzle/diagnosis/input_form.h"

#include <algorithm>
#include <set>

#include "harness/problems/puzzle/answers.h"
#include "harness/problems/puzzle/diagnosis/form.h"
#include "harness/problems/puzzle/diagnosis/telling_boards.h"

namespace tiltjudge {
namespace {

struct InputForm {
  const char* mistake;
  const char* finding;
  const char* grounds;
  Rewriting rewrite;
};

std::string with_case_count(const std::string& input) { return "1\n" + input; }

std::string with_longer_lines(const std::string& input) {
  std::string text;
  for (const char sign : input) text += sign == '\n' ? std::string("\r\n") : std::string{sign};
  return text;
}

std::string on_one_line(const std::string& input) {
  std::string text = input;
  std::erase(text, '\n');
  return text;
}

std::string with_spaced_cells(const std::string& input) {
  const std::size_t first_cell = input.find('#');
  std::string text = input.substr(0, first_cell);
  for (const char sign : input.substr(first_cell)) {
    if (sign != '\n' && text.back() != '\n') text += ' ';
    text += sign;
  }
  return text;
}

constexpr std::array<InputForm, 4> kInputForms{{
    {"case-count", "form.case-count", "grounds.case-count", with_case_count},
    {"reads-past-row", "form.reads-past-row", "grounds.longer-rows", with_longer_lines},
    {"reads-line-ends", "form.reads-line-ends", "grounds.one-line", on_one_line},
    {"splits-rows", "form.splits-rows", "grounds.spaced-cells", with_spaced_cells},
}};

bool ends_rightly(const std::string& output, const Case& item, Variant variant) {
  return is_right(last_answer_in(output, variant), item, variant);
}

std::optional<Diagnosis> if_it_expects(const InputForm& form, Interview& interview) {
  for (const Case& item : opening_boards()) {
    const auto output = interview.ask_rewritten(item, form.rewrite);
    if (!output || !ends_rightly(*output, item, interview.variant())) return std::nullopt;
  }
  return {{{form.mistake},
           {Message(form.finding)},
           {Message(form.grounds, {{"boards", opening_boards().size()}})}}};
}

}  // namespace

std::optional<Diagnosis> diagnose_files(const Counterexample& example) {
  const Failure& failure = example.failure;
  if (!failure.reads_a_file && !failure.writes_a_file) return std::nullopt;
  if (!failure.reads_a_file) return {{{"output-file"}, {Message("form.output-file")}}};
  Diagnosis diagnosis{{"input-file"}, {Message("form.input-file")}};
  if (failure.writes_a_file) {
    diagnosis.others.push_back({"output-file", Message("form.output-file"), failure.input,
                                example.expected, failure.output});
  }
  return diagnosis;
}

std::optional<Diagnosis> diagnose_case_count(Interview& interview) {
  return if_it_expects(kInputForms[0], interview);
}

std::optional<Diagnosis> diagnose_input_form(Interview& interview) {
  std::multiset<int> failed;
  std::set<int> passed;
  for (const Case& item : opening_boards()) {
    const Reply* reply = interview.ask(item);
    if (reply == nullptr) continue;
    const bool is_read = reply->right || (reply->verdict == Verdict::kWrongAnswer &&
                                          ends_rightly(reply->output, item, interview.variant()));
    is_read ? void(passed.insert(item.fewest)) : void(failed.insert(item.fewest));
  }
  // Other forms can hang a program that reads well, and one that only gets one answer wrong does.
  if (failed.size() < 2 || (*failed.begin() == *failed.rbegin() && passed.size() >= 2 &&
                            !passed.contains(*failed.begin())))
    return std::nullopt;
  for (const InputForm& form : kInputForms) {
    if (auto diagnosis = if_it_expects(form, interview)) return diagnosis;
  }
  return std::nullopt;
}

std::optional<Diagnosis> diagnose_unread_board(const Failure& crash) {
  constexpr std::array kComplaints{"invalid literal for int()", "could not convert string to float",
                                   "NumberFormatException", "InputMismatchException",
                                   "ParseIntError"};
  const auto says = [&](const char* words) {
    return crash.errors.find(words) != std::string::npos;
  };
  const bool miscounts = says("values to unpack") && says("map(int,");
  if (!miscounts && std::ranges::none_of(kComplaints, says)) return std::nullopt;
  return {{{"other-problem"}, {Message("form.unread-board")}}};
}

}  // namespace tiltjudge
