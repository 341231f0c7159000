#include <fmt/format.h>

#include <algorithm>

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
  std::string is_on(int site) {
    tested_.push_back(site);
    return fmt::format("(tj_on[{0}] and tj_at({0}))", site);
  }

  void write(const std::string& indent, std::string_view line) {
    text_.append(indent).append(line) += '\n';
  }

  void write_choices(int site, const std::string& indent) {
    write(indent, fmt::format("if {}:", is_on(site)));
    write_chosen(recipe_.variants_at(site), indent + ' ');
  }

  void write_chosen(Variants variants, const std::string& indent) {
    if (variants.size() > kLongestChain) {
      const std::size_t half = variants.size() / 2;
      write(indent, fmt::format("if tj_edit < {}:", variants[half].edit));
      write_chosen(variants.first(half), indent + ' ');
      write(indent, "else:");
      return write_chosen(variants.subspan(half), indent + ' ');
    }
    for (const auto& [number, code] : variants) {
      write(indent, fmt::format("if tj_edit == {1}:  # {0}{1}", kEditMark, number));
      for (const std::string_view line : split_lines(code)) write(indent + ' ', line);
    }
    write(indent, fmt::format("pass  # {}", kEditMark));
  }

  void write_gap(int gap, const std::string& indent) {
    if (!is_plain_ && recipe_.variants.contains(gap)) write_choices(gap, indent);
  }

  void write_block(const Node& block, const std::string& indent) {
    const Kind owner = block.parent == nullptr ? Kind::kBlock : block.parent->kind;
    const bool is_loop = owner == Kind::kLoop && blocks_of(*block.parent)[0] == &block;
    if ((is_loop || owner == Kind::kFunction) && !recipe_.spares(block))
      write(indent,
            fmt::format("tj_free.pop() or tj_tick({}, {:d})", sites_.number_of(block), is_loop));
    write_gap(sites_.gap_at(block, 0), indent);
    for (const Node* statement : block.children) {
      const bool has_copy =
          statement->kind == Kind::kLoop && !is_plain_ && can_be_written_twice(*statement);
      has_copy ? write_loop(*statement, indent) : write_statement(*statement, indent);
      write_gap(sites_.gap_after(*statement), indent);
    }
  }

  /// Most runs switch on no site of a given loop, and a copy without their tests is twice as quick.
  void write_loop(const Node& loop, const std::string& indent) {
    const std::size_t start = text_.size();
    const long first = std::ssize(tested_);
    write_statement(loop, indent + ' ');
    const std::string switched = text_.substr(start);
    text_.resize(start);
    const auto [least, most] = std::minmax_element(tested_.begin() + first, tested_.end());
    write(indent, fmt::format("if tj_last < {} or tj_first > {}:", *least, *most));
    is_plain_ = true;
    write_statement(loop, indent + ' ');
    is_plain_ = false;
    write(indent, "else:");
    text_ += switched;
  }

  /// A name may be declared global only before its first use.
  bool can_be_written_twice(const Node& loop) const {
    return sites_.of(loop) >= 0 && !recipe_.spares(loop) &&
           !holds_any(loop.text, {"global", "nonlocal"});
  }

  void write_statement(const Node& statement, std::string indent) {
    const Nodes blocks = blocks_of(statement);
    write(indent, fmt::format("# {}{}", kStatementMark, &statement - &tree_.root()));
    const int site = sites_.of(statement);
    if (site >= 0 && !recipe_.spares(statement) && !is_plain_) {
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
      if (!is_plain_ && part->begin >= begin && part->end <= end && recipe_.variants.contains(site))
        patches.push_back({part->begin, part->end, switched(*part, site)});
    }
    const std::string head = patched(tree_.between(begin, end), patches, begin);
    if (!head.starts_with('@')) return write(indent, head);
    for (const std::string_view line : split_lines(head)) write(indent, trimmed(line));
  }

  std::string switched(const Node& part, int site) {
    return fmt::format(" (({}) if not {} else {})", part.text, is_on(site),
                       chosen(recipe_.variants_at(site), part.text));
  }

  static std::string chosen(Variants variants, std::string_view otherwise) {
    if (variants.size() > kLongestChain) {
      const std::size_t half = variants.size() / 2;
      return fmt::format("({} if tj_edit < {} else {})", chosen(variants.first(half), otherwise),
                         variants[half].edit, chosen(variants.subspan(half), otherwise));
    }
    std::string text;
    for (const auto& [number, code] : variants)
      text += fmt::format("\n# {0}{1}\n({2}) if tj_edit == {1} else", kEditMark, number, code);
    return fmt::format("({}\n# {}\n({}))", text, kEditMark, otherwise);
  }

  const Recipe& recipe_;
  const Tree& tree_ = recipe_.tree;
  const Sites& sites_ = recipe_.sites;
  std::string futures_;
  std::string text_;
  std::vector<int> tested_;  ///< The sites that `text_` tests, in its order.
  bool is_plain_ = false;
};

}  // namespace

Instrumented instrument_indented(const Recipe& recipe, const std::string& prelude) {
  return IndentedWriter(recipe).run(prelude);
}

}  // namespace tiltjudge::debugger
