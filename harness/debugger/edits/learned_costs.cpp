#include "harness/debugger/edits/learned_costs.h"

#include <fmt/format.h>

#include <cctype>

#include "harness/support/embedded.h"
#include "harness/support/text.h"

namespace tiltjudge {

EmbeddedFiles learned_cost_files();

namespace debugger {
namespace {

/// With `a` for a name and `9` for a number above 1, and only its first few words and signs.
std::string abstracted(std::string_view code) {
  constexpr int kMostPieces = 5;
  std::string text;
  for (int pieces = 0; pieces < kMostPieces && !(code = trimmed(code)).empty(); ++pieces) {
    const std::string_view word = source::first_word(code);
    if (code[0] == '"' || code[0] == '\'') return text + "text";
    if (word.empty()) {
      text += code[0];
    } else if (is_one_of(word, "0 1 if else while break continue return long double abs")) {
      text.append(word) += ' ';
    } else {
      text += std::isdigit(static_cast<unsigned char>(word[0])) != 0 ? "9 " : "a ";
    }
    code.remove_prefix(std::max<std::size_t>(word.size(), 1));
  }
  return std::string(trimmed(text));
}

std::string sort_of_place(const Site& site) {
  if (site.node == nullptr) return "start";
  const Node& statement = site.node->statement();
  const char* part = site.kind == SiteKind::kGap         ? "after "
                     : site.kind == SiteKind::kCondition ? "test of "
                                                         : "";
  const bool reads = std::ranges::any_of(head_of(statement), [](const Node& each) {
    return is_one_of(each.word, "scanf gets getchar cin input readline readLine nextInt");
  });
  const std::string_view sort = reads                                  ? "read"
                                : prints(statement)                    ? "print"
                                : statement.kind == Kind::kSimple      ? "action"
                                : statement.kind == Kind::kDeclaration ? "declaration"
                                                                       : statement.word;
  return fmt::format(
      "{}{}", part,
      abstracted(sort) == "a" && sort == statement.word && sort != "for" ? "other" : sort);
}

std::map<std::string, double, std::less<>> read_corrections() {
  std::map<std::string, double, std::less<>> corrections;
  for (const std::string_view line :
       split_lines(embedded_bytes(learned_cost_files(), "learned_costs.tsv"))) {
    if (!line.starts_with('#'))
      corrections.emplace(line.substr(0, line.find('\t')),
                          std::stod(std::string(line.substr(line.rfind('\t') + 1))));
  }
  return corrections;
}

}  // namespace

Features features_of(const Edit& edit, const Tree& tree, const Sites& sites) {
  const std::string kind =
      fmt::format("{}{}", edit.kind, edit.what.id() == "edit.likewise" ? ", repeated" : "");
  const Patch& patch = edit.patches.at(0);
  const bool is_gap = edit.site >= 0 && sites[edit.site].kind == SiteKind::kGap;
  const std::string change =
      is_gap ? abstracted(edit.code)
             : fmt::format("{} => {}", abstracted(tree.between(patch.begin, patch.end)),
                           abstracted(patch.text));
  const int site = edit.skipped.empty() ? edit.site : edit.skipped[0];
  return {kind, fmt::format("{}: {}", kind, change),
          fmt::format("{} @ {}", kind, site < 0 ? "none" : sort_of_place(sites[site]))};
}

double learned_correction(const Features& features) {
  static const auto corrections = read_corrections();
  double sum = 0;
  for (const std::string& feature : features) {
    if (const auto found = corrections.find(feature); found != corrections.end())
      sum += found->second;
  }
  return sum;
}

}  // namespace debugger
}  // namespace tiltjudge
