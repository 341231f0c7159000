#include "harness/debugger/edits/formats.h"

#include <fmt/format.h>

namespace tiltjudge::debugger {

std::vector<std::string_view> conversions_in(std::string_view format) {
  std::vector<std::string_view> found;
  for (std::size_t at = format.find('%'); at != std::string_view::npos;) {
    const std::size_t last = format.find_first_not_of("+-# .0123456789hlLIz", at + 1);
    if (last == std::string_view::npos) break;
    if (std::string_view("diuxofegsc[").find(format[last]) != std::string_view::npos)
      found.push_back(format.substr(at, last + 1 - at));
    at = format.find('%', last + 1);
  }
  return found;
}

std::vector<Converted> converted_by(const Node& node) {
  std::vector<Converted> all;
  if (node.kind != Kind::kCall || !is_one_of(node[0].word, "printf scanf") ||
      node.children.size() < 2 || node[1].kind != Kind::kString)
    return all;
  for (const std::string_view conversion : conversions_in(node[1].text)) {
    if (all.size() + 2 < node.children.size()) all.push_back({conversion, &node[all.size() + 2]});
  }
  return all;
}

std::string conversion_for(std::string_view type, std::string_view conversion, bool reads) {
  const std::string_view head =
      conversion.substr(0, conversion.find_first_not_of("%+- .0123456789"));
  if (type == "double" || type == "float")
    return fmt::format("{}{}f", head, reads && type == "double" ? "l" : "");
  if (!is_integer(type) || source::has_word(type, "short")) return "";
  return fmt::format("{}{}{}", head.substr(0, head.find('.')),
                     source::has_word(type, "long") ? "ll" : "",
                     type.starts_with("unsigned") ? 'u' : 'd');
}

}  // namespace tiltjudge::debugger
