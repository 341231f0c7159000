#include "harness/debugger/edits/repeats.h"

#include <fmt/format.h>

#include "harness/support/text.h"

namespace tiltjudge::debugger {
namespace {

constexpr double kDearestRepeated = 2.25;
constexpr double kRepeatCost = 0.5;
constexpr std::size_t kMostRepeats = 24;

bool overlap(std::vector<Patch> patches) {
  std::ranges::sort(patches, {}, &Patch::begin);
  return std::ranges::adjacent_find(patches, [](const Patch& one, const Patch& next) {
           return next.begin < one.end || next.begin == one.begin;
         }) != patches.end();
}

/// Places are alike if they are on one line, or have one outline. For an operator it is enough
/// that they are the tests of `if`s.
std::vector<std::string> likenesses_of(const Edit& edit, const Sites& sites) {
  if (!edit.is_switchable()) return {"built"};
  if (edit.site < 0) return {"removed"};
  const Site& site = sites[edit.site];
  if (site.kind >= SiteKind::kConstant || !edit.skipped.empty() || site.node == nullptr) return {};
  std::vector<std::string> all{fmt::format("outline {}", outline_of(*site.node))};
  if (site.kind == SiteKind::kGap) return all;
  all.push_back(fmt::format("line {}", edit.line));
  if (edit.kind == "change_operator" && site.node->parent->kind == Kind::kIf)
    all.emplace_back("if");
  return all;
}

}  // namespace

std::string gist_of(const Edit& edit, const Tree& tree) {
  std::string gist;
  for (const auto& [begin, end, text] : edit.patches) {
    for (const std::string_view part : {tree.between(begin, end), std::string_view(text)}) {
      for (const std::string_view word : split_tokens(part)) gist += word;
      gist += '\0';
    }
  }
  return gist;
}

std::optional<Edit> joined(std::vector<const Edit*> parts, const Sites& sites) {
  std::ranges::stable_sort(parts, {}, &Edit::line);
  const Edit& first = *parts.at(0);
  Edit whole{
      .patches = {}, .cost = 0, .line = first.line, .cause = first.cause, .kind = first.kind};
  std::map<int, std::vector<const Edit*>> by_site;
  for (const Edit* part : parts) {
    if (part->is_switchable() != first.is_switchable()) return std::nullopt;
    std::ranges::copy(part->patches, std::back_inserter(whole.patches));
    std::ranges::copy(part->skipped, std::back_inserter(whole.skipped));
    whole.cost = std::max(whole.cost, part->cost);
    if (part->line != first.line && std::ranges::count(whole.more_lines, part->line) == 0)
      whole.more_lines.push_back(part->line);
    if (part->site >= 0) by_site[part->site].push_back(part);
  }
  if (overlap(whole.patches)) return std::nullopt;
  for (const auto& [site, edits] : by_site) {
    std::vector<Patch> patches;
    for (const Edit* edit : edits) std::ranges::copy(edit->patches, std::back_inserter(patches));
    const Node* node = sites[site].node;
    if (edits.size() > 1 && sites[site].kind == SiteKind::kGap) return std::nullopt;
    std::string code =
        edits.size() == 1 ? edits[0]->code : patched(node->text, patches, node->begin);
    if (whole.site < 0) {
      whole.site = site;
      whole.code = std::move(code);
    } else {
      whole.more_switches.push_back({site, std::move(code)});
    }
  }
  whole.what = Message("edit.likewise", {{"first", first.what}, {"places", parts.size() - 1}});
  return whole;
}

std::vector<Edit> repeats_of(std::span<const Edit> edits, const Tree& tree, const Sites& sites) {
  std::map<std::string, std::vector<const Edit*>> groups;
  for (const Edit& edit : edits) {
    const bool is_worth_it = edit.is_switchable() ? edit.cost <= kDearestRepeated
                                                  : is_one_of(edit.kind, "grow_array initialise");
    if (!is_worth_it || edit.what.id() == "edit.likewise" || removes_prints(edit.what)) continue;
    for (const std::string& likeness : likenesses_of(edit, sites))
      groups[likeness + gist_of(edit, tree)].push_back(&edit);
  }
  std::vector<Edit> repeats;
  for (const auto& [key, parts] : groups) {
    if (parts.size() < 2 || parts.size() > kMostRepeats) continue;
    if (std::optional<Edit> whole = joined(parts, sites)) {
      whole->cost += kRepeatCost;
      repeats.push_back(std::move(*whole));
    }
  }
  // The order of the groups depends on hashes.
  std::ranges::sort(repeats, {}, [](const Edit& edit) {
    return std::tuple(edit.patches[0].begin, edit.patches.size(), edit.patches.back().begin,
                      edit.patches[0].text, edit.patches[0].end);
  });
  return repeats;
}

}  // namespace tiltjudge::debugger
