#include "harness/submissions/posts.h"

#include <algorithm>
#include <array>
#include <optional>
#include <span>

#include "harness/run/languages/companions.h"
#include "harness/run/languages/languages.h"
#include "harness/source/input_output.h"
#include "harness/source/language.h"
#include "harness/source/pastes.h"
#include "harness/source/prose.h"
#include "harness/submissions/markdown.h"
#include "harness/submissions/markup.h"
#include "harness/support/text.h"

namespace tiltjudge::submissions {
namespace {

using Lines = std::span<const std::string_view>;

/// From the first statement to the last, without the indentation that all share.
std::optional<Block> block_within(Lines lines, Lines clean, std::size_t begin, std::size_t end) {
  while (begin < end && !source::is_statement(clean[begin])) ++begin;
  while (begin < end && !source::is_statement(clean[end - 1]) &&
         !clean[end - 1].starts_with("#endif"))
    --end;
  if (begin == end) return std::nullopt;
  const std::size_t indent =
      lines[begin] == clean[begin] ? lines[begin].find_first_not_of(" \t") : 0;
  Block block{static_cast<int>(begin) + 1};
  for (const std::string_view line : lines.subspan(begin, end - begin))
    block.lines.emplace_back(
        line.substr(std::min({indent, line.find_first_not_of(" \t"), line.size()})));
  return block;
}

/// What stands between lines of prose. A comment or a string of several lines may hold prose too.
std::vector<Block> bare_blocks(std::string_view text) {
  const std::vector<std::string_view> lines = split_lines(text);
  const std::string cleaned = source::cleaned_paste(text).text;
  std::vector<std::string_view> clean = split_lines(cleaned);
  clean.resize(lines.size());
  std::vector<Block> blocks;
  std::size_t begin = 0;
  const std::vector<bool> quoted = source::quoted_lines(cleaned);
  for (std::size_t index = 0; index <= lines.size(); ++index) {
    const std::string_view line = index < lines.size() ? clean[index] : "";
    const bool is_indented = line.starts_with("  ") || line.starts_with('\t');
    if (index < lines.size() &&
        ((index < quoted.size() && quoted[index]) || is_indented || !source::is_prose(line)))
      continue;
    if (auto block = block_within(lines, clean, begin, index)) blocks.push_back(std::move(*block));
    begin = index + 1;
  }
  return blocks;
}

std::string code_of(const Block& block) {
  return source::cleaned_paste(Block{1, block.lines}.text()).text;
}

/// A label gives way if the code is plainly a whole program in another language.
void settle_language(Block& block, const std::string& otherwise) {
  const std::string guess = source::guess_language(code_of(block));
  if (block.language.empty()) block.language = otherwise.empty() ? guess : otherwise;
  const bool is_kin = guess == "c" && block.language == "c++";
  if (otherwise.empty() && !guess.empty() && !is_kin && block.language != "pypy" &&
      guess != block.language && is_whole_program(code_of(block), guess) &&
      !run::dialect_named(block.language).language->is_optional)
    block.language = guess;
}

/// Whether a block with `main` has the start of its file as well.
bool has_its_start(const Block& block) {
  return (block.language != "c" && block.language != "c++") ||
         holds_any(code_of(block), {"#include"});
}

/// Each block that is a whole program. A program that is told in pieces is put together.
std::vector<Block> programs_among(std::vector<Block> blocks, const std::string& language) {
  for (Block& block : blocks) settle_language(block, language);
  const auto is_whole = [](const Block& block) {
    return !block.language.empty() && is_whole_program(code_of(block), block.language) &&
           has_its_start(block);
  };
  std::vector<Block> programs;
  std::ranges::copy_if(blocks, std::back_inserter(programs), is_whole);
  if (!programs.empty()) return programs;
  std::optional<Block> joined;
  for (const Block& block : blocks) {
    if (std::ranges::none_of(block.lines, source::is_statement)) continue;
    joined ? joined->append(block) : void(joined = block);
  }
  if (!joined) return {};
  settle_language(*joined, language);
  if (joined->language.empty() || !is_whole_program(code_of(*joined), joined->language)) return {};
  return {*joined};
}

}  // namespace

std::string Block::text() const {
  std::string text(first_line - 1, '\n');
  for (const std::string& line : lines) text.append(line) += '\n';
  return text;
}

void Block::append(const Block& next) {
  lines.resize(std::max<long>(std::ssize(lines), next.first_line - first_line));
  lines.insert(lines.end(), next.lines.begin(), next.lines.end());
}

bool is_whole_program(std::string_view code, std::string_view language) {
  const run::Language& known = *run::dialect_named(language).language;
  if (known.is_optional && known.entry_point.empty()) return true;
  return known.entry_point.empty() ? source::reads_input(code) && source::prints(code)
                                   : run::has_entry_point(code, language);
}

bool is_post(const std::filesystem::path& file) {
  constexpr std::array kExtensions{".md", ".markdown", ".mdx", ".ipynb", ".txt", ".html", ".htm"};
  return std::ranges::count(kExtensions, lower_case(file.extension().native())) > 0;
}

std::vector<Block> programs_in_text(std::string_view text, const std::string& language) {
  auto programs = programs_among(fenced_blocks(text), language);
  if (!programs.empty()) return programs;
  if (is_markup(text)) return programs_in_page(text, language);
  if (holds_any(text, {"</pre>"})) programs = programs_among(page_of(text).preformatted, language);
  return programs.empty() ? programs_among(bare_blocks(text), language) : programs;
}

std::vector<Block> programs_in_page(std::string_view html, const std::string& language) {
  const Page page = page_of(html);
  // Editors give each line a `<pre>` of its own.
  if (std::ranges::any_of(page.preformatted,
                          [](const Block& pre) { return pre.lines.size() > 1; }) ||
      page.preformatted.size() == 1) {
    if (auto programs = programs_among(page.preformatted, language); !programs.empty())
      return programs;
  }
  std::vector<Block> blocks;
  for (const Block& section : page.sections) {
    for (Block& block : bare_blocks(Block{1, section.lines}.text())) {
      block.first_line += section.first_line - 1;
      blocks.push_back(std::move(block));
    }
  }
  return programs_among(std::move(blocks), language);
}

}  // namespace tiltjudge::submissions
