#include "harness/debugger/instrument/instrument.h"

#include <array>

#include "harness/support/embedded.h"

namespace tiltjudge {

EmbeddedFiles preludes();

namespace debugger {

bool Recipe::spares(const Node& node) const {
  const Node& statement = node.kind == Kind::kBlock ? node : node.statement();
  return std::ranges::any_of(spared, [&](const Node* each) {
    return each == &statement || (each->kind == Kind::kFunction && each->holds(node));
  });
}

Variants Recipe::variants_at(int site) const {
  const auto found = variants.find(site);
  return found == variants.end() ? Variants() : found->second;
}

Instrumented instrument(const Recipe& recipe) {
  constexpr std::string_view kSize = "1000000";
  constexpr std::array kNames{"prelude.h", "prelude.h", "Tj.java", "prelude.js", "prelude.py"};
  std::string prelude(embedded_bytes(preludes(), kNames.at(static_cast<int>(recipe.tree.syntax))));
  const std::size_t size = std::max(recipe.sites.all().size(), recipe.sites.blocks().size()) + 1;
  prelude.replace(prelude.find(kSize), kSize.size(), std::to_string(size));
  return (recipe.tree.syntax == Syntax::kPython ? instrument_indented : instrument_braced)(recipe,
                                                                                           prelude);
}

}  // namespace debugger
}  // namespace tiltjudge
