// Boards that are cheap for a slow search, and on which the known mistakes differ.
// `tiltjudge_diagnosis choose` writes telling_boards.txt, which is embedded in the binary.
#pragma once

#include <span>
#include <vector>

#include "harness/problems/puzzle/search/case.h"

namespace tiltjudge {

/// So many boards at the start of the file expose nearly every known mistake between them.
inline constexpr std::size_t kPanelSize = 20;

/// Tiny boards with various answers. Those of one size differ only in where the marbles stand.
std::span<const Case> opening_boards();

std::span<const Case> panel_boards();

/// The rest of the file, the cheapest first.
std::span<const Case> telling_boards();

/// The telling boards, and then more that need 10 or 11 tilts: one mistake can spoil most of those
/// as tests of the limit.
std::span<const Case> question_boards();

/// Every way to move one marble, or to add or remove one wall.
std::vector<Case> edits_of(const Board& board);

}  // namespace tiltjudge
