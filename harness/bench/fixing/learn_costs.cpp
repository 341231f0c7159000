// Prints harness/debugger/edits/learned_costs.tsv. Each line of standard input names a wrong C
// program and its author's fix, with a tab between them.
#include <fmt/format.h>

#include <cmath>
#include <iostream>
#include <set>

#include "harness/debugger/edits/edits.h"
#include "harness/debugger/edits/learned_costs.h"
#include "harness/debugger/line_changes.h"
#include "harness/debugger/search/work.h"
#include "harness/source/encoding.h"
#include "harness/source/front_ends/parse.h"
#include "harness/support/files.h"

namespace tiltjudge::debugger {
namespace {

/// A feature is believed as if it had been seen so often with no effect.
constexpr double kPriorFixes = 4;
constexpr double kLeastCorrection = 0.04;
constexpr int kPasses = 60;

struct Offer {
  Features features;
  double cost;
  bool is_true;
};

struct Count {
  int offered = 0;
  int fixes = 0;
  double correction = 0;
};

std::size_t hash_of_code(std::string_view text) {
  std::string code = source::without_comments(text, Syntax::kC);
  std::erase_if(code, [](unsigned char byte) {
    return std::isspace(byte) != 0 || byte == '{' || byte == '}';
  });
  return std::hash<std::string>()(code);
}

/// An edit is true if it makes the author's change, or one stretch of it. None if no edit is.
std::vector<Offer> offers_for(const run::Program& any, const std::string& line) {
  const auto text_of = [](const std::string& file) {
    return source::without_comments(source::decode(read_file(file)), Syntax::kC);
  };
  const std::string wrong = text_of(line.substr(0, line.find('\t')));
  const std::string fixed = text_of(line.substr(line.find('\t') + 1));
  std::set<std::size_t> truths{hash_of_code(fixed)};
  for (const Hunk& hunk : hunks_between(fixed, wrong))
    truths.insert(hash_of_code(without_hunk(fixed, wrong, hunk)));
  truths.erase(hash_of_code(wrong));
  const std::unique_ptr<Tree> tree = source::parse(any, wrong);
  if (!tree || tree->nodes().size() > 1500) return {};
  const Sites sites(*tree);
  std::vector<Offer> offers;
  for (const Edit& edit : offers_of(*tree, sites, all_edit_kinds()))
    offers.push_back({features_of(edit, *tree, sites), edit.cost,
                      truths.contains(hash_of_code(patched(wrong, edit.patches)))});
  return std::ranges::any_of(offers, &Offer::is_true) ? offers : std::vector<Offer>();
}

/// Iterative scaling: each correction moves until its edits are true as often as their costs say.
std::map<std::string, Count> counts_of(const std::vector<std::vector<Offer>>& programs) {
  std::map<std::string, Count> counts;
  std::vector<std::vector<std::array<Count*, 3>>> tables(programs.size());
  for (std::size_t program = 0; program < programs.size(); ++program) {
    for (const Offer& offer : programs[program]) {
      tables[program].push_back(
          {&counts[offer.features[0]], &counts[offer.features[1]], &counts[offer.features[2]]});
      for (Count* count : tables[program].back()) {
        ++count->offered;
        count->fixes += offer.is_true ? 1 : 0;
      }
    }
  }
  for (int pass = 0; pass < kPasses; ++pass) {
    std::map<Count*, double> expected;
    for (std::size_t program = 0; program < programs.size(); ++program) {
      std::vector<double> odds;
      double total = 0;
      for (const Offer& offer : programs[program]) {
        double cost = offer.cost;
        for (const Count* count : tables[program][odds.size()]) cost += count->correction;
        total += odds.emplace_back(std::exp(-kLogOddsPerCost * cost));
      }
      const auto fixes =
          static_cast<double>(std::ranges::count(programs[program], true, &Offer::is_true));
      for (std::size_t index = 0; index < odds.size(); ++index)
        expected[tables[program][index].at(pass % 3)] += fixes * odds[index] / total;
    }
    for (const auto& [count, fixes] : expected) {
      const double prior = kPriorFixes * std::exp(-kLogOddsPerCost * count->correction);
      count->correction -=
          std::log((count->fixes + kPriorFixes) / (fixes + prior)) / kLogOddsPerCost;
    }
  }
  return counts;
}

void learn() {
  std::vector<std::string> lines;
  for (std::string line; std::getline(std::cin, line);) lines.push_back(line);
  const run::Build any = run::build("any", {.language = "c", .text = "int main(void) {}\n"});
  std::vector<std::vector<Offer>> programs;
  Steps unused = 0;
  in_order(
      available_cores(), lines.size(), unused,
      [&](std::size_t index, Job&) { return offers_for(*std::get<0>(any), lines[index]); },
      [&](std::size_t, std::vector<Offer> offers) {
        if (!offers.empty()) programs.push_back(std::move(offers));
        return true;
      });
  fmt::print("# Of {} wrong programs, {} have an edit that their author made.\n", lines.size(),
             programs.size());
  fmt::print("# feature\toffered\tmade\tcorrection\n");
  for (const auto& [feature, count] : counts_of(programs)) {
    if (std::abs(count.correction) >= kLeastCorrection)
      fmt::print("{}\t{}\t{}\t{:.2f}\n", feature, count.offered, count.fixes, count.correction);
  }
}

}  // namespace
}  // namespace tiltjudge::debugger

int main() try { tiltjudge::debugger::learn(); } catch (const std::exception& error) {
  std::cerr << error.what() << '\n';
  return 1;
}
