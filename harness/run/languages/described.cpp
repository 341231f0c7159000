#include "harness/run/languages/described.h"

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <yaml-cpp/yaml.h>

#include <algorithm>
#include <deque>

#include "harness/run/languages/languages.h"
#include "harness/support/errors.h"
#include "harness/support/text.h"

namespace tiltjudge::run {
namespace {

constexpr std::size_t kLargestDescription = 1 << 20;
constexpr int kMostAllowance = 10'000;

/// The table of languages only views its texts.
std::string_view for_good(std::string text) {
  static std::deque<std::string> texts;
  return texts.emplace_back(std::move(text));
}

bool is_listed(std::string_view list, std::string_view word) {
  return std::ranges::count(split_tokens(list), word) > 0;
}

/// A list, or one text, with blanks between its words. Only `fields` may stand in braces.
std::string_view words_at(const YAML::Node& node, std::string_view fields = "") {
  if (!node || node.IsNull()) return {};
  const std::string text =
      node.IsSequence() ? fmt::format("{}", fmt::join(node.as<std::vector<std::string>>(), " "))
                        : node.as<std::string>();
  with_fields(text, [&](std::string_view field) {
    if (!is_listed(fields, field)) throw InputError("error.unknown-field", {{"field", field}});
    return std::string();
  });
  return for_good(text);
}

Allowance allowance_at(const YAML::Node& node) {
  if (!node) return {};
  const Allowance allowance{node["times"] ? node["times"].as<int>() : 1,
                            node["plus"] ? node["plus"].as<int>() : 0};
  if (!node.IsMap() || allowance.times < 1 || allowance.plus < 0 || allowance.times > 100 ||
      allowance.plus > kMostAllowance)
    throw InputError("error.allowance");
  return allowance;
}

void require_new(const Language& language) {
  for (const Language& other : languages()) {
    const std::string taken = fmt::format("{} {} {}", other.id, other.extensions, other.aliases);
    const std::string wanted = fmt::format("{} {}", language.id, language.extensions);
    for (const std::string_view name : split_tokens(wanted)) {
      if (is_listed(taken, name))
        throw InputError("error.name-taken", {{"name", name}, {"language", other.name}});
    }
  }
}

Language described(const std::string& id, const YAML::Node& node) {
  for (const auto& entry : node) {
    const auto key = entry.first.as<std::string>();
    if (!is_listed("name extensions tool reads build run environment time memory", key))
      throw InputError("error.unknown-key", {{"key", key}});
  }
  for (const char* key : {"extensions", "tool", "run"}) {
    if (!node[key] || node[key].IsNull()) throw InputError("error.missing-key", {{"key", key}});
  }
  Language language{
      .id = for_good(lower_case(id)),
      .name = node["name"] ? words_at(node["name"]) : for_good(id),
      .sample = {},
      .extensions = for_good(replaced(lower_case(words_at(node["extensions"])), ".", "")),
      .tools = {{.name = words_at(node["tool"]), .install = {}}},
      .also_reads = words_at(node["reads"], "home"),
      .cpu = allowance_at(node["time"]),
      .memory = allowance_at(node["memory"]),
      .is_optional = true,
      .run = words_at(node["run"], "tool home source folder memory stack"),
      .environment = words_at(node["environment"], "home memory stack")};
  if (const auto build = words_at(node["build"], "tool home source"); !trimmed(build).empty())
    language.compile = {build};
  if (trimmed(language.run).empty() || trimmed(language.extensions).empty())
    throw InputError("error.empty-run");
  require_new(language);
  return language;
}

}  // namespace

void add_described_languages(const fs::path& file) {
  const std::string text = read_small_file(file, kLargestDescription);
  std::string place = file;
  try {
    const YAML::Node root = YAML::Load(text);
    if (!root.IsMap() && !root.IsNull()) throw InputError("error.no-entries");
    for (const auto& entry : root) {
      const auto id = entry.first.as<std::string>();
      place = file.native() + ": " + id;
      add_language(described(id, entry.second));
    }
  } catch (const InputError& error) {
    throw InputError(Message("at-place", {{"place", place}, {"what", error.message()}}));
  } catch (const YAML::Exception& error) {
    throw InputError(Message("at-place", {{"place", place}, {"what", error.what()}}));
  }
}

}  // namespace tiltjudge::run
