// The one place in which a pasted block departs from its other copies.
#include "harness/debugger/edits/kinds.h"
#include "harness/debugger/edits/repeats.h"

namespace tiltjudge::debugger {
namespace {

constexpr std::size_t kLeastCopiedWords = 10;
constexpr std::size_t kMostCopies = 8;
/// Of the words of two copies, at least this share are the same.
constexpr double kLeastSameWords = 0.5;

using Pairs = std::vector<std::pair<const Node*, const Node*>>;

/// The kinds of the statements in it, and how they nest.
std::string skeleton_of(const Node& node) {
  std::string skeleton;
  for (const Node& each : node.subtree()) {
    if (each.kind == Kind::kBlock) skeleton += std::to_string(each.children.size());
    if (each.is_statement()) skeleton += static_cast<char>('a' + static_cast<int>(each.kind));
  }
  return static_cast<char>('A' + static_cast<int>(node.kind)) + skeleton;
}

/// The expressions that stand in the same places, as far as the two have the same form.
void align(const Node& one, const Node& other, Pairs& pairs) {
  if (one.kind > Kind::kVariable && other.kind > Kind::kVariable) pairs.emplace_back(&one, &other);
  if (one.kind != other.kind || one.children.size() != other.children.size()) return;
  for (std::size_t child = 0; child < one.children.size(); ++child)
    align(one[child], other[child], pairs);
}

/// Empty if they are too unlike to be copies. The statement before each is taken to belong to it.
Pairs aligned(const Node& one, const Node& other) {
  Pairs pairs;
  align(one, other, pairs);
  const auto same = std::ranges::count_if(pairs, [](const auto& pair) {
    return is_word(*pair.first) && pair.first->word == pair.second->word;
  });
  if (static_cast<double>(same) < kLeastSameWords * static_cast<double>(words_in(other))) return {};
  const Node* before = one.is_statement() ? one.sibling(-1) : nullptr;
  const Node* its_before = other.is_statement() ? other.sibling(-1) : nullptr;
  if (before != nullptr && its_before != nullptr && before->kind == Kind::kSimple)
    align(*before, *its_before, pairs);
  return pairs;
}

/// What the other copies say should stand at a place.
struct Vote {
  const Node* model = nullptr;  ///< Has the text that should stand there.
  int copies = 0;
  double agreement = 0;  ///< The share of the places that bear it out.
  bool is_telling = false;
};

using Votes = std::map<std::pair<const Node*, std::string_view>, Vote>;

/// Where `a` of one copy has become `b` in most places of the other, but not in all.
void vote_on_renaming(const Pairs& pairs, Votes& votes) {
  std::map<std::string_view, Nodes> images;
  for (const auto& [one, other] : pairs) images[one->text].push_back(other);
  for (const auto& [text, all] : images) {
    const auto count = [&, &all = all](const Node* image) {
      return std::ranges::count(all, image->text, &Node::text);
    };
    const Node* usual = std::ranges::max(all, {}, count);
    const double agreement = static_cast<double>(count(usual)) / static_cast<double>(all.size());
    if (usual->text == text || count(usual) < 2 || agreement < 0.6) continue;
    for (const Node* image : all) {
      if (image->text == usual->text) continue;
      Vote& vote = votes[{image, usual->text}];
      // Most often a copy was left as it was, and not changed in another way.
      const bool is_telling = image->text == text || agreement >= 0.85;
      vote = {usual, vote.copies + 1, std::max(vote.agreement, agreement),
              vote.is_telling || is_telling};
    }
  }
}

/// Where three or more copies have one word, and only this one has another.
void vote_on_words(const std::vector<Pairs>& others, Votes& votes) {
  std::map<const Node*, Nodes> counterparts;
  for (const Pairs& pairs : others) {
    for (const auto& [one, other] : pairs) counterparts[other].push_back(one);
  }
  for (const auto& [place, all] : counterparts) {
    if (all.size() >= 3 && all.size() == others.size() && all[0]->text != place->text &&
        (place->children.empty() || all[0]->operators != place->operators) &&
        std::ranges::count(all, all[0]->text, &Node::text) == std::ssize(all))
      votes[{place, all[0]->text}] = {all[0], static_cast<int>(all.size()), 0.75, true};
  }
}

Votes votes_in(const Nodes& copies) {
  Votes votes;
  for (const Node* copy : copies) {
    std::vector<Pairs> others;
    for (const Node* other : copies) {
      Pairs pairs = other == copy ? Pairs() : aligned(*other, *copy);
      vote_on_renaming(pairs, votes);
      if (!pairs.empty()) others.push_back(std::move(pairs));
    }
    vote_on_words(others, votes);
  }
  return votes;
}

void offer_votes(const Votes& votes, Editor& editor) {
  std::vector<std::size_t> strong;
  const Node* last_strong = nullptr;
  for (const auto& [key, vote] : votes) {
    const Node& place = *key.first;
    if (!vote.is_telling || !editor.names.fit(*vote.model, {}, place.begin) ||
        vote.model->type != place.type)
      continue;
    const bool is_strong =
        is_word(place) ? vote.copies >= 2 && vote.agreement >= 0.75 : vote.agreement >= 0.65;
    editor.blame(is_strong ? Message("cause.copy", {{"line", vote.model->line}}) : Message());
    const std::size_t before = editor.offered().size();
    editor.replace(place, key.second, 2.4 - vote.agreement - 0.15 * std::min(vote.copies, 3));
    if (is_strong && editor.offered().size() > before &&
        (last_strong == nullptr || !last_strong->holds(place))) {
      strong.push_back(before);
      last_strong = &place;
    }
  }
  std::vector<const Edit*> parts;
  parts.reserve(strong.size());
  for (const std::size_t index : strong) parts.push_back(&editor.offered()[index]);
  if (std::optional<Edit> all = parts.size() > 1 ? joined(parts, editor.sites) : std::nullopt) {
    editor.blame(all->cause);
    editor.offer(std::move(*all));
  }
}

}  // namespace

void match_copies(const Node& node, Editor& editor) {
  if (node.parent != nullptr) return;
  std::map<std::string, Nodes> groups;
  for (const Node& each : node.subtree().subspan(1)) {
    const bool may_be_copy =
        each.kind == Kind::kBlock || (each.is_statement() && each.has_blocks());
    if (may_be_copy && words_in(each) >= kLeastCopiedWords)
      groups[skeleton_of(each)].push_back(&each);
  }
  for (const auto& [skeleton, copies] : groups) {
    if (copies.size() > 1 && copies.size() <= kMostCopies) offer_votes(votes_in(copies), editor);
  }
}

}  // namespace tiltjudge::debugger
