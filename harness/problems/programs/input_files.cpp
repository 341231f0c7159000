#include "harness/problems/programs/input_files.h"

#include <fmt/format.h>

#include "harness/problems/programs/grounds.h"
#include "harness/problems/programs/outputs.h"
#include "harness/run/build/digest.h"
#include "harness/source/encoding.h"
#include "harness/support/errors.h"
#include "harness/support/files.h"
#include "harness/support/text.h"

namespace tiltjudge::programs {
namespace {

std::string as_a_judge_has_it(std::string bytes) {
  const bool is_marked = bytes.starts_with("\xEF\xBB\xBF") || bytes.starts_with("\xFF\xFE") ||
                         bytes.starts_with("\xFE\xFF");
  if (is_marked || bytes.find('\r') != std::string::npos) bytes = source::decode(bytes);
  if (!bytes.empty() && !bytes.ends_with('\n')) bytes += '\n';
  return bytes;
}

}  // namespace

std::string read_input_file(const fs::path& file) {
  std::error_code error;
  if (const auto size = fs::file_size(file, error); !error && size > kLargestInput) {
    throw InputError(Message(
        "at-place", {{"place", file.native()},
                     {"what", Message("input.too-large", {{"megabytes", kLargestInput >> 20}})}}));
  }
  return as_a_judge_has_it(read_small_file(file, kLargestInput));
}

std::string read_answer_file(const fs::path& file) {
  return as_a_judge_has_it(read_small_file(file, kLargestOutput));
}

std::optional<FileNote> check_answer_file(const Oracle& oracle, const std::string& input,
                                          const fs::path& file) {
  // Editors add and remove such blanks, so testcase.ac overlooks them in a file.
  const std::string given = without_trailing_blanks(read_answer_file(file));
  const std::string answer = without_trailing_blanks(oracle.sure_answer(input, ""));
  // There an answer file is what the output validator reads, and need not be an output itself.
  if (oracle.parts().checker.is_icpc &&
      oracle.checker()->ask(input, answer, given).ruling == Checker::Ruling::kAccepted)
    return std::nullopt;
  const std::optional<Message> fault = oracle.fault_in({input, "", answer}, given);
  if (!fault) return std::nullopt;
  const std::string sure = oracle.sure_answer(input, "");
  require_steady_reference(oracle, {input, "", sure}, false);
  require_accepted_answer(oracle, {input, "", sure});
  const auto brief = [](std::string_view text) { return excerpt(trimmed(text), 4, 40); };
  const Message note("bad-case.reference", {{"given", brief(given)}, {"expected", brief(answer)}});
  return {{file, split_tokens(given) == split_tokens(answer)
                     ? both(note, Message("bad-case.spacing"))
                     : note}};
}

fs::path save_input(const fs::path& folder, const std::string& size, std::string_view kind,
                    const std::string& input, const std::optional<std::string>& answer) {
  const std::string stem =
      folder / fmt::format("{}-{}.{}", size, run::sha256(input).substr(0, 12), kind);
  if (answer) write_file(stem + ".ans", *answer);
  write_file(stem + ".in", input);
  return stem + ".in";
}

}  // namespace tiltjudge::programs
