#include "harness/bench/strength/mutants.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <map>
#include <regex>
#include <set>
#include <span>

namespace tiltjudge {
namespace {

using Replacements = std::vector<std::string>;

/// Comments, directives and literals come first, so that nothing inside them is a token. Binary
/// operators are known by the spaces around them.
constexpr auto kToken =
    R"(//.*|#include.*|"[^"]*"|'[^']*'| (?:[-+*/%<>]|[-+<>=!]=|&&|\|\|) |\+\+|--|!|\w+)";
constexpr auto kStatement = R"(\n {2,}((?:if \(.*\) |[\w*.\[\]+]+(?: [-+]?= |\(|;)).*;|\+\+.*;))";
constexpr auto kQueueing = R"([\w.]+(?:\.push\w*\(|\[\w+\+\+\] = ).*;)";
constexpr auto kSubscript = R"((\w+)\[((?:[^\[\]]|\[[^\[\]]*\])+)\])";

Replacements for_operator(const std::string& token) {
  static const std::map<std::string, Replacements> table{{" < ", {" <= ", " > "}},
                                                         {" <= ", {" < ", " == "}},
                                                         {" > ", {" >= ", " < "}},
                                                         {" >= ", {" > ", " == "}},
                                                         {" == ", {" != ", " <= ", " >= "}},
                                                         {" != ", {" == ", " < ", " > "}},
                                                         {" + ", {" - ", " | ", " ^ "}},
                                                         {" - ", {" + "}},
                                                         {" * ", {" + "}},
                                                         {" / ", {" % "}},
                                                         {" % ", {" / "}},
                                                         {" && ", {" || "}},
                                                         {" || ", {" && "}},
                                                         {" += ", {" -= ", " = "}},
                                                         {" -= ", {" += "}},
                                                         {"++", {"--"}},
                                                         {"--", {"++"}},
                                                         {"!", {""}},
                                                         {"continue", {"break"}},
                                                         {"true", {"false"}}};
  const auto found = table.find(token);
  return found == table.end() ? Replacements{} : found->second;
}

Replacements for_number(int number) {
  Replacements numbers{std::to_string(number + 1), fmt::format("({})", number - 1)};
  if (number >= 10)
    numbers.insert(numbers.end(), {std::to_string(number - 2), std::to_string(number / 2)});
  return numbers;
}

/// The name with one word exchanged for its counterpart, if the program has that name too.
Replacements for_name(const std::string& name, const std::set<std::string>& tokens) {
  constexpr std::array<std::array<std::string_view, 2>, 5> kCounterparts{
      {{"red", "blue"}, {"row", "col"}, {"Row", "Col"}, {"x", "y"}, {"now", "next"}}};
  Replacements names;
  for (const auto& pair : kCounterparts) {
    for (const int side : {0, 1}) {
      const std::size_t at = name.find(pair[side]);
      if (at == std::string::npos) continue;
      const std::string other = std::string(name).replace(at, pair[side].size(), pair[1 - side]);
      if (tokens.contains(other)) names.push_back(other);
    }
  }
  return names;
}

class Mutator {
 public:
  explicit Mutator(const std::string& source) : source_(source) {}

  std::vector<Mutant> run() {
    change_tokens();
    for (const std::smatch& statement : matches(kStatement)) replace(statement, 1, ";");
    cap_queues();
    shrink_tables();
    return mutants_;
  }

 private:
  std::vector<std::smatch> matches(const char* pattern) const {
    const std::regex expression(pattern);
    return {std::sregex_iterator(source_.begin(), source_.end(), expression), {}};
  }

  void replace(const std::smatch& match, int group, const std::string& text) {
    const auto line = std::count(source_.begin(), match[group].first, '\n') + 1;
    mutants_.push_back(
        {fmt::format("line {}: `{}` to `{}`", line, match.str(group), text),
         std::string(source_).replace(match.position(group), match.length(group), text)});
  }

  void change_tokens() {
    const std::vector<std::smatch> tokens = matches(kToken);
    std::set<std::string> known;
    for (const std::smatch& token : tokens) known.insert(token.str());
    for (const std::smatch& token : tokens) {
      const std::string text = token.str();
      Replacements replacements = for_operator(text);
      if (replacements.empty()) {
        replacements =
            std::isdigit(text[0]) != 0 ? for_number(std::stoi(text)) : for_name(text, known);
      }
      for (const std::string& replacement : replacements) replace(token, 0, replacement);
    }
  }

  /// A queue that is full after so many entries.
  void cap_queues() {
    for (const std::smatch& queueing : matches(kQueueing)) {
      if (queueing.str().find("start") != std::string::npos) continue;
      for (const int size : {32, 64, 100, 128, 200, 256, 300, 400, 500, 512}) {
        replace(queueing, 0,
                fmt::format("{{ static int n; if (++n < {}) {} }}", size, queueing.str()));
      }
    }
  }

  /// An array whose every index wraps around: a ring buffer or a hash table that is too small.
  void shrink_tables() {
    std::map<std::string, std::vector<std::smatch>> uses;
    for (const std::smatch& use : matches(kSubscript)) uses[use.str(1)].push_back(use);
    for (const auto& [array, subscripts] : uses) {
      // The first mention declares it, and large arrays have a named size.
      const bool large = subscripts.front().str(2).starts_with('k');
      const auto sizes =
          large ? std::vector{16, 50, 64, 77, 100, 128, 256, 509, 1024, 2039, 4096, 7001}
                : std::vector{4, 7, 8, 9};
      for (const int size : sizes) wrap(array, std::span(subscripts).subspan(1), size);
    }
  }

  void wrap(const std::string& array, std::span<const std::smatch> uses, int size) {
    std::string source = source_;
    for (auto use = uses.rbegin(); use != uses.rend(); ++use) {
      source.replace(use->position(2), use->length(2), fmt::format("({}) % {}", use->str(2), size));
    }
    if (!uses.empty()) mutants_.push_back({fmt::format("`{}` wraps at {}", array, size), source});
  }

  const std::string& source_;
  std::vector<Mutant> mutants_;
};

}  // namespace

std::vector<Mutant> mutants_of(const std::string& source) { return Mutator(source).run(); }

}  // namespace tiltjudge
