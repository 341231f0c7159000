// Jupyter notebooks, whose cells make up one program or several.
#include <algorithm>
#include <nlohmann/json.hpp>

#include "harness/submissions/code_signs.h"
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

/// Without Jupyter's own commands.
Block block_of(const nlohmann::json& source, int first_line) {
  std::string text;
  for (const auto& piece : source.is_array() ? source : nlohmann::json::array({source}))
    text += piece.get<std::string>();
  Block block{first_line, {}, "python"};
  for (const std::string_view line : split_lines(text))
    block.lines.emplace_back(line.starts_with('%') || line.starts_with('!') ? "" : line);
  return block;
}

/// Takes cells in their order. One that reads the input anew begins another program, which keeps
/// the cells that came before the first. Code below a remark is not added to a whole program.
class CellJoiner {
 public:
  void add_remark() { is_closed_ = !programs_.empty() && prints(programs_.back().text()); }

  void add_code(const Block& cell) {
    if (std::ranges::none_of(cell.lines, is_statement)) return;
    const bool reads = holds_any(cell.text(), {"input(", "stdin.read", "open(0"});
    if (reads && (programs_.empty() || prints(programs_.back().text()))) {
      Block& program = programs_.emplace_back(preamble_.value_or(cell));
      if (preamble_) program.append(cell);
      is_closed_ = false;
    } else if (!programs_.empty()) {
      if (!is_closed_) programs_.back().append(cell);
    } else {
      preamble_ ? preamble_->append(cell) : void(preamble_ = cell);
    }
  }

  std::vector<Block> take() {
    // The input may be read in a module.
    if (programs_.empty() && preamble_ && holds_any(preamble_->text(), {"import "}))
      programs_ = {*preamble_};
    std::erase_if(programs_, [](const Block& program) { return !prints(program.text()); });
    return std::move(programs_);
  }

 private:
  std::optional<Block> preamble_;
  std::vector<Block> programs_;
  bool is_closed_ = false;
};

}  // namespace

std::vector<Block> programs_in_notebook(const std::string& json, const std::string& file) try {
  const nlohmann::json cells = nlohmann::json::parse(json).at("cells");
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
    joiner.add_code(cell);
  }
  return joiner.take();
} catch (const nlohmann::json::exception&) {
  throw InputError("{file} is not a notebook that Jupyter could open", {{"file", file}});
}

}  // namespace tiltjudge::submissions
