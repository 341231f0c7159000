#include "harness/judge/cases.h"

#include "harness/support/files.h"

namespace tiltjudge {

std::string NamedInput::read() const { return file.empty() ? text : read_file(file); }

bool NamedInput::is(const std::string& input) const {
  if (file.empty()) return text == input;
  std::error_code ignored;
  return fs::file_size(file, ignored) >= input.size() && read() == input;
}

std::vector<fs::path> case_files_at(const fs::path& path, std::vector<FileNote>& skipped) {
  if (std::error_code ignored; fs::exists(path, ignored) && !fs::is_directory(path, ignored))
    return {path};
  auto [files, unlisted, hidden, linked] = list_below(path);
  for (const auto& [folder, reason] : unlisted) skipped.push_back(unlisted_folder(folder, reason));
  std::erase_if(files, [](const fs::path& file) { return file.extension() != ".in"; });
  return std::move(files);
}

std::vector<fs::path> answer_files_of(const fs::path& file) {
  std::vector<fs::path> answers;
  for (const char* extension : {".ans", ".out"}) {
    fs::path answer = fs::path(file).replace_extension(extension);
    if (std::error_code ignored; answer != file && fs::exists(answer, ignored))
      answers.push_back(std::move(answer));
  }
  return answers;
}

Source source_of(const Problem& problem, std::vector<NamedInput> inputs) {
  std::vector<std::size_t> starts;
  for (std::size_t index = 0; index < inputs.size(); ++index) {
    if (index == 0 || index - starts.back() == kPartSize || !inputs[index].file.empty() ||
        !inputs[index - 1].file.empty())
      starts.push_back(index);
  }
  const std::uint64_t parts = starts.size();
  starts.push_back(inputs.size());
  return {parts, [&problem, starts, inputs = std::move(inputs)](std::uint64_t part) {
            std::vector<std::string> texts;
            for (std::size_t index = starts[part]; index < starts[part + 1]; ++index)
              texts.push_back(inputs[index].read());
            return problem.answered(texts);
          }};
}

Source source_of(const Problem& problem, const std::vector<std::string>& texts) {
  std::vector<NamedInput> inputs;
  inputs.reserve(texts.size());
  for (const std::string& text : texts) inputs.push_back({"", text});
  return source_of(problem, std::move(inputs));
}

}  // namespace tiltjudge
