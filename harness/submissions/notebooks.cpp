// Jupyter notebooks, whose cells make up one program or several.
#include <algorithm>
#include <array>
#include <map>
#include <nlohmann/json.hpp>
#include <utility>

#include "harness/run/languages/languages.h"
#include "harness/source/input_output.h"
#include "harness/source/magics.h"
#include "harness/source/prose.h"
#include "harness/submissions/nesting.h"
#include "harness/submissions/posts.h"
#include "harness/support/errors.h"
#include "harness/support/text.h"

namespace tiltjudge::submissions {
namespace {

/// Jupyter writes each line of a cell on a line of the file, below the key.
std::vector<int> first_lines_of_cells(std::string_view json) {
  std::vector<int> starts;
  int number = 0;
  for (const std::string_view line : split_lines(json)) {
    ++number;
    if (trimmed(line).starts_with(R"("source":)"))
      starts.push_back(line.ends_with('[') ? number + 1 : number);
  }
  return starts;
}

/// The first pass keeps nothing, and so ends at once on what is too deep.
nlohmann::json parsed(const std::string& json) {
  std::ignore = nlohmann::json::parse(json, [](int depth, auto, const auto&) {
    refuse_if_too_deep(depth);
    return false;
  });
  return nlohmann::json::parse(json);
}

Block block_of(const nlohmann::json& source, int first_line) {
  std::string text;
  for (const auto& piece : source) text += piece.get<std::string>();
  const std::vector<std::string_view> lines = split_lines(text);
  return {first_line, {lines.begin(), lines.end()}, "python"};
}

/// Takes cells in their order. One that reads the input anew begins another program, which keeps
/// the cells that came before the first. Code below a remark is not added to a whole program.
class CellJoiner {
 public:
  void add_remark() { is_closed_ = !programs_.empty() && source::prints(programs_.back().text()); }

  /// A command such as `%%bash`, on its first line, says what the rest of a cell is.
  void add_cell(Block cell) {
    const auto first = std::ranges::find_if(
        cell.lines, [](const std::string& line) { return !trimmed(line).empty(); });
    if (first == cell.lines.end()) return;
    const std::string command = trimmed(*first).starts_with("%%") ? std::exchange(*first, "") : "";
    const std::vector<std::string_view> words = split_tokens(command);
    constexpr std::array kRunPython{"%%time", "%%timeit", "%%capture",
                                    "%%prun", "%%python", "%%python3"};
    if (words.empty() || std::ranges::count(kRunPython, words[0]) > 0) {
      source::remove_magics(cell.lines);
      add_code(cell);
    } else if (words[0] == "%%writefile" || words[0] == "%%file") {
      write_file(replaced(words.back(), "\"", ""), cell,
                 holds_any(command, {" -a ", " --append "}));
    }
  }

  std::vector<Block> take() {
    const std::vector<Block> written = written_programs();
    // The input may be read in a module.
    if (programs_.empty() && written.empty() && preamble_ &&
        holds_any(preamble_->text(), {"import "}))
      programs_ = {*preamble_};
    std::erase_if(programs_, [](const Block& program) { return !source::prints(program.text()); });
    programs_.insert(programs_.end(), written.begin(), written.end());
    std::ranges::stable_sort(programs_, {}, &Block::last_line);
    return std::move(programs_);
  }

 private:
  std::vector<Block> written_programs() {
    std::vector<Block> programs;
    for (auto& [name, file] : files_) {
      const auto dialect = run::dialect_by_extension(name);
      if (!dialect) continue;
      file.language = dialect->language->id;
      if (is_whole_program(file.text(), file.language)) programs.push_back(file);
    }
    return programs;
  }

  void write_file(const std::string& name, const Block& cell, bool appends) {
    if (appends && files_.contains(name)) return files_[name].append(cell);
    files_[name] = cell;
  }

  void add_code(const Block& cell) {
    if (std::ranges::none_of(cell.lines, source::is_statement)) return;
    const bool reads = holds_any(cell.text(), {"input(", "stdin.read", "open(0"});
    if (reads && (programs_.empty() || source::prints(programs_.back().text()))) {
      Block& program = programs_.emplace_back(preamble_.value_or(cell));
      if (preamble_) program.append(cell);
      is_closed_ = false;
    } else if (!programs_.empty()) {
      if (!is_closed_) programs_.back().append(cell);
    } else {
      preamble_ ? preamble_->append(cell) : void(preamble_ = cell);
    }
  }

  std::map<std::string, Block> files_;
  std::optional<Block> preamble_;
  std::vector<Block> programs_;
  bool is_closed_ = false;
};

}  // namespace

std::vector<Block> programs_in_notebook(const std::string& json, const std::string& file) try {
  const nlohmann::json notebook = parsed(json);
  const nlohmann::json& cells = notebook.at("cells");
  std::vector<int> starts = first_lines_of_cells(json);
  if (starts.size() != cells.size()) starts.assign(cells.size(), 1);
  CellJoiner joiner;
  int next_line = 1;
  for (std::size_t index = 0; index < cells.size(); ++index) {
    if (cells.at(index).at("cell_type") != "code") {
      joiner.add_remark();
      continue;
    }
    const Block cell = block_of(cells.at(index).at("source"), std::max(starts[index], next_line));
    next_line = cell.last_line() + 1;
    joiner.add_cell(cell);
  }
  return joiner.take();
} catch (const nlohmann::json::exception&) {
  throw InputError("error.bad-notebook", {{"file", file}});
}

}  // namespace tiltjudge::submissions
