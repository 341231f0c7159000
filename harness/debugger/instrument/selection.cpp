#include "harness/debugger/instrument/selection.h"

#include <charconv>

#include "harness/support/text.h"

namespace tiltjudge::debugger {
namespace {

constexpr int kMostBuilds = 10;
/// An interpreter names one error at a time, but takes next to no time.
constexpr int kMostScriptBuilds = 40;
/// Bytes of edits: in one build, and in one Java method, whose code must fit in 64 KB.
constexpr std::size_t kMostEditBytes = 400'000;
constexpr std::size_t kMostMethodBytes = 70'000;
constexpr std::size_t kBytesOfASwitch = 20;
constexpr int kMostEditsAtASite = 150;

int leading_integer(std::string_view text) {
  int number = -1;
  std::from_chars(text.data(), text.data() + text.size(), number);
  return number;
}

/// The lines of the source that a compiler's errors name, or the notes that follow them.
std::vector<int> lines_with_errors(std::string_view words) {
  std::vector<int> lines;
  for (const std::string_view line : split_lines(words)) {
    if (const auto python = line.find("\", line "); python != std::string_view::npos) {
      lines.push_back(leading_integer(line.substr(python + 8)));
      continue;
    }
    const std::string_view place = line.substr(0, line.find(": "));
    const bool is_error = place.size() == line.size() ||
                          holds_any(line, {"error", "required from here", "in expansion of macro"});
    if (is_error && !line.starts_with(' ') && !line.starts_with('/'))
      lines.push_back(leading_integer(place.substr(place.find(':') + 1)));
  }
  return lines;
}

/// The numbers after the last `mark` before each of `lines`, where it has one.
std::set<int> owners_of(const std::vector<int>& lines, const std::string& text,
                        std::string_view mark) {
  std::vector<int> owners{-1};
  for (const std::string_view line : split_lines(text)) {
    const auto found = line.rfind(mark);
    owners.push_back(found == std::string_view::npos
                         ? owners.back()
                         : leading_integer(line.substr(found + mark.size())));
  }
  std::set<int> found;
  for (const int line : lines) {
    if (line > 0 && line < std::ssize(owners) && owners[line] >= 0) found.insert(owners[line]);
  }
  return found;
}

}  // namespace

Selection::Selection(const Tree& tree, const Sites& sites, std::span<const Edit> edits,
                     Refused& refused)
    : tree_(tree), sites_(sites), edits_(edits), refused_(refused) {
  for (int index = 0; index < std::ssize(edits); ++index) {
    const Edit& edit = edits[index];
    if (!edit.is_switchable() || (edit.site >= 0 && refused.contains(key_of(edit)))) continue;
    has_room_for(edit) ? void(held_.insert(index)) : left_out_.push_back(index);
  }
}

Refused::value_type Selection::key_of(const Edit& edit) const {
  const Node* node = sites_[edit.site].node;
  return {node == nullptr ? "" : std::string(node->text), edit.code};
}

bool Selection::has_room_for(const Edit& edit) {
  if (edit.site < 0) return true;
  const std::size_t bytes = (edit.code.size() + kBytesOfASwitch) * (1 + edit.more_switches.size());
  std::size_t& method = bytes_by_function_[sites_[edit.site].block->enclosing(Kind::kFunction)];
  const bool fits = bytes_ + bytes <= kMostEditBytes &&
                    edits_by_site_[edit.site] < kMostEditsAtASite &&
                    (tree_.syntax != Syntax::kJava || method + bytes <= kMostMethodBytes);
  if (!fits) return false;
  bytes_ += bytes;
  method += bytes;
  ++edits_by_site_[edit.site];
  return true;
}

Recipe Selection::recipe() const {
  Recipe recipe{.tree = tree_, .sites = sites_, .spared = spared_};
  for (const int index : held_) {
    const auto add = [&](int site, std::string_view code) {
      recipe.variants[site].push_back({index, code});
    };
    if (edits_[index].site >= 0) add(edits_[index].site, edits_[index].code);
    for (const auto& [site, code] : edits_[index].more_switches) add(site, code);
  }
  return recipe;
}

bool Selection::drop_faults(std::string_view words, const std::string& text) {
  const int most = is_typed(tree_.syntax) ? kMostBuilds : kMostScriptBuilds;
  if (++failures_ == most) return false;
  const std::vector<int> lines = lines_with_errors(words);
  std::set<int> faulty = owners_of(lines, text, kEditMark);
  std::erase_if(faulty, [&](int edit) { return !held_.contains(edit) || edits_[edit].site < 0; });
  const bool is_in_expression =
      faulty.size() == 1 && sites_[edits_[*faulty.begin()].site].kind > SiteKind::kGap;
  if (failures_ > 1)
    add_their_like(faulty, failures_ > most / 2 || (failures_ > most / 4 && is_in_expression));
  for (const int index : faulty) {
    held_.erase(index);
    refused_.insert(key_of(edits_[index]));
  }
  const std::set<int> statements = owners_of(lines, text, kStatementMark);
  const bool has_dropped = !faulty.empty() ||
                           (holds_any(words, {"code too large"}) && thin_out(statements)) ||
                           spare(statements) || give_up_a_kind();
  // The last build is for the probes alone.
  if (failures_ + 1 == most) held_.clear();
  return has_dropped;
}

/// One error can hide the next, which would take a build each. Most often those are in other edits
/// of the same word, and else in the same site.
void Selection::add_their_like(std::set<int>& faulty, bool is_widest) const {
  const auto place_of = [&](int index) {
    const Edit& edit = edits_[index];
    const Patch place = is_widest ? Patch() : edit.patches[0];
    return std::tuple(edit.site, place.begin, place.end);
  };
  std::set<std::tuple<int, std::size_t, std::size_t>> places;
  for (const int index : faulty) {
    if (is_widest || edits_[index].patches[0].begin < edits_[index].patches[0].end)
      places.insert(place_of(index));
  }
  for (const int index : held_) {
    if (places.contains(place_of(index))) faulty.insert(index);
  }
}

/// Leaves the dearer half of the edits in these Java methods to another build.
bool Selection::thin_out(const std::set<int>& functions) {
  std::vector<int> inside;
  std::ranges::copy_if(held_, std::back_inserter(inside), [&](int edit) {
    const int site = edits_[edit].site;
    const Node* function = site < 0 ? nullptr : sites_[site].block->enclosing(Kind::kFunction);
    return function != nullptr && functions.contains(static_cast<int>(function - &tree_.root()));
  });
  for (const int edit : std::span(inside).subspan(inside.size() / 2)) {
    held_.erase(edit);
    left_out_.insert(std::ranges::upper_bound(left_out_, edit), edit);
  }
  return !inside.empty();
}

/// For errors that lie in no edit: spares their statements, or if that was in vain, their
/// functions.
bool Selection::spare(const std::set<int>& statements) {
  const std::size_t before = spared_.size();
  for (const int index : statements) {
    if (index >= std::ssize(tree_.nodes())) continue;
    const Node& statement = tree_.nodes()[index];
    const Node* function = statement.enclosing(Kind::kFunction);
    if (!spared_.insert(&statement).second && function != nullptr) spared_.insert(function);
  }
  const Recipe rest{.tree = tree_, .sites = sites_, .spared = spared_};
  const auto is_lost = [&](int site) {
    return site >= 0 && rest.spares(sites_[site].kind == SiteKind::kGap ? *sites_[site].block
                                                                        : *sites_[site].node);
  };
  std::erase_if(held_,
                [&](int edit) { return std::ranges::any_of(edits_[edit].sites(), is_lost); });
  return spared_.size() > before;
}

/// For an error that a switch causes somewhere else, as in the size of an array.
bool Selection::give_up_a_kind() {
  using enum SiteKind;
  return std::ranges::any_of(std::array{kConstant, kValue, kGap, kStatement}, [&](SiteKind least) {
    return std::erase_if(held_, [&](int edit) {
             if (edits_[edit].site < 0) return false;
             const SiteKind kind = sites_[edits_[edit].site].kind;
             return kind >= least && (least != kGap || kind == kGap);
           }) > 0;
  });
}

}  // namespace tiltjudge::debugger
