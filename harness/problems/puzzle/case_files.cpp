#include "harness/problems/puzzle/case_files.h"

#include <fmt/format.h>

#include <algorithm>
#include <sstream>

#include "harness/problems/puzzle/answers.h"
#include "harness/support/files.h"
#include "harness/support/text.h"
#include "tiltjudge/board_reader.h"

namespace tiltjudge {
namespace {

/// Room for over 100,000 boards.
constexpr std::size_t kMostFileBytes = 16 << 20;

std::vector<Case> read_cases(const fs::path& file) {
  std::istringstream text(read_small_file(file, kMostFileBytes));
  BoardReader reader(text, file.string());
  std::vector<Case> cases;
  while (const auto board = reader.next()) cases.push_back(solved(*board));
  return cases;
}

/// An answer is ASCII, so dropping all else also drops a BOM and reads UTF-16.
std::string read_answers(const fs::path& file) {
  std::string text = read_small_file(file, kMostFileBytes);
  std::erase_if(text, [](unsigned char byte) { return byte == 0 || byte > 0x7F; });
  return text;
}

bool answers_all(std::string_view answers, const std::vector<Case>& cases, Variant variant) {
  for (const Case& item : cases) {
    std::string answer(take_token(answers));
    if (variant == Variant::kPath && answer != "-1")
      answer += ' ' + std::string(take_token(answers));
    if (!is_right(answer, item, variant)) return false;
  }
  return take_token(answers).empty();
}

/// `--save` puts the variant in the name, so that one folder can serve several.
Variant variant_of(const fs::path& file, Variant otherwise) {
  for (const VariantNames& names : kVariants) {
    if (file.stem().extension() == fmt::format(".{}", names.name)) return names.variant;
  }
  return otherwise;
}

void check_answers(const fs::path& file, const std::vector<Case>& cases, Variant variant,
                   CaseFiles& into) {
  const std::string answers = read_answers(file);
  if (answers_all(answers, cases, variant)) return;
  std::string expected;
  for (const Case& item : cases) expected += expected_output(item.board, variant);
  const auto brief = [](std::string_view text) { return excerpt(trimmed(text), 4, 40); };
  into.bad.push_back({file.string(), Message("bad-case.answer", {{"given", brief(answers)},
                                                                 {"variant", name_of(variant)},
                                                                 {"expected", brief(expected)}})});
}

}  // namespace

void read_case_file(const fs::path& file, std::optional<Variant> variant, CaseFiles& into) try {
  const std::vector<Case> cases = read_cases(file);
  for (const Case& item : cases) into.cases.push_back({file.string(), to_text(item.board), true});
  // What was saved under `--reference` has its answer by other rules.
  if (!variant || file.stem().extension() == ".reference") return;
  for (const fs::path& answers : answer_files_of(file))
    check_answers(answers, cases, variant_of(file, *variant), into);
} catch (const BoardError& error) {
  into.invalid.push_back({file, outside(error.what())});
}

fs::path write_case(const fs::path& stem, const Board& board, Variant variant) {
  write_file(stem.string() + ".ans", expected_output(board, variant));
  write_file(stem.string() + ".in", to_text(board));
  return stem.string() + ".in";
}

fs::path save_case(const fs::path& folder, const Board& board, Variant variant) {
  const std::string name = fmt::format("{}x{}-{:012x}.{}", board.rows, board.cols,
                                       BoardHash()(board) >> 16, name_of(variant));
  return write_case(folder / name, board, variant);
}

}  // namespace tiltjudge
