// `Lab 3_u1001_attempt_2026-10-01-10-00-00_main.py`, beside a receipt `..._10-00-00.txt` that has
// the student's name, what they typed and what their files were called. "attempt" is translated.
#include <algorithm>
#include <map>

#include "harness/classroom/forms/forms.h"
#include "harness/classroom/names.h"
#include "harness/source/encoding.h"
#include "harness/support/display.h"
#include "harness/support/errors.h"
#include "harness/support/text.h"

namespace tiltjudge::classroom {
namespace {

constexpr std::string_view kStampPattern = "_0000-00-00-00-00-00";
constexpr std::size_t kLargestReceipt = 1 << 20;

std::size_t find_stamp(std::string name) {
  std::ranges::replace_if(
      name, [](char c) { return c >= '0' && c <= '9'; }, '0');
  return name.find(kStampPattern);
}

/// Its id is all before the word for "attempt", as both title and username may hold underscores.
std::optional<Owner> blackboard_owner(const Entry& entry) {
  const std::string& name = entry.name;
  const std::size_t stamp = find_stamp(name);
  if (stamp == std::string::npos || stamp == 0) return std::nullopt;
  const std::size_t word = name.rfind('_', stamp - 1);
  if (word == std::string::npos || name.find('_') == word) return std::nullopt;
  const std::string rest = name.substr(stamp + kStampPattern.size());
  Owner owner{"", name.substr(0, word)};
  const std::string time = name.substr(stamp + 1, kStampPattern.size() - 1);
  owner.own_name = fs::path(time) / (rest.size() > 1 && rest[0] == '_' ? rest.substr(1) : name);
  owner.handed_in = std::stoll(replaced(time, "-", ""));
  owner.is_receipt = rest == ".txt";
  owner.is_sure = owner.is_receipt || name.substr(word, stamp - word) == "_attempt";
  return owner;
}

std::string text_of_receipt(const Entry& entry) try {
  if (!entry.left_out.empty() || fs::is_symlink(entry.path)) return {};
  return composed(source::decode(read_small_file(entry.path, kLargestReceipt)));
} catch (const InputError&) {
  return {};  // It is reported with its student.
}

std::string after_label(std::string_view line) {
  const std::size_t colon = line.find(':');
  return std::string(colon == std::string_view::npos ? "" : trimmed(line.substr(colon + 1)));
}

/// From "Name: Kim Minsu (u1001)".
void read_who(std::string_view receipt, Owner& owner) {
  const std::string who = after_label(receipt.substr(0, receipt.find('\n')));
  const std::size_t open = who.rfind(" (");
  if (open == std::string::npos || !who.ends_with(')')) return;
  owner.full_name = who.substr(0, open);
  const std::string login = who.substr(open + 2, who.size() - open - 3);
  if (owner.id.ends_with('_' + login)) owner.login = login;
}

/// Blackboard renames a file whose name it does not like. Only the last list is its own, as a
/// student's comment may hold anything.
void claim_renamed(std::string_view receipt, const Owner& owner, const Shelf& shelf,
                   Owners& owners) {
  const std::size_t list = receipt.rfind("\nFiles:\n");
  std::string original;
  for (const std::string_view line : split_lines(receipt.substr(std::min(list, receipt.size())))) {
    if (line.starts_with("\tOriginal filename:")) original = fs::path(after_label(line)).filename();
    if (!line.starts_with("\tFilename:") || original.empty() || original[0] == '.') continue;
    const auto entry = std::ranges::find(shelf.entries, after_label(line), &Entry::name);
    if (entry == shelf.entries.end()) continue;
    std::optional<Owner>& file = owners[entry - shelf.entries.begin()];
    if (file && (file->id != owner.id || file->is_receipt)) continue;
    file = Owner{"", owner.id, owner.own_name.parent_path() / original, owner.handed_in};
  }
}

/// By id, what the receipts say of each student.
std::map<std::string, Owner> read_receipts(const Shelf& shelf, Owners& owners) {
  std::map<std::string, Owner> people;
  for (std::size_t index = 0; index < owners.size(); ++index) {
    const std::optional<Owner> owner = owners[index];
    if (!owner || !owner->is_sure) continue;
    Owner& person = people.emplace(owner->id, *owner).first->second;
    if (!owner->is_receipt) continue;
    const std::string receipt = text_of_receipt(shelf.entries[index]);
    read_who(receipt, person);
    claim_renamed(receipt, *owner, shelf, owners);
  }
  return people;
}

}  // namespace

Owners blackboard_owners(const Shelf& shelf) {
  Owners owners = shelf.each(blackboard_owner);
  const std::map<std::string, Owner> people = read_receipts(shelf, owners);
  std::vector<std::string> heads;
  heads.reserve(people.size());
  for (const auto& [id, person] : people) heads.push_back(id);
  const std::size_t title = shared_start(heads, '_').size();
  for (std::optional<Owner>& owner : owners) {
    if (owner && !people.contains(owner->id)) owner.reset();
    if (!owner) continue;
    const Owner& person = people.at(owner->id);
    owner->name = owner->login = person.login.empty() ? owner->id.substr(title) : person.login;
    owner->full_name = person.full_name;
    owner->is_sure = true;
  }
  return owners;
}

std::string typed_into_receipt(std::string_view receipt) {
  constexpr std::string_view kField = "\nSubmission Field:\n";
  const std::size_t start = receipt.find(kField);
  if (start == std::string_view::npos) return {};
  receipt.remove_prefix(start + kField.size());
  const std::string_view typed = trimmed(receipt.substr(0, receipt.find("\n\nComments:\n")));
  return std::string(typed.starts_with("There is no student submission text") ? "" : typed);
}

}  // namespace tiltjudge::classroom
