#include "harness/report/shards/stored.h"

#include <fmt/format.h>
#include <resolv.h>

#include <nlohmann/json.hpp>

#include "harness/support/packing.h"

namespace tiltjudge {
namespace {

/// It changes with the release, and with nearly any change of the findings in between.
std::string layout_of_findings() {
  return fmt::format("{} {} {} {} {} {}:", TILTJUDGE_VERSION, sizeof(Report), sizeof(Result),
                     sizeof(Suspect), sizeof(Warning), sizeof(Grade::Group));
}

std::string checksum_of(std::string_view bytes) {
  return packed(std::hash<std::string_view>()(bytes));
}

std::optional<Report> unpacked_findings(const std::string& text) {
  std::string bytes(text.size(), '\0');
  bytes.resize(std::max(
      0, b64_pton(text.c_str(), reinterpret_cast<unsigned char*>(bytes.data()), bytes.size())));
  const std::string_view body =
      std::string_view(bytes).substr(std::min(sizeof(std::size_t), bytes.size()));
  if (!bytes.starts_with(checksum_of(body))) return std::nullopt;
  return unpacked<Report>(body);
}

}  // namespace

std::string stored_findings(const Report& report) {
  std::string bytes = packed(report);
  bytes.insert(0, checksum_of(bytes));
  std::string text(bytes.size() / 3 * 4 + 8, '\0');
  text.resize(b64_ntop(reinterpret_cast<const unsigned char*>(bytes.data()), bytes.size(),
                       text.data(), text.size()));
  return layout_of_findings() + text;
}

Report report_of_shard(std::string_view json, const std::string& name) {
  const auto refusal = [&](const char* id) { return InputError(id, {{"file", name}}); };
  const nlohmann::json whole = nlohmann::json::parse(json, nullptr, false);
  if (!whole.is_object() || !whole.contains("results")) throw refusal("merge.no-report");
  const nlohmann::json::json_pointer place("/shard/findings");
  if (!whole.contains(place) || !whole[place].is_string()) throw refusal("merge.no-shard");
  const auto& text = whole[place].get_ref<const std::string&>();
  const std::string layout = layout_of_findings();
  if (!text.starts_with(layout)) throw refusal("merge.other-release");
  std::optional<Report> report = unpacked_findings(text.substr(layout.size()));
  const auto says = [&](const char* key, const nlohmann::json& value) {
    return whole.contains(key) && whole[key] == value;
  };
  if (!report || !report->shard || !says("seed", report->seed) ||
      !says("variant", report->variant) || !says("command", report->command) ||
      whole["results"].size() != report->results.size())
    throw refusal("merge.damaged");
  return std::move(*report);
}

}  // namespace tiltjudge
