#include <fmt/format.h>

#include "harness/debugger/instrument/instrument.h"
#include "harness/support/text.h"

namespace tiltjudge::debugger {
namespace {

/// Writes every statement anew, one space further in for each level.
class IndentedWriter {
 public:
  explicit IndentedWriter(const Recipe& recipe) : recipe_(recipe) {}

  Instrumented run(const std::string& prelude) {
    write_block(tree_.root(), "");
    return {futures_ + prelude + text_};
  }

 private:
  static std::string is_on(int site) { return fmt::format("(tj_on[{0}] and tj_at({0}))", site); }

  void write(const std::string& indent, std::string_view line) {
    text_.append(indent).append(line) += '\n';
  }

  void write_choices(int site, const std::string& indent) {
    write(indent, fmt::format("if {}:", is_on(site)));
    for (auto [it, end] = recipe_.variants.equal_range(site); it != end; ++it) {
      const auto& [number, code] = it->second;
      write(indent, fmt::format(" if tj_edit == {1}:  # {0}{1}", kEditMark, number));
      for (const std::string_view line : split_lines(code)) write(indent + "  ", line);
    }
    write(indent, fmt::format(" pass  # {}", kEditMark));
  }

  void write_gap(int gap, const std::string& indent) {
    if (recipe_.variants.contains(gap)) write_choices(gap, indent);
  }

  void write_block(const Node& block, const std::string& indent) {
    const Kind owner = block.parent == nullptr ? Kind::kBlock : block.parent->kind;
    const bool is_loop = owner == Kind::kLoop && blocks_of(*block.parent)[0] == &block;
    if ((is_loop || owner == Kind::kFunction) && !recipe_.spares(block))
      write(indent, fmt::format("tj_tick({}, {:d})", sites_.number_of(block), is_loop));
    write_gap(sites_.gap_at(block, 0), indent);
    for (const Node* statement : block.children) {
      write_statement(*statement, indent);
      write_gap(sites_.gap_after(*statement), indent);
    }
  }

  void write_statement(const Node& statement, std::string indent) {
    const Nodes blocks = blocks_of(statement);
    write(indent, fmt::format("# {}{}", kStatementMark, &statement - &tree_.root()));
    if (const int site = sites_.of(statement); site >= 0 && !recipe_.spares(statement)) {
      if (statement.kind == Kind::kLoop && !blocks.empty())
        write(indent, fmt::format("tj_rounds[{}] = 0", sites_.number_of(*blocks[0])));
      write_choices(site, indent);
      write(indent, "else:");
      indent += ' ';
    }
    if (statement.text.starts_with("from __future__")) {
      futures_.append(statement.text) += '\n';
    } else if (blocks.empty()) {
      write(indent, statement.text);
    }
    std::size_t clause = statement.begin;
    for (const Node* block : blocks) {
      write_head(statement, clause, tree_.previous_code(block->begin), indent);
      write_block(*block, indent + ' ');
      clause = tree_.next_code(block->end);
      if (tree_.code[clause] == ';') clause = tree_.next_code(clause + 1);
    }
  }

  void write_head(const Node& statement, std::size_t begin, std::size_t end,
                  const std::string& indent) {
    std::vector<Patch> patches;
    for (const Node* part : statement.children) {
      const int site = sites_.of(*part);
      if (part->begin >= begin && part->end <= end && recipe_.variants.contains(site))
        patches.push_back({part->begin, part->end, switched(*part, site)});
    }
    const std::string head = patched(tree_.between(begin, end), patches, begin);
    if (!head.starts_with('@')) return write(indent, head);
    for (const std::string_view line : split_lines(head)) write(indent, trimmed(line));
  }

  std::string switched(const Node& part, int site) const {
    std::string text = fmt::format(" (({}) if not {} else", part.text, is_on(site));
    for (auto [it, end] = recipe_.variants.equal_range(site); it != end; ++it) {
      const auto& [number, code] = it->second;
      text += fmt::format("\n# {0}{1}\n({2}) if tj_edit == {1} else", kEditMark, number, code);
    }
    return fmt::format("{}\n# {}\n({}))", text, kEditMark, part.text);
  }

  const Recipe& recipe_;
  const Tree& tree_ = recipe_.tree;
  const Sites& sites_ = recipe_.sites;
  std::string futures_;
  std::string text_;
};

}  // namespace

Instrumented instrument_indented(const Recipe& recipe, const std::string& prelude) {
  return IndentedWriter(recipe).run(prelude);
}

}  // namespace tiltjudge::debugger
