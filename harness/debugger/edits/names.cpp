#include "harness/debugger/edits/names.h"

#include <algorithm>

namespace tiltjudge::debugger {
namespace {

constexpr std::size_t kMostAlternatives = 9;
constexpr std::size_t kMostMirrors = 8;
constexpr std::size_t kLongestLiteral = 3;

/// What is left of two words without their common start and end, in alphabetical order.
Mirror difference(std::string_view one, std::string_view other) {
  while (!one.empty() && !other.empty() && one.front() == other.front()) {
    one.remove_prefix(1);
    other.remove_prefix(1);
  }
  while (!one.empty() && !other.empty() && one.back() == other.back()) {
    one.remove_suffix(1);
    other.remove_suffix(1);
  }
  return {std::min(one, other), std::max(one, other)};
}

bool has_known_type(const Node& node) {
  return !node.type.empty() && !node.type.starts_with("type-parameter") && node.type != "auto";
}

bool is_field(const Node& use) { return use.kind == Kind::kMember && !is_callee(use); }

}  // namespace

Names::Names(const Tree& tree) : tree_(tree) {
  for (const Node& node : tree.nodes()) add_use(node);
  for (const Node& node : tree.nodes()) {
    if (node.role == Role::kBinding || (node.kind == Kind::kVariable && !node.word.empty()))
      declare(node);
  }
  add_mirrors();
}

void Names::add_use(const Node& node) {
  const bool is_named = node.kind >= Kind::kVariable && node.kind <= Kind::kMember;
  const bool is_literal = node.kind == Kind::kString && node.text.size() <= kLongestLiteral;
  if ((is_named || is_literal) && !node.word.empty()) uses_[node.word].push_back(&node);
  if (node.kind == Kind::kFunction && !node.name.empty()) functions_[node.name] = &node;
}

void Names::declare(const Node& node) {
  const Node* scope = node.role == Role::kBinding ? node.enclosing(Kind::kFunction) : node.parent;
  while (scope != nullptr && scope->kind != Kind::kBlock &&
         (scope->kind < Kind::kIf || scope->kind > Kind::kFunction))
    scope = scope->parent;
  if (scope == nullptr) scope = &tree_.root();
  // A judge passes no arguments, so `argc` would only be a strange way to write 1.
  if (scope == node.parent && scope->name == "main" && is_typed(tree_.syntax)) return;
  const bool is_ordered =
      node.role != Role::kBinding && scope->kind == Kind::kBlock &&
      (scope->parent == nullptr ? is_native(tree_.syntax) : tree_.is_executed(*scope));
  const Node& statement = node.statement();
  const bool is_constant =
      node.role != Role::kBinding && node.parent->kind != Kind::kFunction &&
      (statement.kind >= Kind::kMacro || is_qualified(tree_, statement, "const constexpr final"));
  // A loop's variable is not there yet in its own initialiser, nor in what it goes through.
  const bool is_in_head = scope->kind == Kind::kLoop && node.parent->role != Role::kHead;
  const Node* iterated = scope->child_in(Role::kIterated);
  const std::size_t begin = is_in_head && iterated != nullptr ? iterated->end
                            : is_ordered || is_in_head
                                ? node.end
                                : scope->begin + (scope->kind == Kind::kBlock ? 0 : 1);
  variables_.emplace(node.word,
                     Variable{&node, scope, type_by_use(node), begin, scope->end + 1, is_constant});
}

void Names::add_mirrors() {
  std::map<Mirror, int> pairs;
  for (auto one = uses_.begin(); one != uses_.end(); ++one) {
    for (auto other = std::next(one); other != uses_.end(); ++other) {
      const Mirror mirror = difference(one->first, other->first);
      if (!mirror.first.empty()) ++pairs[mirror];
    }
  }
  std::erase_if(pairs, [](const auto& pair) { return pair.second < 2; });
  for (const auto& [mirror, count] : pairs) mirrors_.push_back(mirror);
  std::ranges::stable_sort(mirrors_, std::greater(), [&](Mirror each) { return pairs[each]; });
  mirrors_.resize(std::min(mirrors_.size(), kMostMirrors));
}

std::string_view Names::mirrored(std::string_view word, Mirror mirror) const {
  for (const auto& [from, to] : {mirror, Mirror(mirror.second, mirror.first)}) {
    for (auto at = word.find(from); at != std::string_view::npos; at = word.find(from, at + 1)) {
      const auto image = uses_.find(std::string(word).replace(at, from.size(), to));
      if (image != uses_.end()) return image->first;
    }
  }
  return word;
}

std::vector<Patch> Names::mirroring(const Node& node, Mirror mirror) const {
  std::vector<Patch> patches;
  for (const Node& each : node.subtree()) {
    if (each.kind != Kind::kString && type_of(each).empty()) continue;
    if (const std::string_view image = mirrored(each.word, mirror); image != each.word)
      patches.push_back({tree_.offset_of(each.word), tree_.offset_of(each.word) + each.word.size(),
                         std::string(image)});
  }
  return patches;
}

const Names::Variable* Names::variable_at(std::string_view name, std::size_t offset) const {
  const Variable* inmost = nullptr;
  for (auto [it, end] = variables_.equal_range(name); it != end; ++it) {
    const Variable& each = it->second;
    if (offset >= each.begin && offset < each.end &&
        (inmost == nullptr || each.end - each.begin < inmost->end - inmost->begin))
      inmost = &each;
  }
  return inmost;
}

const Node* Names::declaration_of(std::string_view name, std::size_t offset) const {
  const Variable* variable = variable_at(name, offset);
  return variable == nullptr ? nullptr : variable->node;
}

const Node* Names::hidden_by(const Node& declaration) const {
  const auto [first, end] = variables_.equal_range(declaration.word);
  const auto own =
      std::find_if(first, end, [&](const auto& each) { return each.second.node == &declaration; });
  for (auto it = first; own != end && it != end; ++it) {
    const Variable& outer = it->second;
    if (outer.scope != own->second.scope && outer.scope->holds(*own->second.scope) &&
        outer.begin <= declaration.begin && !outer.is_constant)
      return outer.node;
  }
  return nullptr;
}

const Node* Names::function_called_by(const Node& node) const {
  const auto found = node.kind == Kind::kCall ? functions_.find(node[0].word) : functions_.end();
  return found == functions_.end() ? nullptr : found->second;
}

Nodes Names::uses_through_calls(const Node& node, std::string_view name) const {
  Nodes uses;
  Nodes reached{&node};
  for (std::size_t next = 0; next < reached.size(); ++next) {
    for (const Node& each : reached[next]->subtree()) {
      if (each.word == name) uses.push_back(&each);
      const Node* function = function_called_by(each);
      if (function != nullptr && std::ranges::count(reached, function) == 0)
        reached.push_back(function);
    }
  }
  return uses;
}

bool Names::changes(const Node& node, std::string_view name) const {
  return std::ranges::any_of(uses_through_calls(node, name),
                             [](const Node* use) { return is_changed(*use); });
}

bool Names::uses(const Node& node, std::string_view name) const {
  return !uses_through_calls(node, name).empty();
}

std::vector<std::string_view> Names::counts_near(const Node& node, std::size_t most) const {
  std::vector<std::pair<long, std::string_view>> near;
  for (const auto& [name, uses] : uses_) {
    const Variable* variable = variable_at(name, node.begin);
    if (variable == nullptr || !is_integer(variable->type)) continue;
    const auto distance = [&](const Node* use) { return std::abs(use - &node); };
    near.emplace_back(distance(std::ranges::min(uses, {}, distance)), name);
  }
  std::ranges::sort(near);
  std::vector<std::string_view> names;
  for (std::size_t index = 0; index < std::min(most, near.size()); ++index)
    names.push_back(near[index].second);
  return names;
}

std::string Names::type_by_use(const Node& name) const {
  if (has_known_type(name)) return name.type;
  const auto is_taken_apart = [](const Node* use) {
    return use->position() == 0 &&
           (use->parent->kind == Kind::kIndex || use->parent->kind == Kind::kMember);
  };
  const auto uses = uses_.find(name.word);
  return uses != uses_.end() && std::ranges::any_of(uses->second, is_taken_apart) ? "[]" : "int";
}

std::string Names::type_of(const Node& name) const {
  if (is_field(name) || (name.kind == Kind::kVariable && !name.word.empty()))
    return type_by_use(name);
  const Variable* variable =
      name.kind == Kind::kName && !is_callee(name) ? variable_at(name.word, name.begin) : nullptr;
  return variable == nullptr ? "" : variable->type;
}

bool Names::can_stand_for(const Node& name, std::string_view other, std::size_t offset) const {
  const Variable* variable = variable_at(other, offset);
  if (variable == nullptr || (variable->is_constant && name.is_target())) return false;
  const std::string type = type_of(name);
  if (is_typed(tree_.syntax) && variable->type != type &&
      !(is_integer(type) && is_integer(variable->type)))
    return false;
  if (name.role != Role::kBinding) return true;
  // Assigning to it must not make an outer name local.
  const auto is_between = [&](const Node& function) {
    return function.kind == Kind::kFunction && function.has_blocks() &&
           &function != variable->scope && variable->scope->holds(function) &&
           offset >= function.begin && offset <= function.end;
  };
  return std::ranges::none_of(tree_.nodes(), is_between);
}

bool Names::fit(const Node& node, std::span<const Patch> patches, std::size_t offset) const {
  const auto word_of = [&](const Node& each) {
    const auto patch = std::ranges::find(patches, tree_.offset_of(each.word), &Patch::begin);
    return patch == patches.end() ? each.word : std::string_view(patch->text);
  };
  return std::ranges::all_of(node.subtree(), [&](const Node& each) {
    if (each.kind != Kind::kName && each.kind != Kind::kMember) return true;
    const std::string_view word = word_of(each);
    const Variable* own = each.kind == Kind::kName ? variable_at(each.word, each.begin) : nullptr;
    if (own != nullptr) {
      // One that it declares for itself goes with it.
      const bool is_inner =
          node.holds(*own->node) && (own->node->role != Role::kBinding ||
                                     (own->begin > node.begin && own->end <= node.end + 1));
      return is_inner ? word == word_of(*own->node) : can_stand_for(each, word, offset);
    }
    if (is_callee(each) && functions_.contains(each.word))
      return can_be_called_for(each.word, word, offset);
    if (word == each.word || (is_callee(each) && !is_typed(tree_.syntax))) return true;
    const auto uses = uses_.find(word);
    return each.kind == Kind::kMember && uses != uses_.end() &&
           std::ranges::any_of(uses->second, [&](const Node* use) { return is_peer(each, *use); });
  });
}

/// `other` is a member or a variable.
bool Names::have_one_owner(const Node& member, const Node& other) const {
  const Node& object = member[0];
  if (other.kind == Kind::kMember)
    return has_known_type(object) ? object.type == other[0].type
                                  : !is_typed(tree_.syntax) || object.text == other[0].text;
  const Node* owner = other.statement().parent->parent;
  const std::string_view type = source::last_word(
      std::string_view(object.type)
          .substr(0, object.type.find_first_of("<*") - (object.type.ends_with(" *") ? 1 : 0)));
  return owner != nullptr && owner->kind == Kind::kType &&
         other.parent->kind == Kind::kDeclaration &&
         source::has_word(owner->text.substr(0, owner->text.find('{')), type);
}

/// Whether `other` is one of the source's functions that can be called as `name` is, at `offset`.
bool Names::can_be_called_for(std::string_view name, std::string_view other,
                              std::size_t offset) const {
  const auto one = functions_.find(name);
  const auto two = functions_.find(other);
  if (one == functions_.end() || two == functions_.end() || other == "main") return false;
  const auto uses = uses_.find(other);
  const Nodes own = one->second->children_of(Kind::kVariable);
  const Nodes its = two->second->children_of(Kind::kVariable);
  return std::ranges::equal(own, its, {}, &Node::type, &Node::type) &&
         one->second->type == two->second->type &&
         (!is_native(tree_.syntax) || two->second->begin < offset ||
          (uses != uses_.end() && uses->second[0]->begin <= offset));
}

bool Names::is_peer(const Node& name, const Node& other) const {
  if (is_callee(name)) return can_be_called_for(name.word, other.word, name.begin);
  if (name.kind == Kind::kMember) {
    return (is_field(other) || other.kind == Kind::kVariable) && type_of(other) == type_of(name) &&
           have_one_owner(name, other);
  }
  const Variable* variable = variable_at(other.word, name.begin);
  return variable != nullptr && variable->type == type_of(name) &&
         can_stand_for(name, other.word, name.begin);
}

double Names::cost_of_mixing(const Node& name, std::string_view other) const {
  const Mirror rest = difference(name.word, other);
  const Variable* one = variable_at(name.word, name.begin);
  const Variable* two = variable_at(other, name.begin);
  const bool are_siblings =
      one != nullptr && two != nullptr && &one->node->statement() == &two->node->statement();
  const std::size_t longest = std::max(name.word.size(), other.size());
  const std::size_t common = longest - std::max(rest.first.size(), rest.second.size());
  const bool is_near = std::ranges::any_of(
      uses_.at(other), [&](const Node* use) { return std::abs(use->line - name.line) <= 2; });
  const double far = is_near ? 0 : 0.3;
  if (name.kind != Kind::kMember && two != nullptr && is_unused(other))
    return 1.3 + far;  // It was meant to be used somewhere.
  if (std::ranges::count(mirrors_, rest) > 0) return 1.3 + far;
  if (2 * common >= longest || common >= 3) return 1.6 + far;
  if (longest == 1 && std::abs(name.word[0] - other[0]) == 1) return 1.5 + far;
  if (are_siblings || name.kind == Kind::kMember) return 1.9 + far;
  return (common > 0 || longest == 1 ? 2.3 : 2.7) + 2 * far;
}

bool Names::is_unused(std::string_view name) const {
  const auto uses = uses_.find(name);
  const auto is_variable = [](const Node* use) { return use->kind != Kind::kMember; };
  return uses != uses_.end() && std::ranges::count_if(uses->second, is_variable) == 1;
}

bool Names::is_never_changed(const Node& name) const {
  const auto uses = uses_.find(name.word);
  const Variable* variable =
      name.kind == Kind::kMember ? nullptr : variable_at(name.word, name.end);
  return uses != uses_.end() && (variable == nullptr || !variable->is_constant) &&
         std::ranges::none_of(uses->second, [&](const Node* use) {
           return use != &name && use->is_target() &&
                  (variable == nullptr ||
                   (use->begin >= variable->begin && use->begin < variable->end));
         });
}

std::vector<Names::Alternative> Names::alternatives(const Node& name) const {
  std::vector<Alternative> all;
  for (const auto& [other, uses] : uses_) {
    // All uses of a variable or a function say the same.
    const auto asked = std::span(uses).first(name.kind == Kind::kMember ? uses.size() : 1);
    if (other != name.word &&
        std::ranges::any_of(asked, [&](const Node* use) { return is_peer(name, *use); }))
      all.push_back({other, cost_of_mixing(name, other)});
  }
  std::ranges::stable_sort(all, {}, &Alternative::cost);
  all.resize(std::min(all.size(), kMostAlternatives));
  return all;
}

}  // namespace tiltjudge::debugger
