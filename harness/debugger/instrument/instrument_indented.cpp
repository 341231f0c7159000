#include <fmt/format.h>

#include "harness/debugger/instrument/instrument.h"
#include "harness/support/text.h"

namespace tiltjudge::debugger {
namespace {

/// Writes every statement anew, one space further in for each level.
class IndentedWriter {
 public:
  IndentedWriter(const Outline& code, const Sites& sites, const Variants& variants)
      : code_(code), sites_(sites), variants_(variants) {
    for (int id = 0; id < std::ssize(sites.all); ++id) {
      if (sites.all[id].kind > SiteKind::kGap && variants.contains(id))
        parts_[sites.all[id].span.begin] = id;
    }
  }

  Instrumented run() {
    write_body(0, "");
    return {futures_ + prelude_for(code_, sites_) + text_};
  }

 private:
  static std::string is_on(int site) { return fmt::format("(tj_on[{0}] and tj_at({0}))", site); }

  void write(const std::string& indent, std::string_view line) {
    text_.append(indent).append(line) += '\n';
  }

  void write_choices(int site, const std::string& indent) {
    write(indent, fmt::format("if {}:", is_on(site)));
    for (auto [it, end] = variants_.equal_range(site); it != end; ++it) {
      const auto& [number, edit] = it->second;
      write(indent, fmt::format(" if tj_edit == {1}:  # {0}{1}", kEditMark, number));
      for (const std::string_view line : split_lines(edit->code)) write(indent + "  ", line);
    }
    write(indent, fmt::format(" pass  # {}", kEditMark));
  }

  void write_gap(const std::map<int, int>& gaps, int key, const std::string& indent) {
    const auto gap = gaps.find(key);
    if (gap != gaps.end() && variants_.contains(gap->second)) write_choices(gap->second, indent);
  }

  void write_body(int id, const std::string& indent) {
    const Body& body = code_.bodies[id];
    const bool is_loop = id != 0 && code_[body.head.begin].is_one_of("for while");
    if (is_loop || body.is_function)
      write(indent, fmt::format("tj_tick({}, {})", id, is_loop ? 1 : 0));
    write_gap(sites_.at_start_of, id, indent);
    for (const int index : body.statements) {
      write_statement(index, indent);
      write_gap(sites_.after_statement, index, indent);
    }
  }

  void write_statement(int index, std::string indent) {
    const Statement& statement = code_.statements[index];
    if (statement.kind == Kind::kLoop)
      write(indent, fmt::format("tj_rounds[{}] = 0", statement.bodies[0]));
    if (const auto site = sites_.of_statement.find(index); site != sites_.of_statement.end()) {
      write_choices(site->second, indent);
      write(indent, "else:");
      indent += ' ';
    }
    if (code_[statement.span.begin + 1] == "__future__") {
      futures_.append(code_.text_of(statement.span)) += '\n';
    } else if (statement.bodies.empty()) {
      write(indent, code_.text_of(statement.span));
    }
    for (const int body : statement.bodies) {
      write(indent, head_of(code_.bodies[body].head));
      write_body(body, indent + ' ');
    }
  }

  std::string head_of(Span head) const {
    const auto part = parts_.lower_bound(head.begin);
    if (part == parts_.end() || !head.holds(part->first)) return std::string(code_.text_of(head));
    const int site = part->second;
    const std::string_view original = code_.text_of(sites_.all[site].span);
    std::string text = fmt::format("{} (({}) if not {} else",
                                   code_.text_of({head.begin, part->first}), original, is_on(site));
    for (auto [it, end] = variants_.equal_range(site); it != end; ++it) {
      const auto& [number, edit] = it->second;
      text +=
          fmt::format("\n# {0}{1}\n({2}) if tj_edit == {1} else", kEditMark, number, edit->code);
    }
    return fmt::format("{}\n# {}\n({})):", text, kEditMark, original);
  }

  const Outline& code_;
  const Sites& sites_;
  const Variants& variants_;
  std::map<int, int> parts_;  ///< The sites of expressions that have edits, by their first token.
  std::string futures_;
  std::string text_;
};

}  // namespace

Instrumented instrument_indented(const Outline& code, const Sites& sites,
                                 const Variants& variants) {
  return IndentedWriter(code, sites, variants).run();
}

}  // namespace tiltjudge::debugger
