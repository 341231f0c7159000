#include "harness/problems/shapes/samples.h"

#include <algorithm>
#include <array>

#include "harness/source/encoding.h"
#include "harness/support/errors.h"
#include "harness/support/files.h"
#include "harness/support/text.h"

namespace tiltjudge::shapes {
namespace {

constexpr std::size_t kLargestSample = 64 << 20;

/// A browser copies some blanks as no-break spaces, and some pages hide a character at line ends.
std::string plain_text(std::string_view bytes) {
  return replaced(replaced(source::decode(bytes), "\u00A0", " "), "\u200B", "");
}

enum class Heading : std::uint8_t { kNone, kInput, kOutput, kOther };

/// `line` in lower case, without its number, its marks and the label of a copy button.
std::string words_of_heading(std::string_view line) {
  std::string words = replaced(replaced(lower_case(line), "복사", ""), "copy", "");
  std::erase_if(words, [](char symbol) {
    return std::string_view("0123456789 \t#*:()[]_-").find(symbol) != std::string_view::npos;
  });
  return words;
}

Heading heading_of(std::string_view line, bool takes_bare_words) {
  constexpr std::array<std::string_view, 6> kInputs{"예제입력", "입력예제",    "입력예시",
                                                    "入力例",   "sampleinput", "exampleinput"};
  constexpr std::array<std::string_view, 6> kOutputs{"예제출력", "출력예제",     "출력예시",
                                                     "出力例",   "sampleoutput", "exampleoutput"};
  constexpr std::array<std::string_view, 8> kOthers{"힌트", "노트",  "출처", "알고리즘분류",
                                                    "note", "notes", "hint", "explanation"};
  const std::string words = words_of_heading(line);
  if (std::ranges::count(kInputs, words) > 0 ||
      (takes_bare_words && (words == "input" || words == "입력")))
    return Heading::kInput;
  if (std::ranges::count(kOutputs, words) > 0 ||
      (takes_bare_words && (words == "output" || words == "출력")))
    return Heading::kOutput;
  return std::ranges::count(kOthers, words) > 0 ? Heading::kOther : Heading::kNone;
}

/// Where the headings are the bare words, the statement has them too, and so is passed over.
std::vector<Sample> under_headings(std::vector<std::string_view> lines, bool takes_bare_words) {
  const auto title = std::ranges::find_if(lines, [](std::string_view line) {
    const std::string words = words_of_heading(line);
    return words == "example" || words == "examples" || words == "예제";
  });
  if (takes_bare_words && title != lines.end()) lines.erase(lines.begin(), title + 1);
  if (takes_bare_words && (lines.empty() || heading_of(lines[0], true) != Heading::kInput))
    return {};
  std::vector<Sample> samples;
  std::string* open = nullptr;
  for (const std::string_view line : lines) {
    const Heading heading = heading_of(line, takes_bare_words);
    if (heading == Heading::kInput) open = &samples.emplace_back().input;
    if (heading == Heading::kOutput && !samples.empty()) open = &samples.back().answer;
    if (heading == Heading::kOther) open = nullptr;
    const bool is_button = open != nullptr && trimmed(*open).empty() &&
                           (trimmed(line) == "Copy" || trimmed(line) == "복사");
    if (heading == Heading::kNone && open != nullptr && !is_button && !line.starts_with("```"))
      open->append(line) += '\n';
  }
  return samples;
}

/// What `name` is called if it is an answer.
std::vector<std::string> names_of_answer(const std::string& name) {
  std::vector<std::string> names;
  for (const auto& [input, answer] : {std::pair{".in", ".out"},
                                      {".in", ".ans"},
                                      {"input", "output"},
                                      {"Input", "Output"},
                                      {"in", "out"},
                                      {"입력", "출력"}}) {
    if (const std::size_t at = name.rfind(input); at != std::string::npos)
      names.push_back(std::string(name).replace(at, std::string_view(input).size(), answer));
  }
  for (const char* extension : {".out", ".ans"})
    names.push_back(fs::path(name).replace_extension(extension));
  std::erase(names, name);
  return names;
}

std::vector<Sample> samples_of_file(const fs::path& file) {
  std::vector<Sample> samples = samples_in(read_small_file(file, kLargestSample), file);
  for (const std::string& name : names_of_answer(file.filename())) {
    std::error_code ignored;
    if (samples.size() == 1 && samples[0].answer.empty() &&
        fs::is_regular_file(file.parent_path() / name, ignored)) {
      samples[0].answer =
          as_a_sample(plain_text(read_small_file(file.parent_path() / name, kLargestSample)));
    }
  }
  return samples;
}

/// The `.in` files, or if there are none, the text files that are not named as answers.
std::vector<fs::path> inputs_below(const fs::path& folder) {
  std::vector<fs::path> files = files_below(folder);
  const auto is_marked = [](const fs::path& file) {
    const std::string name = lower_case(file.filename().native());
    return name.ends_with(".in") || name.ends_with(".in.txt");
  };
  const bool has_marked = std::ranges::any_of(files, is_marked);
  std::erase_if(files, [&](const fs::path& file) {
    if (has_marked) return !is_marked(file);
    const std::string name = lower_case(file.filename().native());
    return (file.has_extension() && !name.ends_with(".txt")) ||
           holds_any(name, {"out", "ans", "expect", "출력", "정답", "readme"});
  });
  return files;
}

}  // namespace

std::string as_a_sample(std::string_view text) {
  std::string input;
  for (std::string_view line : split_lines(text)) {
    line = line.substr(0, line.find_last_not_of(" \t") + 1);
    if (!line.empty() || !input.empty()) input.append(line) += '\n';
  }
  while (input.ends_with("\n\n")) input.pop_back();
  return input;
}

std::vector<Sample> samples_in(std::string_view bytes, const std::string& name) {
  const std::string text = as_a_sample(plain_text(bytes));
  if (text.empty()) throw InputError("samples.empty", {{"file", name}});
  if (text.find('\0') != std::string::npos) throw InputError("samples.not-text", {{"file", name}});
  std::vector<Sample> samples = under_headings(split_lines(text), false);
  if (samples.empty()) samples = under_headings(split_lines(text), true);
  if (samples.empty()) return {{name, text}};
  int number = 0;
  for (Sample& sample : samples) {
    // A page may go on with words about the answer.
    const std::string answer = as_a_sample(sample.answer);
    sample = {name + " #" + std::to_string(++number), as_a_sample(sample.input),
              as_a_sample(answer.substr(0, answer.find("\n\n"))), true};
    if (sample.input.empty()) throw InputError("samples.empty", {{"file", sample.name}});
  }
  return samples;
}

std::vector<Sample> read_samples(const fs::path& path) {
  if (std::error_code ignored; !fs::is_directory(path, ignored)) return samples_of_file(path);
  std::vector<Sample> samples;
  for (const fs::path& file : inputs_below(path))
    std::ranges::move(samples_of_file(file), std::back_inserter(samples));
  if (samples.empty()) throw InputError("samples.none", {{"folder", path.native()}});
  return samples;
}

}  // namespace tiltjudge::shapes
